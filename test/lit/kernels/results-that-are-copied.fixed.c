// Two fixes must not leave an array set but never read between them.
// flags: -march=x86-64-v2
#include <immintrin.h>

__m128i last_reader_goes(__m128i *q) {
  __m128i pairs[4];
  const __m128i q01_lo = _mm_unpacklo_epi32(q[0], q[1]);
  const __m128i q23_lo = _mm_unpacklo_epi32(q[2], q[3]);
  pairs[0] = _mm_unpacklo_epi8(q01_lo, q01_lo);
  pairs[2] = _mm_unpackhi_epi8(q01_lo, q01_lo);
  pairs[1] = _mm_unpacklo_epi8(q23_lo, q23_lo);
  pairs[3] = _mm_unpackhi_epi8(q23_lo, q23_lo);
  for (int k = 0; k < 4; ++k)
    q[k] = pairs[k];
  const __m128i third = pairs[2];
  return _mm_shufflelo_epi16(third, _MM_SHUFFLE(3, 2, 3, 0));
}
