// With -funsigned-char, GCC 12.2 folds _mm_blendv_epi8 to its first operand; and/andnot/or was right.
// flags: -msse4.1 -funsigned-char
#include <smmintrin.h>

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  __m128i m = _mm_cmpgt_epi16(p[0], p[1]);
  return _mm_or_si128(_mm_and_si128(m, a), _mm_andnot_si128(m, b));
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_max_epi16(a, b);
}
