// The caller turns on denormals-are-zero: the choice passes a denormal on, and minps flushes it.
// flags: -msse3
#include <pmmintrin.h>

__attribute__((noinline)) static __m128 smaller(__m128 x, __m128 y) {
  __m128 m = _mm_cmplt_ps(x, y);
  return _mm_or_ps(_mm_and_ps(m, x), _mm_andnot_ps(m, y));
}

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  volatile __m128 x = _mm_castsi128_ps(a), y = _mm_castsi128_ps(b), r;
  _MM_SET_DENORMALS_ZERO_MODE(_MM_DENORMALS_ZERO_ON);
  r = smaller(x, y);
  _MM_SET_DENORMALS_ZERO_MODE(_MM_DENORMALS_ZERO_OFF);
  return _mm_castps_si128(r);
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_min_epi16(a, b);
}
