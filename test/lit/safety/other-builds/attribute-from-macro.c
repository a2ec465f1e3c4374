// Each line that a macro qualifies means something else in the other build.
// flags: -mssse3
#include <tmmintrin.h>
#ifdef OTHER
#define WEAK __attribute__((weak))
#define SHARED volatile
#define KEPT static
#else
#define WEAK
#define SHARED
#define KEPT
#endif

WEAK // twin:
const unsigned char order[16] = {12, 13, 14, 15, 8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3};
__m128i weak(__m128i a) { return _mm_shuffle_epi8(a, _mm_loadu_si128((const __m128i *)order)); }

__m128i shared(__m128i a) {
  SHARED __m128i t; // twin: __m128i t;
  t = _mm_shuffle_epi32(a, 0x1b);
  return _mm_shuffle_epi32(t, 0x4e);
}

__m128i kept(__m128i a, int n) {
  KEPT __m128i t; // twin: __m128i t;
  if (n)
    return t;
  t = _mm_shuffle_epi32(a, 0x1b);
  return _mm_shuffle_epi32(t, 0x4e);
}
