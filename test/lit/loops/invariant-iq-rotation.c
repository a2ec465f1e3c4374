// Turns 16-bit complex samples by fixed phasors, one for each of four antennas.
// flags: -march=x86-64
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

static inline __m128i swap_parts(__m128i z) {
  return _mm_shufflehi_epi16(_mm_shufflelo_epi16(z, _MM_SHUFFLE(2, 3, 0, 1)), _MM_SHUFFLE(2, 3, 0, 1));
}

void f(const int16_t *iq, int16_t *planar, __m128i phasors, size_t n) {
  const __m128i real_part = _mm_set1_epi32(0xFFFF);
  for (; n != 0; n--, iq += 8, planar += 8) {
    const __m128i z = _mm_loadu_si128((const __m128i *)iq);
    const __m128i rr = _mm_madd_epi16(_mm_and_si128(real_part, z), phasors);
    const __m128i ii = _mm_madd_epi16(_mm_andnot_si128(real_part, z), phasors);
    const __m128i re = _mm_srai_epi32(_mm_sub_epi32(rr, ii), 15);
    const __m128i im = _mm_srai_epi32(_mm_madd_epi16(swap_parts(z), phasors), 15);
    _mm_storeu_si128((__m128i *)planar, _mm_packs_epi32(re, im));
  }
}
