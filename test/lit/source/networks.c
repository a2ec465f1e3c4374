// flags: -msse4.1
#include <smmintrin.h>

void interleave_three(__m128i *out, __m128i x, __m128i y, __m128i z) {
  __m128i xy_lo = _mm_unpacklo_epi32(x, y);
  __m128i xy_hi = _mm_unpackhi_epi32(x, y);
  __m128i zero = _mm_setzero_si128();
  __m128i z_lo = _mm_unpacklo_epi32(z, zero);
  __m128i z_hi = _mm_unpackhi_epi32(z, zero);
  __m128i p0 = _mm_unpacklo_epi64(xy_lo, z_lo);
  __m128i p1 = _mm_unpackhi_epi64(xy_lo, z_lo);
  __m128i p2 = _mm_unpacklo_epi64(xy_hi, z_hi);
  __m128i p3 = _mm_unpackhi_epi64(xy_hi, z_hi);
  out[0] = _mm_or_si128(p0, _mm_slli_si128(p1, 12));
  out[2] = _mm_or_si128(_mm_srli_si128(p1, 4), _mm_slli_si128(p2, 8));
  out[4] = _mm_or_si128(_mm_srli_si128(p2, 8), _mm_slli_si128(p3, 4));
}

void results_that_share_only_inputs(__m128i *re, __m128i *im, __m128i a, __m128i b) {
  const __m128i even_lo = _mm_setr_epi8(0, 1, 4, 5, 8, 9, 12, 13, -1, -1, -1, -1, -1, -1, -1, -1);
  const __m128i even_hi = _mm_setr_epi8(-1, -1, -1, -1, -1, -1, -1, -1, 0, 1, 4, 5, 8, 9, 12, 13);
  const __m128i odd_lo = _mm_setr_epi8(2, 3, 6, 7, 10, 11, 14, 15, -1, -1, -1, -1, -1, -1, -1, -1);
  const __m128i odd_hi = _mm_setr_epi8(-1, -1, -1, -1, -1, -1, -1, -1, 2, 3, 6, 7, 10, 11, 14, 15);
  *re = _mm_or_si128(_mm_shuffle_epi8(a, even_lo), _mm_shuffle_epi8(b, even_hi));
  *im = _mm_or_si128(_mm_shuffle_epi8(a, odd_lo), _mm_shuffle_epi8(b, odd_hi));
}

void casts_each_input_once_sse2(__m128i *even, __m128i *odd, __m128i a, __m128i b) {
  __m128i lo = _mm_unpacklo_epi32(a, b);
  __m128i hi = _mm_unpackhi_epi32(a, b);
  __m128i t = _mm_unpacklo_epi32(lo, hi);
  __m128i u = _mm_unpackhi_epi32(lo, hi);
  *even = _mm_shuffle_epi32(t, _MM_SHUFFLE(2, 3, 0, 1));
  *odd = _mm_shuffle_epi32(u, _MM_SHUFFLE(2, 3, 0, 1));
}

void in_and_out(__m128 *a, __m128 *b) {
  __m128 x = *a, y = *b;
  __m128 lo = _mm_unpacklo_ps(x, y);
  __m128 hi = _mm_unpackhi_ps(x, y);
  x = _mm_unpacklo_ps(lo, hi);
  y = _mm_unpackhi_ps(lo, hi);
  *a = x;
  *b = y;
}

void a_repeated_mask_is_named_sse2(__m128i *even, __m128i *odd, __m128i a, __m128i b) {
  __m128i lo0 = _mm_unpacklo_epi8(a, b), hi0 = _mm_unpackhi_epi8(a, b);
  __m128i lo1 = _mm_unpacklo_epi8(lo0, hi0), hi1 = _mm_unpackhi_epi8(lo0, hi0);
  __m128i lo2 = _mm_unpacklo_epi8(lo1, hi1), hi2 = _mm_unpackhi_epi8(lo1, hi1);
  *even = _mm_unpacklo_epi8(lo2, hi2);
  *odd = _mm_unpackhi_epi8(lo2, hi2);
}
