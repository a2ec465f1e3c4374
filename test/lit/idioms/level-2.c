// flags: -march=x86-64-v2
#include <immintrin.h>

__m128i abs_by_max(__m128i v) {
  return _mm_max_epi16(v, _mm_sub_epi16(_mm_setzero_si128(), v));
}

__m128i abs_by_sign_mask(__m128i v) {
  __m128i s = _mm_srai_epi32(v, 31);
  return _mm_sub_epi32(_mm_xor_si128(v, s), s);
}

__m128 addsub_by_blend(__m128 a, __m128 b) {
  return _mm_blend_ps(_mm_sub_ps(a, b), _mm_add_ps(a, b), 0xA);
}

__m128 addsub_by_sign(__m128 a, __m128 b) {
  return _mm_add_ps(a, _mm_xor_ps(b, _mm_setr_ps(-0.0f, 0.0f, -0.0f, 0.0f)));
}

__m128i adjacent_byte_sums(__m128i v) {
  const __m128i zero = _mm_setzero_si128();
  __m128i low = _mm_unpacklo_epi8(v, zero);
  __m128i high = _mm_unpackhi_epi8(v, zero);
  return _mm_hadd_epi16(low, high);
}

__m128i butterfly(__m128i a, __m128i b) {
  return _mm_add_epi32(_mm_mullo_epi32(_mm_cvtepi16_epi32(a), _mm_set1_epi32(11585)),
                       _mm_mullo_epi32(_mm_cvtepi16_epi32(b), _mm_set1_epi32(-6270)));
}

__m128i byte_differences(__m128i a, __m128i b) {
  const __m128i zero = _mm_setzero_si128();
  return _mm_sub_epi16(_mm_unpacklo_epi8(a, zero), _mm_unpacklo_epi8(b, zero));
}

__m128i byte_sums_per_half(__m128i v) {
  const __m128i zero = _mm_setzero_si128();
  __m128i sums = _mm_hadd_epi16(_mm_unpacklo_epi8(v, zero), _mm_unpackhi_epi8(v, zero));
  sums = _mm_hadd_epi16(sums, sums);
  sums = _mm_hadd_epi16(sums, sums);
  return _mm_cvtepu16_epi64(sums);
}

__m128i clamp_negative(__m128i v) {
  return _mm_andnot_si128(_mm_srai_epi32(v, 31), v);
}

__m128i digit_pairs(__m128i v) {
  __m128i tens = _mm_and_si128(v, _mm_set1_epi16(0xff));
  return _mm_add_epi16(_mm_mullo_epi16(tens, _mm_set1_epi16(10)), _mm_srli_epi16(v, 8));
}

__m128i distance_widened(__m128i a, __m128i b) {
  const __m128i zero = _mm_setzero_si128();
  __m128i lo = _mm_abs_epi16(_mm_sub_epi16(_mm_unpacklo_epi8(a, zero), _mm_unpacklo_epi8(b, zero)));
  __m128i hi = _mm_abs_epi16(_mm_sub_epi16(_mm_unpackhi_epi8(a, zero), _mm_unpackhi_epi8(b, zero)));
  return _mm_packus_epi16(lo, hi);
}

__m128i even_products(__m128i a, __m128i b) {
  const __m128i m = _mm_set1_epi64x(0xffffffff);
  return _mm_mul_epu32(_mm_and_si128(a, m), _mm_and_si128(b, m));
}

__m128i larger_unsigned_word(__m128i a, __m128i b) {
  const __m128i bias = _mm_set1_epi16(-32768);
  __m128i a_wins = _mm_cmpgt_epi16(_mm_xor_si128(a, bias), _mm_xor_si128(b, bias));
  return _mm_blendv_epi8(b, a, a_wins);
}

