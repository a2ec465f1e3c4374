// Macros that name one level are only ever set together, so the first branch is never tried.
// flags: -mssse3
// also: -mssse3 -DHAVE_SSSE3
#include <tmmintrin.h>

// Reverses x, y and z. Lane 3 is padding.
static inline __m128i zyx(__m128i v) {
#if defined(HAVE_SSSE3) && !defined(SLOW_SSSE3)
  return _mm_shuffle_epi8(v, _mm_setr_epi8(8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3, -1, -1, -1, -1));
#else
  return _mm_shuffle_epi32(v, _MM_SHUFFLE(3, 0, 1, 2));
#endif
}

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_shuffle_epi32(zyx(a), _MM_SHUFFLE(1, 0, 3, 2));
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_shuffle_epi32(a, _MM_SHUFFLE(2, 3, 0, 1));
}
