// Unmasks a frame with a repeating key and returns the xor of all the bytes that it wrote.
// flags: -march=x86-64
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

uint8_t f(uint8_t *plain, const uint8_t *masked, uint32_t key, size_t chunks) {
  const __m128i keys = _mm_set1_epi32((int)key);
  const uint8_t *const end = masked + 16 * chunks;
  uint64_t parity = 0;
  __m128i parity_lanes = _mm_setzero_si128();
  for (; masked != end; masked += 16, plain += 16) {
    const __m128i text = _mm_xor_si128(_mm_loadu_si128((const __m128i *)masked), keys);
    _mm_storeu_si128((__m128i *)plain, text);
    parity_lanes = _mm_xor_si128(parity_lanes, text);
  }
  parity_lanes = _mm_xor_si128(parity_lanes, _mm_srli_si128(parity_lanes, 8));
  parity ^= (uint64_t)_mm_cvtsi128_si64(parity_lanes);
  parity ^= parity >> 32;
  parity ^= parity >> 16;
  parity ^= parity >> 8;
  return (uint8_t)parity;
}
