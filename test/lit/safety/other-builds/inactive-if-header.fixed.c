// In another build the statement after the #endif is the body of an `if`.
// flags: -msse2
// also: -msse2 -DODD_ROWS_ONLY
#include <emmintrin.h>

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  __m128i t = a;
#ifdef ODD_ROWS_ONLY
  if (n & 1)
#endif
    t = _mm_shuffle_epi32(t, 0x1b);
  return _mm_shuffle_epi32(t, 0x1b);
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  __m128i t = a;
#ifdef ODD_ROWS_ONLY
  if (n & 1)
    p[0] = b;
#endif
  return t;
}
