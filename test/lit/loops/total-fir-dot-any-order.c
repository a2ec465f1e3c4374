// One output sample of a horizontal filter with a run-time number of taps.
// flags: -march=x86-64-v3
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

static inline __m256i ld256(const void *p) { return _mm256_loadu_si256((const __m256i *)p); }

static inline uint32_t total8(__m256i v) {
  __m128i s = _mm_add_epi32(_mm256_castsi256_si128(v), _mm256_extracti128_si256(v, 1));
  s = _mm_add_epi32(s, _mm_unpackhi_epi64(s, s));
  s = _mm_add_epi32(s, _mm_srli_epi64(s, 32));
  return (uint32_t)_mm_cvtsi128_si32(s);
}

uint32_t f(const int16_t *samples, const int16_t *taps, size_t n) {
  __m256i sum = _mm256_setzero_si256();
  for (size_t i = 0; i < n; ++i) {
    const __m256i x = ld256(samples + 16 * i), k = ld256(taps + 16 * i);
    const __m256i low = _mm256_mullo_epi16(x, k), high = _mm256_mulhi_epi16(x, k);
    const __m256i first = _mm256_unpacklo_epi16(low, high), second = _mm256_unpackhi_epi16(low, high);
    sum = _mm256_add_epi32(sum, _mm256_add_epi32(first, second));
  }
  return total8(sum);
}
