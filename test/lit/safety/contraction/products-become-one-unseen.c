// Another build's KEEP could take the address of g, so each call forgets its value. GCC does not.
// flags: -mfma
// options: --min-gain=0
// twin flags: -ffp-contract=off
#include <immintrin.h>
#ifndef OTHER
#define KEEP(v) v
#else
#define KEEP(v) _mm_movelh_ps(v, v)
#endif
void log_it(void);
__m128 f(__m128 g, __m128 h, float *y, int n) {
  _mm_storeu_ps(y, _mm_mul_ps(g, g));
  if (n > 3) {
    log_it();
    g = _mm_blend_ps(g, g, 14);
  }
  _mm_storeu_ps(y + 4, _mm_add_ps(_mm_mul_ps(g, g), h));
  return KEEP(g);
}
