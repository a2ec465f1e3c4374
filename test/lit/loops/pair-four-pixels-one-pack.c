// The horizontal half of bilinear scaling, unrolled four times.
// flags: -march=x86-64
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

static inline __m128i ld(const void *p) { return _mm_loadu_si128((const __m128i *)p); }

static inline uint32_t pixel(__m128i pairs, __m128i weights) {
  __m128i v = _mm_srli_epi32(_mm_madd_epi16(pairs, weights), 14);
  v = _mm_packs_epi32(v, v);
  return (uint32_t)_mm_cvtsi128_si32(_mm_packus_epi16(v, v));
}

void f(const __m128i *in, uint32_t *out, __m128i weights, size_t n) {
  for (size_t i = 0; i < n; ++i, in += 4, out += 4) {
    const uint32_t p0 = pixel(ld(in), weights), p1 = pixel(ld(in + 1), weights);
    const uint32_t p2 = pixel(ld(in + 2), weights), p3 = pixel(ld(in + 3), weights);
    out[0] = p0;
    out[1] = p1;
    out[2] = p2;
    out[3] = p3;
  }
}
