// Weighted squared error, eight pixels a turn in two 128-bit halves.
// flags: -march=x86-64-v3
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

static inline uint32_t total4(__m128i s) {
  s = _mm_add_epi32(s, _mm_unpackhi_epi64(s, s));
  s = _mm_add_epi32(s, _mm_srli_epi64(s, 32));
  return (uint32_t)_mm_cvtsi128_si32(s);
}

uint32_t f(const uint8_t *pixels, const int32_t *target, const int32_t *weight, size_t n) {
  __m128i sum = _mm_setzero_si128();
  __m256i sum_lanes = _mm256_setzero_si256();
  for (size_t i = 0; i < 8 * n; i += 8) {
    const __m256i target_loaded = _mm256_loadu_si256((const __m256i *)(const void *)(target + i));
    const __m256i p01 = _mm256_cvtepu8_epi32(_mm_loadl_epi64((const __m128i *)(const void *)(pixels + i)));
    const __m256i p01_weight_product =
        _mm256_madd_epi16(p01, _mm256_loadu_si256((const __m256i *)(const void *)(weight + i)));
    const __m256i d01 = _mm256_srai_epi32(_mm256_sub_epi32(target_loaded, p01_weight_product), 12);
    const __m256i d01_product = _mm256_mullo_epi32(d01, d01);
    sum_lanes = _mm256_add_epi32(sum_lanes, d01_product);
  }
  sum = _mm_add_epi32(sum, _mm_add_epi32(_mm256_castsi256_si128(sum_lanes), _mm256_extracti128_si256(sum_lanes, 1)));
  return total4(sum);
}
