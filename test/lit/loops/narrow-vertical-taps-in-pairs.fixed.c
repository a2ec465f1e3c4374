// Two taps of a vertical filter with run-time weights, rounded and packed to words.
// flags: -march=x86-64-v3
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

static inline __m256i ld256(const void *p) { return _mm256_loadu_si256((const __m256i *)p); }

void f(const int16_t *top, const int16_t *bottom, int16_t *out, int16_t w0, int16_t w1, size_t n) {
  const __m256i k0 = _mm256_set1_epi16(w0), k1 = _mm256_set1_epi16(w1);
  const __m256i half = _mm256_set1_epi32(1 << 13);
  const __m256i k01_blended = _mm256_blend_epi16(k0, k1, 0xaa);
  for (size_t i = 0; i < n; ++i) {
    const __m256i t = ld256(top + 16 * i), b = ld256(bottom + 16 * i);
    __m256i low = _mm256_madd_epi16(_mm256_unpacklo_epi16(t, b), k01_blended);
    __m256i high = _mm256_madd_epi16(_mm256_unpackhi_epi16(t, b), k01_blended);
    low = _mm256_srai_epi32(_mm256_add_epi32(low, half), 14);
    high = _mm256_srai_epi32(_mm256_add_epi32(high, half), 14);
    _mm256_storeu_si256((__m256i *)(out + 16 * i), _mm256_packs_epi32(low, high));
  }
}
