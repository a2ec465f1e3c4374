// flags: -march=x86-64-v4
#include <immintrin.h>

__m512 half_twice(const float *p) {
  __m256 half = _mm256_loadu_ps(p);
  return _mm512_broadcast_f32x8(half);
}

__m512d quarter_four_times(const double *p) {
  return _mm512_broadcast_f64x2(_mm_loadu_pd(p));
}
