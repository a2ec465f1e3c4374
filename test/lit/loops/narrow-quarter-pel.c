// Predicts quarter-pixel positions of a row and averages them into an earlier prediction.
// flags: -march=x86-64
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

static inline __m128i mean_up(__m128i a, __m128i b) {
  return _mm_srli_epi16(_mm_add_epi16(_mm_add_epi16(a, b), _mm_set1_epi16(1)), 1);
}

void f(uint8_t *pred, const uint8_t *ref, size_t rows) {
  const __m128i zero = _mm_setzero_si128();
  while (rows-- > 0) {
    const __m128i here = _mm_loadu_si128((const __m128i *)ref);
    const __m128i next = _mm_loadu_si128((const __m128i *)(ref + 1));
    const __m128i old = _mm_loadu_si128((const __m128i *)pred);
    const __m128i here_lo = _mm_unpacklo_epi8(here, zero), here_hi = _mm_unpackhi_epi8(here, zero);
    __m128i lo = mean_up(here_lo, mean_up(here_lo, _mm_unpacklo_epi8(next, zero)));
    __m128i hi = mean_up(here_hi, mean_up(here_hi, _mm_unpackhi_epi8(next, zero)));
    lo = mean_up(lo, _mm_unpacklo_epi8(old, zero));
    hi = mean_up(hi, _mm_unpackhi_epi8(old, zero));
    _mm_storeu_si128((__m128i *)pred, _mm_packus_epi16(lo, hi));
    ref += 64;
    pred += 16;
  }
}
