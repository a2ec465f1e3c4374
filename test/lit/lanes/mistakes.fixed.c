// flags: -mavx2
// options: --checks=simd-lane-comment
#include <immintrin.h>

// CHECK: warning: this comment has b3 a3 where the code has a3 b3 [simd-lane-comment]
// CHECK: note: it is read as a map of this result, low lane first
void trailing(__m128 a, __m128 b, __m128 *out) {
  out[0] = _mm_unpacklo_ps(a, b); // a0 b0 a1 b1
  out[1] = _mm_unpackhi_ps(a, b); // a2 b2 a3 b3
}

// CHECK: note: it is read as a map of this result, high lane first
void high_first(__m128 a, __m128 b, __m128 *out) {
  out[0] = _mm_unpacklo_ps(a, b); /* [b1, a1, b0, a0] */
  out[1] = _mm_unpackhi_ps(a, b); /* [b3, a3, b2, a2] */
  out[2] = _mm_movelh_ps(a, b);   /* [b1, b0, a1, a0] */
}

void named_block(const __m128i *in, __m128i *out) {
  // From:
  // in[0]: 00 01 02 03
  // in[1]: 10 11 12 13
  // in[2]: 20 21 22 23
  // in[3]: 30 31 32 33
  // to:
  // t0:    00 10 01 11
  // t1:    20 30 21 31
  const __m128i t0 = _mm_unpacklo_epi32(in[0], in[1]);
  const __m128i t1 = _mm_unpacklo_epi32(in[2], in[3]);

  // out[0]: 00 10 20 30
  // out[1]: 01 11 21 31
  out[0] = _mm_unpacklo_epi64(t0, t1);
  out[1] = _mm_unpackhi_epi64(t0, t1);
}

void block_below(__m128i x, __m128i y, __m128i *out) {
  /*
   * R0 R1 R2 R3 | R4 R5 R6 R7
   * G0 G1 G2 G3 | G4 G5 G6 G7
   */
  out[0] = _mm_unpacklo_epi16(x, y);
  out[1] = _mm_unpackhi_epi16(x, y);
  // R0 G0 R1 G1 | R2 G2 R3 G3
  // R4 G4 R5 G5 | R6 G6 R7 G7
}

__m128i zeros_and_wildcards(__m128i a) {
  // a2 a3 a4 a5 a6 a7 0 0
  __m128i t = _mm_srli_si128(a, 4);
  // a3 a2 x x a6 a7 0 _
  return _mm_shufflelo_epi16(t, 0x01);
}

__m256i wrapped(__m256i a, __m256i b) {
  // a0 b0 a1 b1 a2 b2 a3 b3 | a8 b8 a9
  // b9 a10 b10 a11 b11
  return _mm256_unpacklo_epi16(a, b);
}

__m128i after_arithmetic(__m128i a, __m128i b) {
  __m128i sum = _mm_add_epi32(a, b);          // s0 s1 s2 s3
  __m128i rev = _mm_shuffle_epi32(sum, 0x1b); // s3 s2 s1 s0
  return _mm_unpacklo_epi32(sum, rev);        // s0 s3 s1 s2
}
