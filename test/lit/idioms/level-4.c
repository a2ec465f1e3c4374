// flags: -march=x86-64-v4
#include <immintrin.h>

__m256i add_where_greater(__m256i s, __m256i x, __m256i a, __m256i b) {
  return _mm256_add_epi32(s, _mm256_and_si256(x, _mm256_cmpgt_epi32(a, b)));
}

__m128i clamp_and_truncate(__m256i v) {
  return _mm256_cvtepi32_epi16(
      _mm256_max_epi32(_mm256_min_epi32(v, _mm256_set1_epi32(32767)), _mm256_set1_epi32(-32768)));
}

__m256 float_add_where_less(__m256 a, __m256 b, __m256 c) {
  return _mm256_blendv_ps(a, _mm256_add_ps(a, c), _mm256_cmp_ps(a, b, _CMP_LT_OQ));
}

__m256i look_up_where_above(__m256i v, __m256i limit, __m256i table) {
  __m256i above = _mm256_cmpgt_epi8(v, limit);
  __m256i entries = _mm256_shuffle_epi8(table, v);
  return _mm256_and_si256(entries, above);
}

__m256i majority(__m256i a, __m256i b, __m256i c) {
  return _mm256_xor_si256(_mm256_xor_si256(_mm256_and_si256(a, b), _mm256_and_si256(a, c)),
                          _mm256_and_si256(b, c));
}

__m512i mask_then_move(__m512i a, __m512i b, __m512i c) {
  return _mm512_mask_blend_epi32(_mm512_cmpgt_epi32_mask(a, b), b, a);
}

__m256i qword_sign_shift(__m256i v) {
  const __m256i m = _mm256_set1_epi64x(1LL << 58);
  return _mm256_sub_epi64(_mm256_xor_si256(_mm256_srli_epi64(v, 5), m), m);
}

__m256i rotate_by_lane(__m256i v, __m256i n) {
  n = _mm256_and_si256(n, _mm256_set1_epi32(31));
  return _mm256_or_si256(_mm256_sllv_epi32(v, n),
                         _mm256_srlv_epi32(v, _mm256_sub_epi32(_mm256_set1_epi32(32), n)));
}

__m256i rotate(__m256i v) {
  return _mm256_or_si256(_mm256_slli_epi32(v, 7), _mm256_srli_epi32(v, 25));
}

__m256i subtract_where_greater(__m256i a, __m256i b, __m256i c) {
  return _mm256_blendv_epi8(a, _mm256_sub_epi16(a, c), _mm256_cmpgt_epi16(a, b));
}

__m256i toggle_where_equal(__m256i v, __m256i flips, __m256i a, __m256i b) {
  __m256i same = _mm256_cmpeq_epi8(a, b);
  return _mm256_blendv_epi8(v, _mm256_xor_si256(v, flips), same);
}
