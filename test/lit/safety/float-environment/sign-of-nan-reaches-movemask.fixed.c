// Adding a negated NaN flips its sign and addsub does not, so the sign mask differs.
// flags: -msse3
#include <pmmintrin.h>

static __m128 addsub(__m128 x, __m128 y) {
  return _mm_add_ps(x, _mm_xor_ps(y, _mm_setr_ps(-0.0f, 0.0f, -0.0f, 0.0f)));
}

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  __m128 y = _mm_sqrt_ps(_mm_castsi128_ps(b)); // NaN where b is negative
  return _mm_set1_epi32(_mm_movemask_ps(addsub(_mm_castsi128_ps(a), y)));
}

static __m128 twin_addsub(__m128 x, __m128 y) {
  return _mm_addsub_ps(x, y);
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_set1_epi32(_mm_movemask_ps(twin_addsub(_mm_castsi128_ps(a), _mm_castsi128_ps(b))));
}
