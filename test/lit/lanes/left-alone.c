// flags: -mavx2
// options: --checks=simd-lane-comment
#include <immintrin.h>

__m128 prose(__m128 a, __m128 b) {
  __m128 lo = _mm_unpacklo_ps(a, b); // a0 b0 a1 b1
  // unlike a0 b0 a1 b2 // twin: // a0 b0 a0 b1
  return _mm_movelh_ps(lo, lo);
}

void one_row_in_the_other_order(__m128 a, __m128 b, __m128 *out) {
  out[0] = _mm_unpacklo_ps(a, b); // a0 b0 a1 b1
  out[1] = _mm_unpackhi_ps(a, b); // a2 b2 a3 b3
  // b1 b0 a1 a0 // twin: // a0 a1 b0 b2
  out[2] = _mm_movelh_ps(a, b);
}

__m128 new_labels(__m128 a, __m128 b) {
  // a0 b0 a1 b1
  __m128 lo = _mm_unpacklo_ps(a, b);
  // p0 p1 p2 p3 // twin: // b1 a1 b0 b0
  return _mm_shuffle_ps(lo, lo, 0x1b);
}

__m256i a_step_inside_the_statement(__m256i lo, __m256i hi) {
  // 0 1 2 3 4 5 6 7
  lo = _mm256_srai_epi32(lo, 7);
  // 8 9 10 11 12 13 14 15
  hi = _mm256_srai_epi32(hi, 7);
  // 0 1 2 3 8 9 10 11 4 5 6 7 12 13 14 15 // twin: // 0 1 2 3 4 5 6 7 8 9 10 11 12 13 15 15
  // 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15
  __m256i all = _mm256_permute4x64_epi64(_mm256_packus_epi32(lo, hi), 0xd8);
  return all;
}
