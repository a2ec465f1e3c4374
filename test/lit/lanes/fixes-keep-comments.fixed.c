// flags: -msse2
// options: --min-gain=0
#include <emmintrin.h>

__m128i trailing(__m128i a) {
  return _mm_shuffle_epi32(a, _MM_SHUFFLE(0, 1, 2, 3));  // a3 a2 a1 a0
}

__m128i above(__m128i a) {
  // r: a3 a2 a1 a0
  __m128i r = _mm_shuffle_epi32(a, _MM_SHUFFLE(0, 1, 2, 3));
  return r;
}

void new_steps_beside(const __m128 *in, __m128 *out) {
  __m128 a = in[0], b = in[1], c = in[2], d = in[3];
  const __m128 ab_lo = _mm_movelh_ps(a, b); // a0 a1 b0 b1
  const __m128 cd_lo = _mm_movelh_ps(c, d); // c0 c1 d0 d1
  out[0] = _mm_shuffle_ps(ab_lo, cd_lo, 0x88); // a0 b0 c0 d0
  out[1] = _mm_shuffle_ps(ab_lo, cd_lo, _MM_SHUFFLE(3, 1, 3, 1)); // a1 b1 c1 d1
}

void new_steps_above(__m128 a, __m128 b, __m128 c, __m128 d, __m128 *out) {
  /* [b1, b0, a1, a0] */
  const __m128 ab_lo = _mm_movelh_ps(a, b);
  /* [d1, d0, c1, c0] */
  const __m128 cd_lo = _mm_movelh_ps(c, d);
  /* [d0, c0, b0, a0] */
  out[0] = _mm_shuffle_ps(ab_lo, cd_lo, 0x88);
  /* [d1, c1, b1, a1] */
  out[1] = _mm_shuffle_ps(ab_lo, cd_lo, _MM_SHUFFLE(3, 1, 3, 1));
}

void new_steps_in_a_block(const __m128 *in, __m128 *out) {
  // in01_lo: 00 01 10 11
  // in23_lo: 20 21 30 31
  // out[0]: 00 10 20 30
  // out[1]: 01 11 21 31
  const __m128 in01_lo = _mm_movelh_ps(in[0], in[1]);
  const __m128 in23_lo = _mm_movelh_ps(in[2], in[3]);
  out[0] = _mm_shuffle_ps(in01_lo, in23_lo, 0x88);
  out[1] = _mm_shuffle_ps(in01_lo, in23_lo, _MM_SHUFFLE(3, 1, 3, 1));
}

float unread_lanes_change(__m128 a, __m128 b) {
  __m128 w = _mm_movehl_ps(a, a); // a2 a3 a2 a3
  __m128 s = _mm_mul_ps(w, w);
  (void)b;
  return _mm_cvtss_f32(s);
}

void later_rows_stay_true(__m128i a, __m128i *out) {
  __m128i u = _mm_shuffle_epi32(a, _MM_SHUFFLE(3, 0, 3, 0));  // a0 a3 a0 a3
  __m128i v = u;                          // a0 a3 a0 a3
  _mm_storel_epi64(out, v);
}

// A cast moves no lane, and gets no row.
void casts(__m128i *in) {
  // 02 03 12 13  22 23 32 33
  // 00 01 10 11  20 21 30 31
  // 02 03 12 13  22 23 32 33
  const __m128 in0_ps = _mm_castsi128_ps(in[0]);
  const __m128 in1_ps = _mm_castsi128_ps(in[1]);
  const __m128 in01_odd =
      _mm_shuffle_ps(in0_ps, in1_ps, _MM_SHUFFLE(3, 1, 3, 1));
  in[0] =
      _mm_castps_si128(_mm_shuffle_ps(in0_ps, in1_ps, _MM_SHUFFLE(2, 0, 2, 0)));
  in[1] = _mm_castps_si128(in01_odd);
}
