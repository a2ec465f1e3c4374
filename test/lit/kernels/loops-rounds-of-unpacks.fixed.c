// Four rounds of the same unpacks split 2-byte elements into two byte planes.
// flags: -march=x86-64-v2 -O3 -funroll-loops
#include <immintrin.h>
#include <stdint.h>

void f(const uint8_t *src, uint8_t *dst) {
  __m128i v[2];
  for (int k = 0; k < 2; k++)
    v[k] = _mm_loadu_si128((const __m128i *)(src + 16 * k));
  const __m128i deinterleave_bytes =
      _mm_setr_epi8(0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15);
  const __m128i v0_deinterleaved = _mm_shuffle_epi8(v[0], deinterleave_bytes);
  const __m128i v1_deinterleaved = _mm_shuffle_epi8(v[1], deinterleave_bytes);
  v[0] = _mm_unpacklo_epi64(v0_deinterleaved, v1_deinterleaved);
  v[1] = _mm_unpackhi_epi64(v0_deinterleaved, v1_deinterleaved);
  for (int k = 0; k < 2; k++)
    _mm_storeu_si128((__m128i *)(dst + 256 * k), v[k]);
}
