// Weighted squared error, eight pixels a turn in two 128-bit halves.
// flags: -march=x86-64-v3
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

static inline __m128i ld(const void *p) { return _mm_loadu_si128((const __m128i *)p); }

static inline uint32_t total4(__m128i s) {
  s = _mm_add_epi32(s, _mm_unpackhi_epi64(s, s));
  s = _mm_add_epi32(s, _mm_srli_epi64(s, 32));
  return (uint32_t)_mm_cvtsi128_si32(s);
}

uint32_t f(const uint8_t *pixels, const int32_t *target, const int32_t *weight, size_t n) {
  __m128i sum = _mm_setzero_si128();
  for (size_t i = 0; i < 8 * n; i += 8) {
    const __m128i p0 = _mm_cvtepu8_epi32(_mm_loadu_si32(pixels + i)), p1 = _mm_cvtepu8_epi32(_mm_loadu_si32(pixels + i + 4));
    const __m128i d0 = _mm_srai_epi32(_mm_sub_epi32(ld(target + i), _mm_madd_epi16(p0, ld(weight + i))), 12);
    const __m128i d1 = _mm_srai_epi32(_mm_sub_epi32(ld(target + i + 4), _mm_madd_epi16(p1, ld(weight + i + 4))), 12);
    sum = _mm_add_epi32(sum, _mm_add_epi32(_mm_mullo_epi32(d0, d0), _mm_mullo_epi32(d1, d1)));
  }
  return total4(sum);
}
