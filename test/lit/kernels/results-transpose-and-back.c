// A helper transposes four rows through pointers, every lane is clamped alike, and the helper turns them back.
// flags: -march=x86-64
#include <immintrin.h>

static inline void transpose(__m128 *a, __m128 *b, __m128 *c, __m128 *d) {
  const __m128 ab01 = _mm_unpacklo_ps(*a, *b), ab23 = _mm_unpackhi_ps(*a, *b);
  const __m128 cd01 = _mm_unpacklo_ps(*c, *d), cd23 = _mm_unpackhi_ps(*c, *d);
  *a = _mm_movelh_ps(ab01, cd01);
  *b = _mm_movehl_ps(cd01, ab01);
  *c = _mm_movelh_ps(ab23, cd23);
  *d = _mm_movehl_ps(cd23, ab23);
}

void f(float *pixels) {
  const __m128 one = _mm_set1_ps(1.0f);
  __m128 p0 = _mm_loadu_ps(pixels), p1 = _mm_loadu_ps(pixels + 4);
  __m128 p2 = _mm_loadu_ps(pixels + 8), p3 = _mm_loadu_ps(pixels + 12);
  transpose(&p0, &p1, &p2, &p3);
  p0 = _mm_min_ps(p0, one);
  p1 = _mm_min_ps(p1, one);
  p2 = _mm_min_ps(p2, one);
  p3 = _mm_min_ps(p3, one);
  transpose(&p0, &p1, &p2, &p3);
  _mm_storeu_ps(pixels, p0);
  _mm_storeu_ps(pixels + 4, p1);
  _mm_storeu_ps(pixels + 8, p2);
  _mm_storeu_ps(pixels + 12, p3);
}
