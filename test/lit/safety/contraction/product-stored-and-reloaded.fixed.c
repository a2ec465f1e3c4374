// Within one function: GCC forwards the stored product to the load, and fuses it once the shuffles are gone.
// flags: -mfma
#include <emmintrin.h>

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  __m128 x = _mm_castsi128_ps(a), y = _mm_castsi128_ps(b);
  float *row = (float *)p;
  _mm_storeu_ps(row, _mm_mul_ps(x, y));
  __m128 t = _mm_loadu_ps(row);
  __m128 s = _mm_add_ps(_mm_shuffle_ps(t, t, 0xB1), _mm_shuffle_ps(x, x, 0xB1));
  _mm_storeu_ps(row, _mm_shuffle_ps(s, s, 0xB1));
  return a;
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  __m128 x = _mm_castsi128_ps(a);
  float *row = (float *)p;
  __m128 t = _mm_loadu_ps(row);
  _mm_storeu_ps(row, _mm_add_ps(x, t));
  return b;
}
