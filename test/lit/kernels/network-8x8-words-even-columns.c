// A transpose of 8 by 8 words keeps only its even columns.
// flags: -march=x86-64-v2
#include <immintrin.h>

void f(const __m128i *in, __m128i *out) {
  const __m128i r0 = in[0], r1 = in[1], r2 = in[2], r3 = in[3];
  const __m128i r4 = in[4], r5 = in[5], r6 = in[6], r7 = in[7];
  const __m128i a0 = _mm_unpacklo_epi16(r0, r1), a1 = _mm_unpackhi_epi16(r0, r1);
  const __m128i a2 = _mm_unpacklo_epi16(r2, r3), a3 = _mm_unpackhi_epi16(r2, r3);
  const __m128i a4 = _mm_unpacklo_epi16(r4, r5), a5 = _mm_unpackhi_epi16(r4, r5);
  const __m128i a6 = _mm_unpacklo_epi16(r6, r7), a7 = _mm_unpackhi_epi16(r6, r7);
  const __m128i b0 = _mm_unpacklo_epi32(a0, a2), b1 = _mm_unpackhi_epi32(a0, a2);
  const __m128i b2 = _mm_unpacklo_epi32(a1, a3), b3 = _mm_unpackhi_epi32(a1, a3);
  const __m128i b4 = _mm_unpacklo_epi32(a4, a6), b5 = _mm_unpackhi_epi32(a4, a6);
  const __m128i b6 = _mm_unpacklo_epi32(a5, a7), b7 = _mm_unpackhi_epi32(a5, a7);
  out[0] = _mm_unpacklo_epi64(b0, b4);
  out[1] = _mm_unpacklo_epi64(b1, b5);
  out[2] = _mm_unpacklo_epi64(b2, b6);
  out[3] = _mm_unpacklo_epi64(b3, b7);
}
