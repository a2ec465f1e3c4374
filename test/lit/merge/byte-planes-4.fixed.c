// flags: -msse2
#include <emmintrin.h>
// The loop that stores the results goes, so each of its stores is written out.
void planes4(char *out, long plane, const char *in) {
  const __m128i lane_mask = _mm_set1_epi16(0x00ff);
  const __m128i in0 = _mm_loadu_si128((const __m128i *)in);
  const __m128i in1 = _mm_loadu_si128((const __m128i *)in + 1);
  const __m128i in2 = _mm_loadu_si128((const __m128i *)in + 2);
  const __m128i in3 = _mm_loadu_si128((const __m128i *)in + 3);
  const __m128i in01_even =
      _mm_packus_epi16(_mm_and_si128(in0, lane_mask), _mm_and_si128(in1, lane_mask));
  const __m128i in23_even =
      _mm_packus_epi16(_mm_and_si128(in2, lane_mask), _mm_and_si128(in3, lane_mask));
  const __m128i in01_odd = _mm_packus_epi16(_mm_srli_epi16(in0, 8), _mm_srli_epi16(in1, 8));
  const __m128i in23_odd = _mm_packus_epi16(_mm_srli_epi16(in2, 8), _mm_srli_epi16(in3, 8));
  _mm_storeu_si128((__m128i *)(out + 0 * plane),
                   _mm_packus_epi16(_mm_and_si128(in01_even, lane_mask),
                                    _mm_and_si128(in23_even, lane_mask)));
  _mm_storeu_si128(
      (__m128i *)(out + 1 * plane),
      _mm_packus_epi16(_mm_and_si128(in01_odd, lane_mask), _mm_and_si128(in23_odd, lane_mask)));
  _mm_storeu_si128((__m128i *)(out + 2 * plane),
                   _mm_packus_epi16(_mm_srli_epi16(in01_even, 8), _mm_srli_epi16(in23_even, 8)));
  _mm_storeu_si128((__m128i *)(out + 3 * plane),
                   _mm_packus_epi16(_mm_srli_epi16(in01_odd, 8), _mm_srli_epi16(in23_odd, 8)));
}
