// flags: -msse2
// options: --min-gain=0
#include <emmintrin.h>

__m128i trailing(__m128i a) {
  __m128i t = _mm_shuffle_epi32(a, 0xb1); // a1 a0 a3 a2
  return _mm_shuffle_epi32(t, 0x4e);      // a3 a2 a1 a0
}

__m128i above(__m128i a) {
  // t: a1 a0 a3 a2
  __m128i t = _mm_shuffle_epi32(a, 0xb1);
  // r: a3 a2 a1 a0
  __m128i r = _mm_shuffle_epi32(t, 0x4e);
  return r;
}

void new_steps_beside(const __m128 *in, __m128 *out) {
  __m128 a = in[0], b = in[1], c = in[2], d = in[3];
  __m128 ab0 = _mm_shuffle_ps(a, b, 0x00); // a0 a0 b0 b0
  __m128 cd0 = _mm_shuffle_ps(c, d, 0x00); // c0 c0 d0 d0
  __m128 ab1 = _mm_shuffle_ps(a, b, 0x55); // a1 a1 b1 b1
  __m128 cd1 = _mm_shuffle_ps(c, d, 0x55); // c1 c1 d1 d1
  out[0] = _mm_shuffle_ps(ab0, cd0, 0x88); // a0 b0 c0 d0
  out[1] = _mm_shuffle_ps(ab1, cd1, 0x88); // a1 b1 c1 d1
}

void new_steps_above(__m128 a, __m128 b, __m128 c, __m128 d, __m128 *out) {
  /* [b0, b0, a0, a0] */
  __m128 ab0 = _mm_shuffle_ps(a, b, 0x00);
  /* [d0, d0, c0, c0] */
  __m128 cd0 = _mm_shuffle_ps(c, d, 0x00);
  /* [b1, b1, a1, a1] */
  __m128 ab1 = _mm_shuffle_ps(a, b, 0x55);
  /* [d1, d1, c1, c1] */
  __m128 cd1 = _mm_shuffle_ps(c, d, 0x55);
  /* [d0, c0, b0, a0] */
  out[0] = _mm_shuffle_ps(ab0, cd0, 0x88);
  /* [d1, c1, b1, a1] */
  out[1] = _mm_shuffle_ps(ab1, cd1, 0x88);
}

void new_steps_in_a_block(const __m128 *in, __m128 *out) {
  // t0: 00 00 10 10
  // t1: 20 20 30 30
  // t2: 01 01 11 11
  // t3: 21 21 31 31
  const __m128 t0 = _mm_shuffle_ps(in[0], in[1], 0x00);
  const __m128 t1 = _mm_shuffle_ps(in[2], in[3], 0x00);
  const __m128 t2 = _mm_shuffle_ps(in[0], in[1], 0x55);
  const __m128 t3 = _mm_shuffle_ps(in[2], in[3], 0x55);

  // out[0]: 00 10 20 30
  // out[1]: 01 11 21 31
  out[0] = _mm_shuffle_ps(t0, t1, 0x88);
  out[1] = _mm_shuffle_ps(t2, t3, 0x88);
}

float unread_lanes_change(__m128 a, __m128 b) {
  __m128 t = _mm_unpackhi_ps(a, b);      // a2 b2 a3 b3
  __m128 u = _mm_shuffle_ps(t, t, 0x1b); // b3 a3 b2 a2
  __m128 v = _mm_movehl_ps(b, u);        // b2 a2 b2 b3
  __m128 w = _mm_shuffle_ps(v, v, 0xb1); // a2 b2 b3 b2
  __m128 s = _mm_mul_ps(w, w);
  return _mm_cvtss_f32(s);
}

void later_rows_stay_true(__m128i a, __m128i *out) {
  __m128i t = _mm_shuffle_epi32(a, 0xb1); // a1 a0 a3 a2
  __m128i u = _mm_srli_si128(t, 4);       // a0 a3 a2 0
  __m128i v = u;                          // a0 a3 a2 0
  _mm_storel_epi64(out, v);
}

// A cast moves no lane, and gets no row.
void casts(__m128i *in) {
  // 00 01 20 21  02 03 22 23
  // 10 11 30 31  12 13 32 33
  const __m128i t0 = _mm_unpacklo_epi32(in[0], in[1]);
  const __m128i t1 = _mm_unpackhi_epi32(in[0], in[1]);

  // 00 01 10 11  20 21 30 31
  // 02 03 12 13  22 23 32 33
  in[0] = _mm_unpacklo_epi32(t0, t1);
  in[1] = _mm_unpackhi_epi32(t0, t1);
}
