// Halves a chroma plane in both directions by taking the rounded mean of each 2x2 square.
// flags: -march=x86-64-v2
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

static inline __m128i square_sums(const uint8_t *upper, const uint8_t *lower) {
  const __m128i u = _mm_loadu_si128((const __m128i *)upper), l = _mm_loadu_si128((const __m128i *)lower);
  return _mm_add_epi16(_mm_maddubs_epi16(u, _mm_set1_epi8(1)), _mm_maddubs_epi16(l, _mm_set1_epi8(1)));
}

void f(const uint8_t *upper, const uint8_t *lower, uint8_t *small, size_t n) {
  const __m128i two = _mm_set1_epi16(2);
  for (size_t x = 0; x < 16 * n; x += 16) {
    const __m128i a = _mm_srli_epi16(_mm_add_epi16(square_sums(upper + 2 * x, lower + 2 * x), two), 2);
    const __m128i b = _mm_srli_epi16(_mm_add_epi16(square_sums(upper + 2 * x + 16, lower + 2 * x + 16), two), 2);
    _mm_storeu_si128((__m128i *)(small + x), _mm_packus_epi16(a, b));
  }
}
