// flags: -msse2
// Split 16-bit words into a plane of low bytes and a plane of high bytes.
#include <emmintrin.h>
#include <stddef.h>
void planes(char *out, size_t plane, const char *in, size_t n) {
  __m128i w[2];
  size_t i;
  int h;
  const __m128i lane_mask = _mm_set1_epi16(0x00ff);
  for (i = 0; i < n; i += 16) {
    const __m128i v0 = _mm_loadu_si128((const __m128i *)(in + 2 * i));
    const __m128i v1 = _mm_loadu_si128((const __m128i *)(in + 2 * i + 16));
    w[0] = _mm_packus_epi16(_mm_and_si128(v0, lane_mask),
                            _mm_and_si128(v1, lane_mask));
    w[1] = _mm_packus_epi16(_mm_srli_epi16(v0, 8), _mm_srli_epi16(v1, 8));
    for (h = 0; h < 2; h++)
      _mm_storeu_si128((__m128i *)(out + i + h * plane), w[h]);
  }
}
