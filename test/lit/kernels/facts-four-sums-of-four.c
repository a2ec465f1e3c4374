// Four vectors of products are each summed on their own, and the four sums are stored side by side.
// flags: -march=x86-64
#include <immintrin.h>
#include <stdint.h>

static inline int32_t sum_of(__m128i v) {
  v = _mm_add_epi32(v, _mm_shuffle_epi32(v, _MM_SHUFFLE(1, 0, 3, 2)));
  v = _mm_add_epi32(v, _mm_shuffle_epi32(v, _MM_SHUFFLE(2, 3, 0, 1)));
  return _mm_cvtsi128_si32(v);
}

void f(const int16_t *samples, __m128i taps, int32_t *out) {
  const __m128i p0 = _mm_madd_epi16(_mm_loadu_si128((const __m128i *)samples), taps);
  const __m128i p1 = _mm_madd_epi16(_mm_loadu_si128((const __m128i *)(samples + 1)), taps);
  const __m128i p2 = _mm_madd_epi16(_mm_loadu_si128((const __m128i *)(samples + 2)), taps);
  const __m128i p3 = _mm_madd_epi16(_mm_loadu_si128((const __m128i *)(samples + 3)), taps);
  out[0] = sum_of(p0);
  out[1] = sum_of(p1);
  out[2] = sum_of(p2);
  out[3] = sum_of(p3);
}
