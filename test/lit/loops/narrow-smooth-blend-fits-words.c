// Blends two edge pixels along a row with per-column byte weights.
// flags: -march=x86-64-v2
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

static inline __m128i ld8(const void *p) { return _mm_loadl_epi64((const __m128i *)p); }

void f(const uint8_t *weights, uint8_t *out, uint8_t left, uint8_t right, size_t n) {
  const __m128i zero = _mm_setzero_si128(), full = _mm_set1_epi16(256);
  const __m128i ends = _mm_unpacklo_epi16(_mm_set1_epi16(right), _mm_set1_epi16(left));
  const __m128i half = _mm_set1_epi32(128);
  for (size_t i = 0; i < n; ++i) {
    const __m128i w = _mm_unpacklo_epi8(ld8(weights + 8 * i), zero);
    const __m128i rest = _mm_sub_epi16(full, w);
    __m128i low = _mm_madd_epi16(_mm_unpacklo_epi16(rest, w), ends);
    __m128i high = _mm_madd_epi16(_mm_unpackhi_epi16(rest, w), ends);
    low = _mm_srai_epi32(_mm_add_epi32(low, half), 8);
    high = _mm_srai_epi32(_mm_add_epi32(high, half), 8);
    const __m128i words = _mm_packs_epi32(low, high);
    _mm_storel_epi64((__m128i *)(out + 8 * i), _mm_packus_epi16(words, words));
  }
}
