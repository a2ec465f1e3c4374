// flags: -march=x86-64-v4
#include <immintrin.h>

__m256i add_where_greater(__m256i s, __m256i x, __m256i a, __m256i b) {
  return _mm256_mask_add_epi32(s, _mm256_cmpgt_epi32_mask(a, b), s, x);
}

__m128i clamp_and_truncate(__m256i v) {
  return _mm256_cvtsepi32_epi16(v);
}

__m256 float_add_where_less(__m256 a, __m256 b, __m256 c) {
  return _mm256_mask_add_ps(a, _mm256_cmp_ps_mask(a, b, _CMP_LT_OQ), a, c);
}

__m256i look_up_where_above(__m256i v, __m256i limit, __m256i table) {
  const __mmask32 v_limit_gt = _mm256_cmpgt_epi8_mask(v, limit);
  return _mm256_maskz_shuffle_epi8(v_limit_gt, table, v);
}

__m256i majority(__m256i a, __m256i b, __m256i c) {
  return _mm256_ternarylogic_epi32(a, b, c, 0xe8);
}

__m512i mask_then_move(__m512i a, __m512i b, __m512i c) {
  return _mm512_max_epi32(a, b);
}

__m256i qword_sign_shift(__m256i v) {
  return _mm256_srai_epi64(v, 5);
}

__m256i rotate_by_lane(__m256i v, __m256i n) {
  return _mm256_rolv_epi32(v, n);
}

__m256i rotate(__m256i v) {
  return _mm256_rol_epi32(v, 7);
}

__m256i subtract_where_greater(__m256i a, __m256i b, __m256i c) {
  return _mm256_mask_sub_epi16(a, _mm256_cmpgt_epi16_mask(a, b), a, c);
}

__m256i toggle_where_equal(__m256i v, __m256i flips, __m256i a, __m256i b) {
  __m256i same = _mm256_cmpeq_epi8(a, b);
  return _mm256_ternarylogic_epi32(v, flips, same, 0x78);
}
