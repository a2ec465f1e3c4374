// A 64-bit sum of squared differences of bytes.
// flags: -march=x86-64
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

static inline __m128i ld8(const void *p) { return _mm_loadl_epi64((const __m128i *)p); }

uint64_t f(const uint8_t *a, const uint8_t *b, size_t n) {
  const __m128i zero = _mm_setzero_si128();
  __m128i sum = zero;
  for (size_t i = 0; i < n; ++i) {
    const __m128i d = _mm_sub_epi16(_mm_unpacklo_epi8(ld8(a + 8 * i), zero), _mm_unpacklo_epi8(ld8(b + 8 * i), zero));
    const __m128i d_product = _mm_madd_epi16(d, d);
    const __m128i d_sum = _mm_add_epi64(_mm_unpacklo_epi32(d_product, zero), _mm_unpackhi_epi32(d_product, zero));
    sum = _mm_add_epi64(sum, d_sum);
  }
  return (uint64_t)_mm_cvtsi128_si64(_mm_add_epi64(sum, _mm_unpackhi_epi64(sum, sum)));
}
