// A helper fills an array with four columns, of which the caller reads only the first and the third.
// flags: -march=x86-64
#include <immintrin.h>

static inline void columns_of(const __m128 row[4], __m128 column[4]) {
  const __m128 t0 = _mm_unpacklo_ps(row[0], row[1]), t1 = _mm_unpackhi_ps(row[0], row[1]);
  const __m128 t2 = _mm_unpacklo_ps(row[2], row[3]), t3 = _mm_unpackhi_ps(row[2], row[3]);
  column[0] = _mm_movelh_ps(t0, t2);
  column[1] = _mm_movehl_ps(t2, t0);
  column[2] = _mm_movelh_ps(t1, t3);
  column[3] = _mm_movehl_ps(t3, t1);
}

// The widths of four boxes, each stored as left, top, right, bottom.
__m128 f(__m128 a, __m128 b, __m128 c, __m128 d) {
  const __m128 boxes[4] = {a, b, c, d};
  __m128 edge[4];
  columns_of(boxes, edge);
  return _mm_sub_ps(edge[2], edge[0]);
}
