#include <tmmintrin.h>

__m128i window(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
}
