// Four packed points of three floats are cut into one vector each and then transposed.
// flags: -march=x86-64
#include <immintrin.h>

void f(const float *points, __m128 *x, __m128 *y, __m128 *z) {
  const __m128 a = _mm_loadu_ps(points);     // x0 y0 z0 x1
  const __m128 b = _mm_loadu_ps(points + 4); // y1 z1 x2 y2
  const __m128 c = _mm_loadu_ps(points + 8); // z2 x3 y3 z3
  const __m128 seam = _mm_shuffle_ps(a, b, _MM_SHUFFLE(1, 0, 3, 3));
  const __m128 p1 = _mm_shuffle_ps(seam, seam, _MM_SHUFFLE(3, 3, 2, 0));
  const __m128 p2 = _mm_shuffle_ps(b, c, _MM_SHUFFLE(0, 0, 3, 2));
  const __m128 p3 = _mm_shuffle_ps(c, c, _MM_SHUFFLE(3, 3, 2, 1));
  const __m128 xy01 = _mm_unpacklo_ps(a, p1), z01 = _mm_unpackhi_ps(a, p1);
  const __m128 xy23 = _mm_unpacklo_ps(p2, p3), z23 = _mm_unpackhi_ps(p2, p3);
  *x = _mm_movelh_ps(xy01, xy23);
  *y = _mm_movehl_ps(xy23, xy01);
  *z = _mm_movelh_ps(z01, z23);
}
