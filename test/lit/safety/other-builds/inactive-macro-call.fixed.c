// The inactive code writes t through a macro, without naming it.
// flags: -msse2
// also: -msse2 -DEXTRA_ROUND
#include <emmintrin.h>

#ifdef EXTRA_ROUND
#define ROUND() t = _mm_add_epi32(t, b)
#endif

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  __m128i t = _mm_shuffle_epi32(a, 0x1b);
#ifdef EXTRA_ROUND
  ROUND();
#endif
  return _mm_shuffle_epi32(t, 0x1b);
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  __m128i t = a;
#ifdef EXTRA_ROUND
  ROUND();
#endif
  return t;
}
