// Counts the keys below a bound.
// flags: -march=x86-64-v3
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

static inline __m256i ld256(const void *p) { return _mm256_loadu_si256((const __m256i *)p); }

uint32_t f(const int32_t *keys, int32_t bound, size_t n) {
  const __m256i limit = _mm256_set1_epi32(bound);
  uint32_t count = 0;
  for (size_t i = 0; i < n; ++i) {
    const __m256i below = _mm256_cmpgt_epi32(limit, ld256(keys + 8 * i));
    count += (uint32_t)_mm_popcnt_u32((unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(below)));
  }
  return count;
}
