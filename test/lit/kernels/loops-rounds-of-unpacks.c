// Four rounds of the same unpacks split 2-byte elements into two byte planes.
// flags: -march=x86-64-v2 -O3 -funroll-loops
#include <immintrin.h>
#include <stdint.h>

void f(const uint8_t *src, uint8_t *dst) {
  __m128i v[2];
  for (int k = 0; k < 2; k++)
    v[k] = _mm_loadu_si128((const __m128i *)(src + 16 * k));
  for (int round = 0; round < 4; round++) {
    const __m128i low = _mm_unpacklo_epi8(v[0], v[1]);
    v[1] = _mm_unpackhi_epi8(v[0], v[1]);
    v[0] = low;
  }
  for (int k = 0; k < 2; k++)
    _mm_storeu_si128((__m128i *)(dst + 256 * k), v[k]);
}
