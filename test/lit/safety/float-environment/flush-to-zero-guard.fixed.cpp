// The product must be taken while the guard flushes denormals to zero.
// flags: -msse2 -O0
#include <emmintrin.h>

struct NoDenormals {
  unsigned saved = _mm_getcsr();
  NoDenormals() { _mm_setcsr(saved | 0x8040); }
  ~NoDenormals() { _mm_setcsr(saved); }
};

extern "C" __m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  __m128 x = _mm_castsi128_ps(a), y = _mm_castsi128_ps(b), product;
  {
    NoDenormals guard;
    const __m128 xy_product = _mm_mul_ps(x, y);
    product = _mm_shuffle_ps(xy_product, xy_product, 0x1b);
  }
  return _mm_castps_si128(_mm_shuffle_ps(product, product, 0x1b));
}

extern "C" __m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  NoDenormals guard;
  __m128 x = _mm_castsi128_ps(a), y = _mm_castsi128_ps(b);
  return _mm_castps_si128(_mm_mul_ps(x, y));
}
