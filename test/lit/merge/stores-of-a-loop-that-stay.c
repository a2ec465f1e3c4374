// flags: -msse2
// As byte-planes-4.c, but a store may change the next address, or the loop does more than store.
#include <emmintrin.h>

void address_in_memory(char **out, long plane, const char *in) {
  __m128i v[4], w[4];
  for (int h = 0; h < 4; h++) {
    __m128i x = _mm_loadu_si128((const __m128i *)in + h);
    x = _mm_shuffle_epi32(x, 0xd8);
    x = _mm_unpacklo_epi8(x, _mm_shuffle_epi32(x, 0xee));
    v[h] = _mm_unpacklo_epi16(x, _mm_shuffle_epi32(x, 0xee));
  }
  w[0] = _mm_unpacklo_epi32(v[0], v[1]); w[1] = _mm_unpackhi_epi32(v[0], v[1]);
  w[2] = _mm_unpacklo_epi32(v[2], v[3]); w[3] = _mm_unpackhi_epi32(v[2], v[3]);
  for (int h = 0; h < 2; h++) {
    _mm_storeu_si128((__m128i *)(*out + 2 * h * plane), _mm_unpacklo_epi64(w[h], w[h + 2])); // twin:     _mm_storeu_si128((__m128i *)((char *)out + 2 * h * plane), _mm_unpacklo_epi64(w[h], w[h + 2]));
    _mm_storeu_si128((__m128i *)(*out + (2 * h + 1) * plane), _mm_unpackhi_epi64(w[h], w[h + 2])); // twin:     _mm_storeu_si128((__m128i *)((char *)out + (2 * h + 1) * plane), _mm_unpackhi_epi64(w[h], w[h + 2]));
  }
}

void another_effect(int *done, char *out, long plane, const char *in) {
  __m128i v[4], w[4];
  for (int h = 0; h < 4; h++) {
    __m128i x = _mm_loadu_si128((const __m128i *)in + h);
    x = _mm_shuffle_epi32(x, 0xd8);
    x = _mm_unpacklo_epi8(x, _mm_shuffle_epi32(x, 0xee));
    v[h] = _mm_unpacklo_epi16(x, _mm_shuffle_epi32(x, 0xee));
  }
  w[0] = _mm_unpacklo_epi32(v[0], v[1]); w[1] = _mm_unpackhi_epi32(v[0], v[1]);
  w[2] = _mm_unpacklo_epi32(v[2], v[3]); w[3] = _mm_unpackhi_epi32(v[2], v[3]);
  for (int h = 0; h < 2; h++) {
    _mm_storeu_si128((__m128i *)(out + 2 * h * plane), _mm_unpacklo_epi64(w[h], w[h + 2]));
    _mm_storeu_si128((__m128i *)(out + (2 * h + 1) * plane), _mm_unpackhi_epi64(w[h], w[h + 2]));
    done[h] = 1; // twin:
  }
}
