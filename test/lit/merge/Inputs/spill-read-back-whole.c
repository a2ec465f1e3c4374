// flags: -msse2
#include <emmintrin.h>

__m128i f(__m128i a, __m128i b) {
  short saved[8];
  _mm_storeu_si128((__m128i *)saved, _mm_add_epi16(a, b));
  return _mm_mullo_epi16(a, _mm_loadu_si128((const __m128i *)saved));
}
