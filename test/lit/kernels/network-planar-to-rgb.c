// Three planes become packed RGB by way of four-byte pixels, which are squeezed and then shifted together.
// flags: -march=x86-64-v2
#include <immintrin.h>

void f(__m128i r, __m128i g, __m128i b, __m128i *rgb) {
  const __m128i rg_low = _mm_unpacklo_epi8(r, g), rg_high = _mm_unpackhi_epi8(r, g);
  const __m128i zero = _mm_setzero_si128();
  const __m128i squeeze = _mm_setr_epi8(0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14, -1, -1, -1, -1);
  const __m128i b_low = _mm_unpacklo_epi8(b, zero), b_high = _mm_unpackhi_epi8(b, zero);
  const __m128i p0 = _mm_shuffle_epi8(_mm_unpacklo_epi16(rg_low, b_low), squeeze);
  const __m128i p1 = _mm_shuffle_epi8(_mm_unpackhi_epi16(rg_low, b_low), squeeze);
  const __m128i p2 = _mm_shuffle_epi8(_mm_unpacklo_epi16(rg_high, b_high), squeeze);
  const __m128i p3 = _mm_shuffle_epi8(_mm_unpackhi_epi16(rg_high, b_high), squeeze);
  _mm_storeu_si128(rgb, _mm_or_si128(p0, _mm_slli_si128(p1, 12)));
  _mm_storeu_si128(rgb + 1, _mm_or_si128(_mm_srli_si128(p1, 4), _mm_slli_si128(p2, 8)));
  _mm_storeu_si128(rgb + 2, _mm_or_si128(_mm_srli_si128(p2, 8), _mm_slli_si128(p3, 4)));
}
