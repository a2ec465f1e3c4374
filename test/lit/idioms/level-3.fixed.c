// flags: -march=x86-64-v3
#include <immintrin.h>

int all_zero_by_folding(__m256i v) {
  return _mm256_testz_si256(v, v);
}

__m256d alternating_fused_add(__m256d a, __m256d b, __m256d c) {
  return _mm256_fmaddsub_pd(a, b, c);
}

int any_common_bit(__m256i a, __m256i b) {
  return _mm256_testz_si256(a, b) == 0;
}

__m256i apply_sign(__m256i v, __m256i s) {
  return _mm256_sign_epi16(v, s);
}

__m256i product_top_bits(__m256i a, __m256i b) {
  return _mm256_srli_epi16(_mm256_mulhi_epu16(a, b), 3);
}

__m128i shift_ladder(__m128i v) {
  return _mm_srlv_epi32(v, _mm_setr_epi32(0, 5, 11, 18));
}
