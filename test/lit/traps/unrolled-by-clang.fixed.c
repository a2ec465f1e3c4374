// Two shuffles can replace the three in the first loop, but Clang unrolls the
// loops and merges the three with what follows into less. Only a fix of the whole gains.
// flags: -march=x86-64 -O3
#include <immintrin.h>

void f(const __m128i *in, __m128i *out) {
  __m128i v[4], t[4];
  for (int k = 0; k < 4; k++) {
    v[k] = _mm_loadu_si128(in + k);
    v[k] = _mm_shuffle_epi32(v[k], _MM_SHUFFLE(3, 1, 2, 0));
  }
  for (int k = 0; k < 2; k++) {
    t[2 * k] = _mm_unpacklo_epi8(v[2 * k], v[2 * k + 1]); // twin: t[2 * k] = _mm_mullo_epi16(v[2 * k], v[2 * k + 1]);
    t[2 * k + 1] = _mm_unpackhi_epi8(v[2 * k], v[2 * k + 1]); // twin: t[2 * k + 1] = _mm_mulhi_epi16(v[2 * k], v[2 * k + 1]);
  }
  for (int k = 0; k < 4; k++)
    _mm_storeu_si128(out + 8 * k, t[k]);
}