__m128i mix_samples_clipped(__m128i a, __m128i b) {
  __m128i low = _mm_add_epi32(_mm_cvtepi16_epi32(a), _mm_cvtepi16_epi32(b));
  __m128i high = _mm_add_epi32(_mm_cvtepi16_epi32(_mm_srli_si128(a, 8)),
                               _mm_cvtepi16_epi32(_mm_srli_si128(b, 8)));
  return _mm_packs_epi32(low, high);
}

__m128i nibble_to_hex(__m128i v) {
  __m128i n = _mm_and_si128(v, _mm_set1_epi8(15));
  __m128i letter = _mm_and_si128(_mm_cmpgt_epi8(n, _mm_set1_epi8(9)), _mm_set1_epi8(39));
  return _mm_add_epi8(_mm_add_epi8(n, _mm_set1_epi8(48)), letter);
}

int no_common_bits(__m128i a, __m128i b) {
  return _mm_movemask_epi8(_mm_cmpeq_epi8(_mm_and_si128(a, b), _mm_setzero_si128())) == 0xFFFF;
}

__m128i pack_then_clamp(__m128i a, __m128i b) {
  const __m128i zero = _mm_setzero_si128(), top = _mm_set1_epi32(65535);
  a = _mm_min_epi32(_mm_max_epi32(a, zero), top);
  b = _mm_min_epi32(_mm_max_epi32(b, zero), top);
  const __m128i pick = _mm_setr_epi8(0, 1, 4, 5, 8, 9, 12, 13, -1, -1, -1, -1, -1, -1, -1, -1);
  return _mm_unpacklo_epi64(_mm_shuffle_epi8(a, pick), _mm_shuffle_epi8(b, pick));
}

__m128i pair_products_summed(__m128i a, __m128i b) {
  __m128i low = _mm_mullo_epi16(a, b);
  __m128i high = _mm_mulhi_epi16(a, b);
  __m128i first = _mm_unpacklo_epi16(low, high);
  __m128i second = _mm_unpackhi_epi16(low, high);
  return _mm_hadd_epi32(first, second);
}

__m128i q15_gain(__m128i a) {
  const __m128i gain = _mm_set1_epi16(23170), half = _mm_set1_epi32(0x4000);
  __m128i l = _mm_mullo_epi16(a, gain), h = _mm_mulhi_epi16(a, gain);
  __m128i lo = _mm_srai_epi32(_mm_add_epi32(_mm_unpacklo_epi16(l, h), half), 15);
  __m128i hi = _mm_srai_epi32(_mm_add_epi32(_mm_unpackhi_epi16(l, h), half), 15);
  return _mm_packs_epi32(lo, hi);
}

__m128i round_bytes_sum(__m128i a, __m128i b) {
  const __m128i zero = _mm_setzero_si128();
  __m128i s = _mm_add_epi16(_mm_unpacklo_epi8(a, zero), _mm_unpacklo_epi8(b, zero));
  return _mm_srli_epi16(_mm_add_epi16(s, _mm_set1_epi16(1)), 1);
}

__m128i rounding_shift(__m128i v) {
  const __m128i half = _mm_set1_epi32(32);
  __m128i low = _mm_cvtepi16_epi32(v);
  __m128i high = _mm_cvtepi16_epi32(_mm_unpackhi_epi64(v, v));
  low = _mm_srai_epi32(_mm_add_epi32(low, half), 6);
  high = _mm_srai_epi32(_mm_add_epi32(high, half), 6);
  return _mm_packs_epi32(low, high);
}

__m128 select_by_dword_sign(__m128 a, __m128 b, __m128 k) {
  __m128 m = _mm_castsi128_ps(_mm_srai_epi32(_mm_castps_si128(k), 31));
  return _mm_or_ps(_mm_and_ps(m, b), _mm_andnot_ps(m, a));
}

__m128i select_by_sign(__m128i a, __m128i b, __m128i key) {
  __m128i negative = _mm_cmpgt_epi8(_mm_setzero_si128(), key);
  return _mm_or_si128(_mm_and_si128(negative, b), _mm_andnot_si128(negative, a));
}

