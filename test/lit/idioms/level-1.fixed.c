// flags: -march=x86-64
#include <immintrin.h>

__m128i clamp_before_pack(__m128i a, __m128i b) {
  return _mm_packus_epi16(a, b);
}

__m128i count_matches(__m128i n, __m128i a, __m128i b) {
  return _mm_sub_epi32(n, _mm_cmpeq_epi32(a, b));
}

__m128i divide_by_255(__m128i p, __m128i q) {
  const __m128i zero = _mm_setzero_si128();
  __m128i x = _mm_add_epi16(_mm_mullo_epi16(_mm_unpacklo_epi8(p, zero), _mm_unpacklo_epi8(q, zero)),
                            _mm_set1_epi16(128));
  return _mm_mulhi_epu16(x, _mm_set1_epi16(257));
}

__m128i floor_at_zero(__m128i a, __m128i b) {
  return _mm_subs_epu8(a, b);
}

__m128i rounded_average(__m128i a, __m128i b) {
  return _mm_avg_epu8(a, b);
}

__m128i saturating_add(__m128i a, __m128i b) {
  return _mm_adds_epu8(a, b);
}

int signs_by_packing_zero(__m128i a, __m128i b) {
  return _mm_movemask_ps(_mm_castsi128_ps(_mm_cmpeq_epi32(a, b)));
}

int signs_of_compare(__m128i v) {
  return _mm_movemask_epi8(v);
}

__m128i word_pairs(__m128i v) {
  return _mm_madd_epi16(v, _mm_set1_epi16(1));
}

__m128i floor_average(__m128i a, __m128i b) {
  return _mm_sub_epi8(_mm_add_epi8(a, b), _mm_avg_epu8(a, b));
}
