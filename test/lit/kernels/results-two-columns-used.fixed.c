// A helper fills an array with four columns, of which the caller reads only the first and the third.
// flags: -march=x86-64
#include <immintrin.h>

// The widths of four boxes, each stored as left, top, right, bottom.
__m128 f(__m128 a, __m128 b, __m128 c, __m128 d) {
  __m128 edge[4];
  const __m128 ab_even = _mm_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0));
  const __m128 cd_even = _mm_shuffle_ps(c, d, _MM_SHUFFLE(2, 0, 2, 0));
  edge[0] = _mm_shuffle_ps(ab_even, cd_even, _MM_SHUFFLE(2, 0, 2, 0));
  edge[2] = _mm_shuffle_ps(ab_even, cd_even, _MM_SHUFFLE(3, 1, 3, 1));
  return _mm_sub_ps(edge[2], edge[0]);
}
