// Lanes are followed through calls that no fix writes.
// flags: -march=x86-64-v3
#include <immintrin.h>

__m128 only_low_halves_are_read(__m128i a, __m128i b) {
  return _mm_cvtph_ps(_mm_unpacklo_epi64(a, b));
}

__m128 w_is_not_read(__m128 a, __m128 b, __m128 w) {
  return _mm_dp_ps(_mm_blend_ps(a, w, 8), b, 0x7f);
}

__m128 w_is_read(__m128 a, __m128 b, __m128 w) {
  return _mm_dp_ps(_mm_blend_ps(a, w, 8), b, 0xff);
}

__m128i past_a_prefetch(const char *p) {
  const __m128i low = _mm_loadl_epi64((const __m128i *)p);
  _mm_prefetch(p + 64, _MM_HINT_T0);
  const __m128i high = _mm_loadl_epi64((const __m128i *)(p + 8));
  return _mm_unpacklo_epi64(low, high);
}
