#include <emmintrin.h>

void mix(unsigned char *out, const unsigned char *a, const unsigned char *b, int n) {
  int i = 0;
  for (; i + 16 <= n; i += 16) {
    __m128i x = _mm_loadu_si128((const __m128i *)(a + i));
    __m128i y = _mm_loadu_si128((const __m128i *)(b + i));
    _mm_storeu_si128((__m128i *)(out + i), _mm_avg_epu8(x, y));
  }
  for (; i < n; ++i)
    out[i] = (a[i] + b[i]) / 2;
}
