// The squared error of a picture, block by block.
// flags: -march=x86-64
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

static inline __m128i ld(const void *p) { return _mm_loadu_si128((const __m128i *)p); }

static inline uint32_t total4(__m128i s) {
  s = _mm_add_epi32(s, _mm_unpackhi_epi64(s, s));
  s = _mm_add_epi32(s, _mm_srli_epi64(s, 32));
  return (uint32_t)_mm_cvtsi128_si32(s);
}

uint32_t f(const uint8_t *a, const uint8_t *b, size_t n) {
  const __m128i zero = _mm_setzero_si128();
  uint32_t sum = 0;
  __m128i sum_lanes = _mm_setzero_si128();
  for (size_t i = 0; i < n; ++i) {
    const __m128i x = ld(a + 16 * i), y = ld(b + 16 * i);
    const __m128i low = _mm_sub_epi16(_mm_unpacklo_epi8(x, zero), _mm_unpacklo_epi8(y, zero));
    const __m128i high = _mm_sub_epi16(_mm_unpackhi_epi8(x, zero), _mm_unpackhi_epi8(y, zero));
    sum_lanes = _mm_add_epi32(
        sum_lanes, _mm_add_epi32(_mm_madd_epi16(low, low), _mm_madd_epi16(high, high)));
  }
  sum += total4(sum_lanes);
  return sum;
}
