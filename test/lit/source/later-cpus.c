// flags: -mavx2
// Ice Lake runs two shufps in a cycle, but one float unpack or permute.
#include <immintrin.h>

#define EVEN _MM_SHUFFLE(2, 0, 2, 0)
#define ODD _MM_SHUFFLE(3, 1, 3, 1)

void four_streams_keep_to_shufps(__m128 *restrict out, const __m128 *restrict in) {
  __m128 x0 = _mm_shuffle_ps(in[0], in[1], EVEN), x4 = _mm_shuffle_ps(in[0], in[1], ODD);
  __m128 x1 = _mm_shuffle_ps(in[2], in[3], EVEN), x5 = _mm_shuffle_ps(in[2], in[3], ODD);
  __m128 x2 = _mm_shuffle_ps(in[4], in[5], EVEN), x6 = _mm_shuffle_ps(in[4], in[5], ODD);
  __m128 x3 = _mm_shuffle_ps(in[6], in[7], EVEN), x7 = _mm_shuffle_ps(in[6], in[7], ODD);
  __m128 y0 = _mm_shuffle_ps(x0, x1, EVEN), y4 = _mm_shuffle_ps(x0, x1, ODD);
  __m128 y1 = _mm_shuffle_ps(x2, x3, EVEN), y5 = _mm_shuffle_ps(x2, x3, ODD);
  __m128 y2 = _mm_shuffle_ps(x4, x5, EVEN), y6 = _mm_shuffle_ps(x4, x5, ODD);
  __m128 y3 = _mm_shuffle_ps(x6, x7, EVEN), y7 = _mm_shuffle_ps(x6, x7, ODD);
  out[0] = _mm_shuffle_ps(y0, y1, EVEN);
  out[8] = _mm_shuffle_ps(y0, y1, ODD);
  out[2] = _mm_shuffle_ps(y2, y3, EVEN);
  out[10] = _mm_shuffle_ps(y2, y3, ODD);
  out[4] = _mm_shuffle_ps(y4, y5, EVEN);
  out[12] = _mm_shuffle_ps(y4, y5, ODD);
  out[6] = _mm_shuffle_ps(y6, y7, EVEN);
  out[14] = _mm_shuffle_ps(y6, y7, ODD);
}
