#include <emmintrin.h>
#include <stdint.h>

void blend_sse2(uint8_t *out, const uint8_t *a, const uint8_t *b, int n) {
  const __m128i zero = _mm_setzero_si128(), one = _mm_set1_epi16(1);
  int i = 0;
  for (; i + 16 <= n; i += 16) {
    __m128i x = _mm_loadu_si128((const __m128i *)(a + i));
    __m128i y = _mm_loadu_si128((const __m128i *)(b + i));
    __m128i lo = _mm_add_epi16(_mm_unpacklo_epi8(x, zero), _mm_unpacklo_epi8(y, zero));
    __m128i hi = _mm_add_epi16(_mm_unpackhi_epi8(x, zero), _mm_unpackhi_epi8(y, zero));
    lo = _mm_srli_epi16(_mm_add_epi16(lo, one), 1);
    hi = _mm_srli_epi16(_mm_add_epi16(hi, one), 1);
    __m128i mean = _mm_packus_epi16(lo, hi);
    _mm_storeu_si128((__m128i *)(out + i), mean);
  }
  for (; i < n; ++i)
    out[i] = (a[i] + b[i] + 1) >> 1;
}
