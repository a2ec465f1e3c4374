// Counts the keys below a bound.
// flags: -march=x86-64-v3
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

static inline __m256i ld256(const void *p) { return _mm256_loadu_si256((const __m256i *)p); }

uint32_t f(const int32_t *keys, int32_t bound, size_t n) {
  const __m256i limit = _mm256_set1_epi32(bound);
  uint32_t count = 0;
  __m256i count_lanes = _mm256_setzero_si256();
  for (size_t i = 0; i < n; ++i) {
    const __m256i below = _mm256_cmpgt_epi32(limit, ld256(keys + 8 * i));
    count_lanes = _mm256_sub_epi32(count_lanes, below);
  }
  count_lanes =
      _mm256_add_epi32(count_lanes, _mm256_permute2x128_si256(count_lanes, count_lanes, 0x01));
  count_lanes = _mm256_add_epi32(count_lanes, _mm256_srli_si256(count_lanes, 8));
  count_lanes = _mm256_add_epi32(count_lanes, _mm256_srli_si256(count_lanes, 4));
  count += (uint32_t)_mm_cvtsi128_si32(_mm256_castsi256_si128(count_lanes));
  return count;
}
