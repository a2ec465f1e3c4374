// Two sums of squares are each reduced to a scalar, and only their total is wanted.
// flags: -march=x86-64-v3
#include <immintrin.h>
#include <stdint.h>

static inline uint32_t sum_of(__m256i v) {
  __m128i s = _mm_add_epi32(_mm256_castsi256_si128(v), _mm256_extracti128_si256(v, 1));
  s = _mm_add_epi32(s, _mm_unpackhi_epi64(s, s));
  s = _mm_add_epi32(s, _mm_srli_epi64(s, 32));
  return (uint32_t)_mm_cvtsi128_si32(s);
}

uint32_t f(const __m256i *left, const __m256i *right) {
  const __m256i l = _mm256_loadu_si256(left), r = _mm256_loadu_si256(right);
  const uint32_t left_energy = sum_of(_mm256_madd_epi16(l, l));
  const uint32_t right_energy = sum_of(_mm256_madd_epi16(r, r));
  return left_energy + right_energy;
}