__m128i sign_extend_by_compare(__m128i v) {
  const __m128i zero = _mm_setzero_si128();
  __m128i words = _mm_unpacklo_epi8(v, _mm_cmpgt_epi8(zero, v));
  return _mm_unpacklo_epi16(words, _mm_cmpgt_epi16(zero, words));
}

__m128i signed_high_half(__m128i a, __m128i b) {
  __m128i lo = _mm_mullo_epi32(_mm_cvtepi16_epi32(a), _mm_cvtepi16_epi32(b));
  __m128i hi = _mm_mullo_epi32(_mm_cvtepi16_epi32(_mm_srli_si128(a, 8)),
                               _mm_cvtepi16_epi32(_mm_srli_si128(b, 8)));
  return _mm_packs_epi32(_mm_srai_epi32(lo, 16), _mm_srai_epi32(hi, 16));
}

__m128i signed_minimum(__m128i a, __m128i b) {
  __m128i m = _mm_cmpgt_epi32(a, b);
  return _mm_xor_si128(a, _mm_and_si128(m, _mm_xor_si128(a, b)));
}

__m128i signum(__m128i v) {
  const __m128i zero = _mm_setzero_si128();
  return _mm_sub_epi16(_mm_cmpgt_epi16(zero, v), _mm_cmpgt_epi16(v, zero));
}

__m128i sum_of_distances_wide(__m128i a, __m128i b) {
  const __m128i zero = _mm_setzero_si128();
  __m128i lo = _mm_abs_epi16(_mm_sub_epi16(_mm_unpacklo_epi8(a, zero), _mm_unpacklo_epi8(b, zero)));
  __m128i hi = _mm_abs_epi16(_mm_sub_epi16(_mm_unpackhi_epi8(a, zero), _mm_unpackhi_epi8(b, zero)));
  __m128i s = _mm_hadd_epi16(lo, hi);
  s = _mm_hadd_epi16(s, s);
  s = _mm_hadd_epi16(s, s);
  return _mm_cvtepu16_epi64(s);
}

__m128i sum_of_distances(__m128i a, __m128i b) {
  __m128i d = _mm_or_si128(_mm_subs_epu8(a, b), _mm_subs_epu8(b, a));
  return _mm_sad_epu8(d, _mm_setzero_si128());
}

__m128i sum_of_four_bytes(__m128i v) {
  const __m128i m = _mm_set1_epi32(0xff);
  __m128i a = _mm_add_epi32(_mm_and_si128(v, m), _mm_and_si128(_mm_srli_epi32(v, 8), m));
  __m128i b = _mm_add_epi32(_mm_and_si128(_mm_srli_epi32(v, 16), m), _mm_srli_epi32(v, 24));
  return _mm_add_epi32(a, b);
}

__m128i unsigned_at_least(__m128i a, __m128i b) {
  const __m128i bias = _mm_set1_epi8(-128);
  __m128i less = _mm_cmpgt_epi8(_mm_xor_si128(b, bias), _mm_xor_si128(a, bias));
  return _mm_xor_si128(less, _mm_set1_epi8(-1));
}

__m128i weighted_rows(__m128i top, __m128i bottom) {
  const __m128i zero = _mm_setzero_si128();
  __m128i t = _mm_mullo_epi16(_mm_unpacklo_epi8(top, zero), _mm_set1_epi16(43));
  __m128i b = _mm_mullo_epi16(_mm_unpacklo_epi8(bottom, zero), _mm_set1_epi16(21));
  return _mm_add_epi16(t, b);
}

__m128i word_shifts_by_lane(__m128i v) {
  __m128i a = _mm_blend_epi16(_mm_slli_epi16(v, 1), _mm_slli_epi16(v, 3), 0x22);
  __m128i b = _mm_blend_epi16(_mm_slli_epi16(v, 5), _mm_slli_epi16(v, 7), 0x88);
  return _mm_blend_epi16(a, b, 0xCC);
}
