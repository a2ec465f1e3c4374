// Four packed points of three floats are cut into one vector each and then transposed.
// flags: -march=x86-64
#include <immintrin.h>

void f(const float *points, __m128 *x, __m128 *y, __m128 *z) {
  const __m128 a = _mm_loadu_ps(points);     // x0 y0 z0 x1
  const __m128 b = _mm_loadu_ps(points + 4); // y1 z1 x2 y2
  const __m128 c = _mm_loadu_ps(points + 8); // z2 x3 y3 z3
  const __m128 bc_perm = _mm_shuffle_ps(b, c, _MM_SHUFFLE(2, 1, 3, 2));
  const __m128 ab_perm = _mm_shuffle_ps(a, b, _MM_SHUFFLE(1, 0, 2, 1));
  *x = _mm_shuffle_ps(a, bc_perm, _MM_SHUFFLE(2, 0, 3, 0));
  *y = _mm_shuffle_ps(ab_perm, bc_perm, _MM_SHUFFLE(3, 1, 2, 0));
  *z = _mm_shuffle_ps(ab_perm, c, _MM_SHUFFLE(3, 0, 3, 1));
}
