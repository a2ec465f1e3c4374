// flags: -march=icelake-server
#include <immintrin.h>

__m256i byte_dot_accumulate(__m256i total, __m256i pixels, __m256i weights) {
  __m256i even_pixels = _mm256_and_si256(pixels, _mm256_set1_epi16(0x00FF));
  __m256i odd_pixels = _mm256_srli_epi16(pixels, 8);
  __m256i even_weights = _mm256_srai_epi16(_mm256_slli_epi16(weights, 8), 8);
  __m256i odd_weights = _mm256_srai_epi16(weights, 8);
  __m256i even = _mm256_madd_epi16(even_pixels, even_weights);
  __m256i odd = _mm256_madd_epi16(odd_pixels, odd_weights);
  return _mm256_add_epi32(total, _mm256_add_epi32(even, odd));
}

__m128i byte_parity(__m128i v) {
  v = _mm_xor_si128(v, _mm_srli_epi16(v, 4));
  v = _mm_xor_si128(v, _mm_srli_epi16(v, 2));
  v = _mm_xor_si128(v, _mm_srli_epi16(v, 1));
  return _mm_and_si128(v, _mm_set1_epi8(1));
}

__m128i byte_shift_left(__m128i v) {
  return _mm_and_si128(_mm_slli_epi16(v, 3), _mm_set1_epi8((char)0xF8));
}

__m128i count_bits_by_nibble(__m128i v) {
  const __m128i counts = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
  const __m128i nibble = _mm_set1_epi8(0x0F);
  __m128i low = _mm_shuffle_epi8(counts, _mm_and_si128(v, nibble));
  __m128i high = _mm_shuffle_epi8(counts, _mm_and_si128(_mm_srli_epi16(v, 4), nibble));
  return _mm_add_epi8(low, high);
}

__m256i count_dword_bits(__m256i v) {
  return _mm256_madd_epi16(_mm256_maddubs_epi16(_mm256_popcnt_epi8(v), _mm256_set1_epi8(1)),
                           _mm256_set1_epi16(1));
}

__m128i reverse_bits_by_nibble(__m128i v) {
  const __m128i reversed = _mm_setr_epi8(0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15);
  const __m128i nibble = _mm_set1_epi8(0x0F);
  __m128i low = _mm_shuffle_epi8(reversed, _mm_and_si128(v, nibble));
  __m128i high = _mm_shuffle_epi8(reversed, _mm_and_si128(_mm_srli_epi16(v, 4), nibble));
  return _mm_or_si128(_mm_slli_epi16(low, 4), high);
}

__m128i shift_across_qwords(__m128i v, __m128i previous) {
  __m128i below = _mm_alignr_epi8(v, previous, 8);
  return _mm_or_si128(_mm_slli_epi64(v, 5), _mm_srli_epi64(below, 59));
}

__m256i signed_bytes_shifted_right(__m256i v) {
  __m256i low = _mm256_srai_epi16(_mm256_unpacklo_epi8(v, v), 8 + 3);
  __m256i high = _mm256_srai_epi16(_mm256_unpackhi_epi8(v, v), 8 + 3);
  return _mm256_packs_epi16(low, high);
}

__m256i word_dot(__m256i s, __m256i a, __m256i b) {
  return _mm256_add_epi32(s, _mm256_madd_epi16(a, b));
}
