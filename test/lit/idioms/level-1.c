// flags: -march=x86-64
#include <immintrin.h>

__m128i clamp_before_pack(__m128i a, __m128i b) {
  const __m128i zero = _mm_setzero_si128();
  const __m128i top = _mm_set1_epi16(255);
  __m128i first = _mm_min_epi16(_mm_max_epi16(a, zero), top);
  __m128i second = _mm_min_epi16(_mm_max_epi16(b, zero), top);
  return _mm_packus_epi16(first, second);
}

__m128i count_matches(__m128i n, __m128i a, __m128i b) {
  return _mm_add_epi32(n, _mm_and_si128(_mm_cmpeq_epi32(a, b), _mm_set1_epi32(1)));
}

__m128i divide_by_255(__m128i p, __m128i q) {
  const __m128i zero = _mm_setzero_si128();
  __m128i x = _mm_add_epi16(_mm_mullo_epi16(_mm_unpacklo_epi8(p, zero), _mm_unpacklo_epi8(q, zero)),
                            _mm_set1_epi16(128));
  return _mm_srli_epi16(_mm_add_epi16(x, _mm_srli_epi16(x, 8)), 8);
}

__m128i floor_at_zero(__m128i a, __m128i b) {
  return _mm_sub_epi8(_mm_max_epu8(a, b), b);
}

__m128i rounded_average(__m128i a, __m128i b) {
  const __m128i zero = _mm_setzero_si128();
  const __m128i one = _mm_set1_epi16(1);
  __m128i low = _mm_add_epi16(_mm_unpacklo_epi8(a, zero), _mm_unpacklo_epi8(b, zero));
  __m128i high = _mm_add_epi16(_mm_unpackhi_epi8(a, zero), _mm_unpackhi_epi8(b, zero));
  low = _mm_srli_epi16(_mm_add_epi16(low, one), 1);
  high = _mm_srli_epi16(_mm_add_epi16(high, one), 1);
  return _mm_packus_epi16(low, high);
}

__m128i saturating_add(__m128i a, __m128i b) {
  __m128i room = _mm_xor_si128(a, _mm_set1_epi8(-1));
  return _mm_add_epi8(a, _mm_min_epu8(room, b));
}

int signs_by_packing_zero(__m128i a, __m128i b) {
  const __m128i zero = _mm_setzero_si128();
  __m128i m = _mm_packs_epi32(_mm_cmpeq_epi32(a, b), zero);
  return _mm_movemask_epi8(_mm_packs_epi16(m, zero));
}

int signs_of_compare(__m128i v) {
  return _mm_movemask_epi8(_mm_cmplt_epi8(v, _mm_setzero_si128()));
}

__m128i word_pairs(__m128i v) {
  return _mm_add_epi32(_mm_srai_epi32(_mm_slli_epi32(v, 16), 16), _mm_srai_epi32(v, 16));
}

__m128i floor_average(__m128i a, __m128i b) {
  const __m128i zero = _mm_setzero_si128();
  __m128i lo =
      _mm_srli_epi16(_mm_add_epi16(_mm_unpacklo_epi8(a, zero), _mm_unpacklo_epi8(b, zero)), 1);
  __m128i hi =
      _mm_srli_epi16(_mm_add_epi16(_mm_unpackhi_epi8(a, zero), _mm_unpackhi_epi8(b, zero)), 1);
  return _mm_packus_epi16(lo, hi);
}
