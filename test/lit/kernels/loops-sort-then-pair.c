// One loop sorts the dwords of each vector and the next pairs the vectors up, where one shuffle does both.
// flags: -march=x86-64 -O3 -funroll-loops
#include <immintrin.h>
#include <stdint.h>

void f(const uint8_t *src, uint8_t *low_words, uint8_t *high_words) {
  __m128i v[4], low[2], high[2];
  for (int k = 0; k < 4; k++) {
    v[k] = _mm_loadu_si128((const __m128i *)(src + 16 * k));
    v[k] = _mm_shuffle_epi32(v[k], _MM_SHUFFLE(3, 1, 2, 0));
  }
  for (int k = 0; k < 2; k++) {
    low[k] = _mm_unpacklo_epi64(v[2 * k], v[2 * k + 1]);
    high[k] = _mm_unpackhi_epi64(v[2 * k], v[2 * k + 1]);
  }
  for (int k = 0; k < 2; k++) {
    _mm_storeu_si128((__m128i *)(low_words + 16 * k), low[k]);
    _mm_storeu_si128((__m128i *)(high_words + 16 * k), high[k]);
  }
}
