// The peak level of a run of 16-bit audio samples, starting from the level that the meter holds.
// flags: -march=x86-64-v2
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

static inline unsigned loudest(__m128i v) {
  v = _mm_max_epu16(v, _mm_shuffle_epi32(v, _MM_SHUFFLE(1, 0, 3, 2)));
  v = _mm_max_epu16(v, _mm_shuffle_epi32(v, _MM_SHUFFLE(2, 3, 0, 1)));
  v = _mm_max_epu16(v, _mm_srli_epi32(v, 16));
  return (unsigned)_mm_extract_epi16(v, 0);
}

unsigned f(const int16_t *pcm, uint16_t held, size_t blocks) {
  unsigned peak = held;
  while (blocks--) {
    const unsigned level = loudest(_mm_abs_epi16(_mm_loadu_si128((const __m128i *)pcm)));
    if (level > peak)
      peak = level;
    pcm += 8;
  }
  return peak;
}
