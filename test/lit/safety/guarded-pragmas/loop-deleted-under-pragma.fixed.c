// The emptied loop is deleted, and the pragma that only GCC sees is left without one.
// flags: -msse2
#include <emmintrin.h>

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC unroll 4
#endif
  for (int i = 0; i < 4; i++)
    a = _mm_shuffle_epi32(a, 0x39);
  return _mm_add_epi32(a, b);
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_add_epi32(a, b);
}
