// One letter stands for each byte here, low byte first.
// flags: -msse2
// options: --checks=simd-lane-comment
#include <emmintrin.h>
void squeeze(const __m128i *in, char *to) {
  const __m128i even_mask = _mm_set_epi32(0, 0x00ffffff, 0, 0x00ffffff);
  const __m128i odd_mask = _mm_set_epi32(0x00ffffff, 0, 0x00ffffff, 0);
  const __m128i p = _mm_loadu_si128(in);               // xyzw0|xyzw1|xyzw2|xyzw3
  const __m128i q = _mm_loadu_si128(in + 1);           // xyzw4|xyzw5|xyzw6|xyzw7
  const __m128i p_even = _mm_and_si128(p, even_mask);  // xyz0|0|xyz0|0
  const __m128i q_even = _mm_and_si128(q, even_mask);  // xyz0|0|xyz0|0
  const __m128i p_odd = _mm_and_si128(p, odd_mask);    // 0|xyz0|0|xyz0
  const __m128i q_odd = _mm_and_si128(q, odd_mask);    // 0|xyz0|0|xyz0
  const __m128i p_down = _mm_srli_epi64(p_odd, 8);     // 000x|yz00|000x|yz00
  const __m128i q_down = _mm_srli_epi64(q_odd, 8);     // 000x|yz00|000x|yz00
  _mm_storeu_si128((__m128i *)to, _mm_or_si128(p_even, p_down));
  _mm_storeu_si128((__m128i *)to + 1, _mm_or_si128(q_even, q_down));
}

void words(__m128i a, __m128i b, __m128i *out) {
  out[0] = _mm_unpacklo_epi32(a, b); // a0 b0 a1 b1
  out[1] = _mm_unpackhi_epi32(a, b); // a2 b2 a3 b3
  out[2] = _mm_unpacklo_epi64(a, b); // a0 a1 b0 b1 // twin: out[2] = _mm_unpacklo_epi64(a, b); // a0 a1 b0 b2
}
