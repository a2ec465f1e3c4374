// A transpose of 8 by 8 words keeps only its even columns.
// flags: -march=x86-64-v2
#include <immintrin.h>

void f(const __m128i *in, __m128i *out) {
  const __m128i r0 = in[0], r1 = in[1], r2 = in[2], r3 = in[3];
  const __m128i r4 = in[4], r5 = in[5], r6 = in[6], r7 = in[7];
  const __m128i r01_blended = _mm_blend_epi16(r0, _mm_slli_epi32(r1, 16), 0xaa);
  const __m128i r23_blended = _mm_blend_epi16(r2, _mm_slli_epi32(r3, 16), 0xaa);
  const __m128i r45_blended = _mm_blend_epi16(r4, _mm_slli_epi32(r5, 16), 0xaa);
  const __m128i r67_blended = _mm_blend_epi16(r6, _mm_slli_epi32(r7, 16), 0xaa);
  const __m128i r0123_lo = _mm_unpacklo_epi32(r01_blended, r23_blended);
  const __m128i r4567_lo = _mm_unpacklo_epi32(r45_blended, r67_blended);
  const __m128i r0123_hi = _mm_unpackhi_epi32(r01_blended, r23_blended);
  const __m128i r4567_hi = _mm_unpackhi_epi32(r45_blended, r67_blended);
  out[0] = _mm_unpacklo_epi64(r0123_lo, r4567_lo);
  out[1] = _mm_unpackhi_epi64(r0123_lo, r4567_lo);
  out[2] = _mm_unpacklo_epi64(r0123_hi, r4567_hi);
  out[3] = _mm_unpackhi_epi64(r0123_hi, r4567_hi);
}
