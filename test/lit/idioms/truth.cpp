// A comparison is a bool in C++, and so is what replaces it.
// flags: -msse4.1
#include <immintrin.h>

auto disjoint(__m128i a, __m128i b) {
  __m128i clear = _mm_cmpeq_epi8(_mm_and_si128(a, b), _mm_setzero_si128());
  return _mm_movemask_epi8(clear) == 0xffff;
}

int overlap(__m128i a, __m128i b, int n) {
  if (n > 2 && 0xffff != _mm_movemask_epi8(_mm_cmpeq_epi32(_mm_and_si128(a, b), _mm_setzero_si128())))
    return 7;
  return !(_mm_movemask_epi8(_mm_cmpeq_epi8(_mm_andnot_si128(a, b), _mm_setzero_si128())) == 0xffff);
}
