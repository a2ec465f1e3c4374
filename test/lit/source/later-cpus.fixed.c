// flags: -mavx2
// Ice Lake runs two shufps in a cycle, but one float unpack or permute.
#include <immintrin.h>

#define EVEN _MM_SHUFFLE(2, 0, 2, 0)
#define ODD _MM_SHUFFLE(3, 1, 3, 1)

void four_streams_keep_to_shufps(__m128 *restrict out, const __m128 *restrict in) {
  const __m128 in02_lo = _mm_movelh_ps(in[0], in[2]);
  const __m128 in46_lo = _mm_movelh_ps(in[4], in[6]);
  const __m128 in13_lo = _mm_movelh_ps(in[1], in[3]);
  const __m128 in57_lo = _mm_movelh_ps(in[5], in[7]);
  const __m128 in20_hi = _mm_movehl_ps(in[2], in[0]);
  const __m128 in64_hi = _mm_movehl_ps(in[6], in[4]);
  const __m128 in31_hi = _mm_movehl_ps(in[3], in[1]);
  const __m128 in75_hi = _mm_movehl_ps(in[7], in[5]);
  out[0] = _mm_shuffle_ps(in02_lo, in46_lo, EVEN);
  out[8] = _mm_shuffle_ps(in13_lo, in57_lo, EVEN);
  out[2] = _mm_shuffle_ps(in02_lo, in46_lo, ODD);
  out[10] = _mm_shuffle_ps(in13_lo, in57_lo, ODD);
  out[4] = _mm_shuffle_ps(in20_hi, in64_hi, EVEN);
  out[12] = _mm_shuffle_ps(in31_hi, in75_hi, EVEN);
  out[6] = _mm_shuffle_ps(in20_hi, in64_hi, ODD);
  out[14] = _mm_shuffle_ps(in31_hi, in75_hi, ODD);
}
