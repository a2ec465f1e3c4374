// flags: -msse2
#include <emmintrin.h>

__m128i f(__m128i a, __m128i b, __m128i taps) {
  __m128i pairs;

  // Bytes become words.
  a = _mm_unpacklo_epi8(a, _mm_setzero_si128());
  b = _mm_unpacklo_epi8(b, _mm_setzero_si128());

  // Two of each in turn.
  pairs = _mm_unpacklo_epi32(a, b);
  return _mm_madd_epi16(pairs, taps);
}
