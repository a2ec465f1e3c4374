// flags: -march=x86-64-v4
#include <immintrin.h>

__m512 half_twice(const float *p) {
  __m256 half = _mm256_loadu_ps(p);
  return _mm512_insertf32x8(_mm512_castps256_ps512(half), half, 1);
}

__m512d quarter_four_times(const double *p) {
  __m512d wide = _mm512_castpd128_pd512(_mm_loadu_pd(p));
  return _mm512_shuffle_f64x2(wide, wide, 0);
}
