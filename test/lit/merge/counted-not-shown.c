// flags: -msse2
// Split 16-bit words into a plane of low bytes and a plane of high bytes.
#include <emmintrin.h>
#include <stddef.h>
void planes(char *lo, char *hi, const char *in, size_t n) {
  __m128i v[2], w[2];
  size_t i;
  int h;
  for (i = 0; i < n; i += 16) {
    for (h = 0; h < 2; h++) {
      v[h] = _mm_loadu_si128((const __m128i *)(in + 2 * i + 16 * h));
      w[h] = _mm_srli_si128(v[h], 8);
      v[h] = _mm_unpacklo_epi8(v[h], w[h]);
      w[h] = _mm_srli_si128(v[h], 8);
      v[h] = _mm_unpacklo_epi8(v[h], w[h]);
      w[h] = _mm_srli_si128(v[h], 8);
      v[h] = _mm_unpacklo_epi8(v[h], w[h]);
    }
    for (h = 0; h < 1; h++) {
      w[2 * h] = _mm_unpacklo_epi64(v[h], v[h + 1]);
      w[2 * h + 1] = _mm_unpackhi_epi64(v[h], v[h + 1]);
    }
    _mm_storeu_si128((__m128i *)(lo + i), w[0]);
    _mm_storeu_si128((__m128i *)(hi + i), w[1]);
  }
}
