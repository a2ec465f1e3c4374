// flags: -msse2
#include <emmintrin.h>

__m128i f(__m128i a, __m128i b, __m128i taps) {
  __m128i pairs;

  // Two of each in turn.
  // Bytes become words.
  pairs = _mm_unpacklo_epi8(_mm_unpacklo_epi16(a, b), _mm_setzero_si128());
  return _mm_madd_epi16(pairs, taps);
}
