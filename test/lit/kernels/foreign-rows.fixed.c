// Lanes are followed through calls that no fix writes.
// flags: -march=x86-64-v3
#include <immintrin.h>

__m128 only_low_halves_are_read(__m128i a, __m128i b) {
  (void)b;
  return _mm_cvtph_ps(a);
}

__m128 w_is_not_read(__m128 a, __m128 b, __m128 w) {
  (void)w;
  return _mm_dp_ps(a, b, 0x7f);
}

__m128 w_is_read(__m128 a, __m128 b, __m128 w) {
  return _mm_dp_ps(_mm_blend_ps(a, w, 8), b, 0xff);
}

__m128i past_a_prefetch(const char *p) {
  _mm_prefetch(p + 64, _MM_HINT_T0);
  return _mm_loadu_si128((const __m128i *)p);
}
