// A comparison is a bool in C++, and so is what replaces it.
// flags: -msse4.1
#include <immintrin.h>

auto disjoint(__m128i a, __m128i b) {
  return _mm_testz_si128(a, b) != 0;
}

int overlap(__m128i a, __m128i b, int n) {
  if (n > 2 && (_mm_testz_si128(a, b) == 0))
    return 7;
  return !(_mm_testc_si128(a, b) != 0);
}
