// flags: -msse2
// Split 16-bit words into a plane of low bytes and a plane of high bytes.
#include <emmintrin.h>
#include <stddef.h>
void planes(char *out, size_t plane, const char *in, size_t n) {
  __m128i v[2], w[2];
  size_t i;
  int h;
  for (i = 0; i < n; i += 16) {
    for (h = 0; h < 2; h++) {
      v[h] = _mm_loadu_si128((const __m128i *)(in + 2 * i + 16 * h));
      w[h] = _mm_shuffle_epi32(v[h], 0xee);
      v[h] = _mm_unpacklo_epi8(v[h], w[h]);
      w[h] = _mm_shuffle_epi32(v[h], 0xee);
      v[h] = _mm_unpacklo_epi8(v[h], w[h]);
      v[h] = _mm_shuffle_epi32(v[h], 0xb1);
      v[h] = _mm_shufflelo_epi16(v[h], 0x4e);
      v[h] = _mm_shufflehi_epi16(v[h], 0x4e);
      w[h] = _mm_shuffle_epi32(v[h], 0x4e);
      v[h] = _mm_unpacklo_epi8(v[h], w[h]);
    }
    for (h = 0; h < 1; h++) {
      w[h * 2] = _mm_unpacklo_epi64(v[h], v[h + 1]);
      w[h * 2 + 1] = _mm_unpackhi_epi64(v[h], v[h + 1]);
    }
    for (h = 0; h < 2; h++)
      _mm_storeu_si128((__m128i *)(out + i + h * plane), w[h]);
  }
}
