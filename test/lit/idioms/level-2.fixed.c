// flags: -march=x86-64-v2
#include <immintrin.h>

__m128i abs_by_max(__m128i v) {
  return _mm_abs_epi16(v);
}

__m128i abs_by_sign_mask(__m128i v) {
  return _mm_abs_epi32(v);
}

__m128 addsub_by_blend(__m128 a, __m128 b) {
  return _mm_addsub_ps(a, b);
}

__m128 addsub_by_sign(__m128 a, __m128 b) {
  return _mm_addsub_ps(a, b);
}

__m128i adjacent_byte_sums(__m128i v) {
  return _mm_maddubs_epi16(v, _mm_set1_epi8(1));
}

__m128i butterfly(__m128i a, __m128i b) {
  const __m128i weights = _mm_setr_epi16(11585, -6270, 11585, -6270, 11585, -6270, 11585, -6270);
  return _mm_madd_epi16(_mm_unpacklo_epi16(a, b), weights);
}

__m128i byte_differences(__m128i a, __m128i b) {
  const __m128i zero = _mm_setzero_si128();
  return _mm_sub_epi16(_mm_unpacklo_epi8(a, zero), _mm_unpacklo_epi8(b, zero));
}

__m128i byte_sums_per_half(__m128i v) {
  const __m128i zero = _mm_setzero_si128();
  return _mm_sad_epu8(v, zero);
}

__m128i clamp_negative(__m128i v) {
  return _mm_max_epi32(v, _mm_setzero_si128());
}

__m128i digit_pairs(__m128i v) {
  const __m128i weights = _mm_setr_epi8(10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1, 10, 1);
  return _mm_maddubs_epi16(v, weights);
}

__m128i distance_widened(__m128i a, __m128i b) {
  return _mm_sub_epi8(_mm_max_epu8(a, b), _mm_min_epu8(a, b));
}

__m128i even_products(__m128i a, __m128i b) {
  return _mm_mul_epu32(a, b);
}

__m128i larger_unsigned_word(__m128i a, __m128i b) {
  return _mm_max_epu16(a, b);
}

__m128i mix_samples_clipped(__m128i a, __m128i b) {
  return _mm_adds_epi16(a, b);
}

__m128i nibble_to_hex(__m128i v) {
  __m128i n = _mm_and_si128(v, _mm_set1_epi8(15));
  const __m128i table =
      _mm_setr_epi8(48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 97, 98, 99, 100, 101, 102);
  return _mm_shuffle_epi8(table, n);
}

int no_common_bits(__m128i a, __m128i b) {
  return _mm_testz_si128(a, b);
}

__m128i pack_then_clamp(__m128i a, __m128i b) {
  return _mm_packus_epi32(a, b);
}

__m128i pair_products_summed(__m128i a, __m128i b) {
  return _mm_madd_epi16(a, b);
}

__m128i q15_gain(__m128i a) {
  const __m128i gain = _mm_set1_epi16(23170);
  return _mm_mulhrs_epi16(a, gain);
}

__m128i round_bytes_sum(__m128i a, __m128i b) {
  return _mm_cvtepu8_epi16(_mm_avg_epu8(a, b));
}

__m128i rounding_shift(__m128i v) {
  return _mm_mulhrs_epi16(v, _mm_set1_epi16(512));
}

__m128 select_by_dword_sign(__m128 a, __m128 b, __m128 k) {
  return _mm_blendv_ps(a, b, k);
}

__m128i select_by_sign(__m128i a, __m128i b, __m128i key) {
  return _mm_blendv_epi8(a, b, key);
}

__m128i sign_extend_by_compare(__m128i v) {
  return _mm_cvtepi8_epi32(v);
}

__m128i signed_high_half(__m128i a, __m128i b) {
  return _mm_mulhi_epi16(a, b);
}

__m128i signed_minimum(__m128i a, __m128i b) {
  return _mm_min_epi32(a, b);
}

__m128i signum(__m128i v) {
  return _mm_sign_epi16(_mm_set1_epi16(1), v);
}

__m128i sum_of_distances_wide(__m128i a, __m128i b) {
  return _mm_sad_epu8(a, b);
}

__m128i sum_of_distances(__m128i a, __m128i b) {
  return _mm_sad_epu8(a, b);
}

__m128i sum_of_four_bytes(__m128i v) {
  return _mm_madd_epi16(_mm_maddubs_epi16(v, _mm_set1_epi8(1)), _mm_set1_epi16(1));
}

__m128i unsigned_at_least(__m128i a, __m128i b) {
  return _mm_cmpeq_epi8(b, _mm_min_epu8(a, b));
}

__m128i weighted_rows(__m128i top, __m128i bottom) {
  const __m128i weights =
      _mm_setr_epi8(43, 21, 43, 21, 43, 21, 43, 21, 43, 21, 43, 21, 43, 21, 43, 21);
  return _mm_maddubs_epi16(_mm_unpacklo_epi8(top, bottom), weights);
}

__m128i word_shifts_by_lane(__m128i v) {
  const __m128i weights = _mm_setr_epi16(2, 8, 32, 128, 2, 8, 32, 128);
  return _mm_mullo_epi16(v, weights);
}
