// The two stores are neighbours only while a coefficient has 16 bits.
// flags: -mavx2
// also: -mavx2 -DHIGH_BIT_DEPTH
#include <immintrin.h>
#include <stdint.h>

#ifdef HIGH_BIT_DEPTH
typedef int32_t coefficient;
#else
typedef int16_t coefficient;
#endif

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  coefficient *out = (coefficient *)p;
  _mm_storeu_si128((__m128i *)out, _mm_cvtepu8_epi16(a));
  _mm_storeu_si128((__m128i *)(out + 8), _mm_unpackhi_epi8(a,
                                                           _mm_setzero_si128()));
  return b;
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  int16_t *out = (int16_t *)p;
  _mm256_storeu_si256((__m256i *)out, _mm256_cvtepu8_epi16(a));
  return b;
}
