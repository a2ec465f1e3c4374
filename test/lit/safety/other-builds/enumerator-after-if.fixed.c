// CHANNELS counts an enumerator that only another build has.
// flags: -mssse3
// also: -mssse3 -DWITH_ALPHA
#include <tmmintrin.h>

enum {
  RED, GREEN, BLUE,
#ifdef WITH_ALPHA
  ALPHA,
#endif
  CHANNELS
};
enum { LUMA, BLUE_CHROMA, RED_CHROMA, PLANES };

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_or_si128(_mm_srli_si128(a, CHANNELS), _mm_slli_si128(b, 16 - CHANNELS));
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_alignr_epi8(b, a, 3);
}
