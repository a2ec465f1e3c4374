// flags: -mavx2
// Ice Lake runs two shufps in a cycle, but one float unpack or permute.
#include <immintrin.h>

#define EVEN _MM_SHUFFLE(2, 0, 2, 0)
#define ODD _MM_SHUFFLE(3, 1, 3, 1)

void four_streams_keep_to_shufps(__m128 *restrict out, const __m128 *restrict in) {
  const __m128 shuffled0 = _mm_shuffle_ps(in[0], in[2], _MM_SHUFFLE(1, 0, 1, 0));
  const __m128 shuffled1 = _mm_shuffle_ps(in[4], in[6], _MM_SHUFFLE(1, 0, 1, 0));
  const __m128 shuffled2 = _mm_shuffle_ps(in[1], in[3], _MM_SHUFFLE(1, 0, 1, 0));
  const __m128 shuffled3 = _mm_shuffle_ps(in[5], in[7], _MM_SHUFFLE(1, 0, 1, 0));
  const __m128 shuffled4 = _mm_shuffle_ps(in[0], in[2], _MM_SHUFFLE(3, 2, 3, 2));
  const __m128 shuffled5 = _mm_shuffle_ps(in[4], in[6], _MM_SHUFFLE(3, 2, 3, 2));
  const __m128 shuffled6 = _mm_shuffle_ps(in[1], in[3], _MM_SHUFFLE(3, 2, 3, 2));
  const __m128 shuffled7 = _mm_shuffle_ps(in[5], in[7], _MM_SHUFFLE(3, 2, 3, 2));
  out[0] = _mm_shuffle_ps(shuffled0, shuffled1, EVEN);
  out[8] = _mm_shuffle_ps(shuffled2, shuffled3, EVEN);
  out[2] = _mm_shuffle_ps(shuffled0, shuffled1, ODD);
  out[10] = _mm_shuffle_ps(shuffled2, shuffled3, ODD);
  out[4] = _mm_shuffle_ps(shuffled4, shuffled5, EVEN);
  out[12] = _mm_shuffle_ps(shuffled6, shuffled7, EVEN);
  out[6] = _mm_shuffle_ps(shuffled4, shuffled5, ODD);
  out[14] = _mm_shuffle_ps(shuffled6, shuffled7, ODD);
}
