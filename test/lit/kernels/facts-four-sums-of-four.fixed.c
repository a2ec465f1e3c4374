// Four vectors of products are each summed on their own, and the four sums are stored side by side.
// flags: -march=x86-64
#include <immintrin.h>
#include <stdint.h>

void f(const int16_t *samples, __m128i taps, int32_t *out) {
  const __m128i p0 = _mm_madd_epi16(_mm_loadu_si128((const __m128i *)samples), taps);
  const __m128i p1 = _mm_madd_epi16(_mm_loadu_si128((const __m128i *)(samples + 1)), taps);
  const __m128i p2 = _mm_madd_epi16(_mm_loadu_si128((const __m128i *)(samples + 2)), taps);
  const __m128i p3 = _mm_madd_epi16(_mm_loadu_si128((const __m128i *)(samples + 3)), taps);
  const __m128i p01_sum = _mm_add_epi32(_mm_unpacklo_epi32(p0, p1), _mm_unpackhi_epi32(p0, p1));
  const __m128i p23_sum = _mm_add_epi32(_mm_unpacklo_epi32(p2, p3), _mm_unpackhi_epi32(p2, p3));
  const __m128i p0123_sum =
      _mm_add_epi32(_mm_unpacklo_epi64(p01_sum, p23_sum), _mm_unpackhi_epi64(p01_sum, p23_sum));
  _mm_storeu_si128((__m128i *)out, p0123_sum);
}
