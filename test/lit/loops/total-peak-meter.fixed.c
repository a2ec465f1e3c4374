// The peak level of a run of 16-bit audio samples, starting from the level that the meter holds.
// flags: -march=x86-64-v2
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

static inline unsigned loudest(__m128i v) {
  return (unsigned)_mm_extract_epi16(
      _mm_xor_si128(_mm_minpos_epu16(_mm_xor_si128(v, _mm_set1_epi8(-1))), _mm_set1_epi8(-1)),
      0);
}

unsigned f(const int16_t *pcm, uint16_t held, size_t blocks) {
  unsigned peak = held;
  __m128i peak_lanes = _mm_setzero_si128();
  while (blocks--) {
    peak_lanes = _mm_max_epu16(peak_lanes, _mm_abs_epi16(_mm_loadu_si128((const __m128i *)pcm)));
    pcm += 8;
  }
  const unsigned int peak_of_loop = loudest(peak_lanes);
  if (peak_of_loop > peak)
    peak = peak_of_loop;
  return peak;
}
