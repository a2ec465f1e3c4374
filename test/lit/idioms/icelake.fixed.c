// flags: -march=icelake-server
#include <immintrin.h>

__m256i byte_dot_accumulate(__m256i total, __m256i pixels, __m256i weights) {
  return _mm256_dpbusd_epi32(total, pixels, weights);
}

__m128i byte_parity(__m128i v) {
  const __m128i matrix = _mm_set1_epi64x((long long)0xff00000000000000ULL);
  return _mm_gf2p8affine_epi64_epi8(v, matrix, 0);
}

__m128i byte_shift_left(__m128i v) {
  return _mm_gf2p8affine_epi64_epi8(v, _mm_set1_epi64x(0x0000000102040810LL), 0);
}

__m128i count_bits_by_nibble(__m128i v) {
  return _mm_popcnt_epi8(v);
}

__m256i count_dword_bits(__m256i v) {
  return _mm256_popcnt_epi32(v);
}

__m128i reverse_bits_by_nibble(__m128i v) {
  const __m128i matrix = _mm_set1_epi64x((long long)0x8040201008040201ULL);
  return _mm_gf2p8affine_epi64_epi8(v, matrix, 0);
}

__m128i shift_across_qwords(__m128i v, __m128i previous) {
  return _mm_shldi_epi64(v, _mm_alignr_epi8(v, previous, 8), 5);
}

__m256i signed_bytes_shifted_right(__m256i v) {
  return _mm256_gf2p8affine_epi64_epi8(v, _mm256_set1_epi64x(0x0810204080808080LL), 0);
}

__m256i word_dot(__m256i s, __m256i a, __m256i b) {
  return _mm256_dpwssd_epi32(s, a, b);
}
