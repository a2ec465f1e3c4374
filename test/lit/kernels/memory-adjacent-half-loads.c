// Two rows of a block that is eight bytes wide are loaded apart and joined, though they lie side by side.
// flags: -march=x86-64
#include <immintrin.h>
#include <stdint.h>

enum { WIDTH = 8 };

int f(const uint8_t *block, const uint8_t *frame, size_t stride) {
  __m128i total = _mm_setzero_si128();
  for (int y = 0; y < 8; y += 2) {
    const __m128i b0 = _mm_loadl_epi64((const __m128i *)block);
    const __m128i b1 = _mm_loadl_epi64((const __m128i *)(block + WIDTH));
    const __m128i f0 = _mm_loadl_epi64((const __m128i *)frame);
    const __m128i f1 = _mm_loadl_epi64((const __m128i *)(frame + stride));
    total = _mm_add_epi32(total, _mm_sad_epu8(_mm_unpacklo_epi64(b0, b1), _mm_unpacklo_epi64(f0, f1)));
    block += 2 * WIDTH;
    frame += 2 * stride;
  }
  return _mm_cvtsi128_si32(_mm_add_epi32(total, _mm_unpackhi_epi64(total, total)));
}
