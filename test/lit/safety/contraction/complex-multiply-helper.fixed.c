// The caller passes products, which GCC fuses with the helper's add but not with addsub.
// flags: -mfma
#include <pmmintrin.h>

static inline __m128 addsub(__m128 x, __m128 y) {
  return _mm_add_ps(x, _mm_xor_ps(y, _mm_setr_ps(-0.0f, 0.0f, -0.0f, 0.0f)));
}

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  __m128 x = _mm_castsi128_ps(a), y = _mm_castsi128_ps(b);
  __m128 re = _mm_mul_ps(x, _mm_moveldup_ps(y));
  __m128 im = _mm_mul_ps(_mm_shuffle_ps(x, x, 0xB1), _mm_movehdup_ps(y));
  __m128 z = addsub(re, im);
  return _mm_castps_si128(_mm_and_ps(z, _mm_cmpord_ps(z, z)));
}

static inline __m128 twin_addsub(__m128 x, __m128 y) {
  return _mm_addsub_ps(x, y);
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_castps_si128(twin_addsub(_mm_castsi128_ps(a), _mm_castsi128_ps(b)));
}
