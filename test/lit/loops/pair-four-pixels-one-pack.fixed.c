// The horizontal half of bilinear scaling, unrolled four times.
// flags: -march=x86-64
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

static inline __m128i ld(const void *p) { return _mm_loadu_si128((const __m128i *)p); }

void f(const __m128i *in, uint32_t *out, __m128i weights, size_t n) {
  for (size_t i = 0; i < n; ++i, in += 4, out += 4) {
    const __m128i in_weights_shifted =
        _mm_srli_epi32(_mm_madd_epi16(ld(in), weights), 14);
    const __m128i out0_shifted =
        _mm_srli_epi32(_mm_madd_epi16(ld(in + 1), weights), 14);
    const __m128i in_weights_shifted32 =
        _mm_srli_epi32(_mm_madd_epi16(ld(in + 2), weights), 14);
    const __m128i out0_shifted32 =
        _mm_srli_epi32(_mm_madd_epi16(ld(in + 3), weights), 14);
    const __m128i in_weights_packed = _mm_packus_epi16(
        _mm_packs_epi32(in_weights_shifted, out0_shifted),
        _mm_packs_epi32(in_weights_shifted32, out0_shifted32));
    _mm_storeu_si128((__m128i *)(void *)out, in_weights_packed);
  }
}
