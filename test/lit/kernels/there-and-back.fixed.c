// Like passes are written as a loop, and sums that are gathered share their steps.
// flags: -march=x86-64-v2
#include <immintrin.h>
#include <stdint.h>
void there_and_back(const __m128i *in, __m128i *out) {
  __m128i r[8];
  int i;
  for (i = 0; i < 8; ++i) r[i] = _mm_loadu_si128(in + i);
  r[0] = _mm_srai_epi16(r[0], 3);
  r[1] = _mm_srai_epi16(r[1], 3);
  r[2] = _mm_srai_epi16(r[2], 3);
  r[3] = _mm_srai_epi16(r[3], 3);
  r[4] = _mm_srai_epi16(r[4], 3);
  r[5] = _mm_srai_epi16(r[5], 3);
  r[6] = _mm_srai_epi16(r[6], 3);
  r[7] = _mm_srai_epi16(r[7], 3);
  for (i = 0; i < 8; ++i) _mm_storeu_si128(out + i, r[i]);
}
__m128i four_sums(__m128i a, __m128i b, __m128i c, __m128i d) {
  const __m128i ab_sum =
      _mm_add_epi32(_mm_unpacklo_epi32(a, b), _mm_unpackhi_epi32(a, b));
  const __m128i cd_sum =
      _mm_add_epi32(_mm_unpacklo_epi32(c, d), _mm_unpackhi_epi32(c, d));
  return _mm_add_epi32(_mm_unpacklo_epi64(ab_sum, cd_sum),
                       _mm_unpackhi_epi64(ab_sum, cd_sum));
}
