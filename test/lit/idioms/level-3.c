// flags: -march=x86-64-v3
#include <immintrin.h>

int all_zero_by_folding(__m256i v) {
  __m128i folded = _mm_or_si128(_mm256_castsi256_si128(v), _mm256_extracti128_si256(v, 1));
  folded = _mm_or_si128(folded, _mm_unpackhi_epi64(folded, folded));
  return _mm_cvtsi128_si64(folded) == 0;
}

__m256d alternating_fused_add(__m256d a, __m256d b, __m256d c) {
  __m256d minus = _mm256_fmsub_pd(a, b, c);
  __m256d plus = _mm256_fmadd_pd(a, b, c);
  return _mm256_blend_pd(minus, plus, 0xA);
}

int any_common_bit(__m256i a, __m256i b) {
  return _mm256_movemask_epi8(_mm256_cmpeq_epi32(_mm256_and_si256(a, b), _mm256_setzero_si256())) !=
         -1;
}

__m256i apply_sign(__m256i v, __m256i s) {
  const __m256i zero = _mm256_setzero_si256();
  __m256i negated = _mm256_sub_epi16(zero, v);
  __m256i chosen = _mm256_blendv_epi8(v, negated, _mm256_cmpgt_epi16(zero, s));
  return _mm256_andnot_si256(_mm256_cmpeq_epi16(s, zero), chosen);
}

__m256i product_top_bits(__m256i a, __m256i b) {
  const __m256i zero = _mm256_setzero_si256();
  __m256i low = _mm256_mullo_epi32(_mm256_unpacklo_epi16(a, zero), _mm256_unpacklo_epi16(b, zero));
  __m256i high = _mm256_mullo_epi32(_mm256_unpackhi_epi16(a, zero), _mm256_unpackhi_epi16(b, zero));
  return _mm256_packus_epi32(_mm256_srli_epi32(low, 19), _mm256_srli_epi32(high, 19));
}

__m128i shift_ladder(__m128i v) {
  __m128i low = _mm_blend_epi32(v, _mm_srli_epi32(v, 5), 0x2);
  __m128i high = _mm_blend_epi32(_mm_srli_epi32(v, 11), _mm_srli_epi32(v, 18), 0x8);
  return _mm_blend_epi32(low, high, 0xC);
}
