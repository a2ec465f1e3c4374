// flags: -msse4.1
#include <smmintrin.h>

void interleave_three(__m128i *out, __m128i x, __m128i y, __m128i z) {
  const __m128 x_ps = _mm_castsi128_ps(x);
  const __m128 y_ps = _mm_castsi128_ps(y);
  const __m128 z_ps = _mm_castsi128_ps(z);
  const __m128 xy_even = _mm_shuffle_ps(x_ps, y_ps, _MM_SHUFFLE(2, 0, 2, 0));
  const __m128 xz_perm = _mm_shuffle_ps(x_ps, z_ps, _MM_SHUFFLE(2, 0, 3, 1));
  const __m128 yz_odd = _mm_shuffle_ps(y_ps, z_ps, _MM_SHUFFLE(3, 1, 3, 1));
  out[0] = _mm_castps_si128(_mm_shuffle_ps(xy_even, xz_perm, _MM_SHUFFLE(0, 2, 2, 0)));
  out[2] = _mm_castps_si128(_mm_shuffle_ps(yz_odd, xy_even, _MM_SHUFFLE(3, 1, 2, 0)));
  out[4] = _mm_castps_si128(_mm_shuffle_ps(xz_perm, yz_odd, _MM_SHUFFLE(3, 1, 1, 3)));
}

void results_that_share_only_inputs(__m128i *re, __m128i *im, __m128i a, __m128i b) {
  const __m128i deinterleave_words =
      _mm_setr_epi8(0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15);
  const __m128i a_deinterleaved = _mm_shuffle_epi8(a, deinterleave_words);
  const __m128i b_deinterleaved = _mm_shuffle_epi8(b, deinterleave_words);
  *re = _mm_unpacklo_epi64(a_deinterleaved, b_deinterleaved);
  *im = _mm_unpackhi_epi64(a_deinterleaved, b_deinterleaved);
}

void casts_each_input_once_sse2(__m128i *even, __m128i *odd, __m128i a, __m128i b) {
  const __m128 a_ps = _mm_castsi128_ps(a);
  const __m128 b_ps = _mm_castsi128_ps(b);
  *even = _mm_castps_si128(_mm_shuffle_ps(a_ps, b_ps, _MM_SHUFFLE(0, 2, 0, 2)));
  *odd = _mm_castps_si128(_mm_shuffle_ps(a_ps, b_ps, _MM_SHUFFLE(1, 3, 1, 3)));
}

void in_and_out(__m128 *a, __m128 *b) {
  __m128 x = *a, y = *b;
  x = _mm_shuffle_ps(x, y, _MM_SHUFFLE(2, 0, 2, 0));
  y = _mm_shuffle_ps(*a, y, _MM_SHUFFLE(3, 1, 3, 1));
  *a = x;
  *b = y;
}

void a_repeated_mask_is_named_sse2(__m128i *even, __m128i *odd, __m128i a, __m128i b) {
  const __m128i lane_mask = _mm_set1_epi16(0x00ff);
  const __m128i a_masked = _mm_and_si128(a, lane_mask);
  const __m128i b_masked = _mm_and_si128(b, lane_mask);
  const __m128i a_shifted = _mm_srli_epi16(a, 8);
  const __m128i b_shifted = _mm_srli_epi16(b, 8);
  *even = _mm_packus_epi16(a_masked, b_masked);
  *odd = _mm_packus_epi16(a_shifted, b_shifted);
}
