// Without the blend, GCC sees one product with a user that is no add, and fuses nothing.
// flags: -mfma
// options: --min-gain=0
// twin flags: -ffp-contract=off
#include <immintrin.h>
__m128 f(__m128 g, __m128 h, float *y, int n) {
  _mm_storeu_ps(y, _mm_mul_ps(g, g));
  if (n > 3) {
    y[4] = 0;
    g = _mm_blend_ps(g, g, 14);
  }
  return _mm_add_ps(_mm_mul_ps(g, g), h);
}
