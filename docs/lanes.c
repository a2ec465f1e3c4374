#include <xmmintrin.h>

float columns(__m128 a, __m128 b, __m128 c, __m128 d, __m128 *column) {
  __m128 ab = _mm_unpacklo_ps(a, b);
  __m128 cd = _mm_unpacklo_ps(c, d); // c0 d0 c1 d1
  column[0] = _mm_movelh_ps(ab, cd); // a0 b0 c0 c1
  column[1] = _mm_movehl_ps(cd, ab);
  __m128 sum = _mm_add_ps(column[0], column[1]);
  __m128 top = _mm_movehl_ps(sum, sum);
  return _mm_cvtss_f32(_mm_mul_ps(sum, top));
}
