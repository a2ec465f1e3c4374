// CLAMP_IN_PLACE only names its argument in this build, and writes it in another.
// flags: -msse2
// also: -msse2 -DCLAMP
#include <emmintrin.h>

#ifdef CLAMP
#define CLAMP_IN_PLACE(v) ((v) = _mm_max_epi16(v, _mm_setzero_si128()))
#else
#define CLAMP_IN_PLACE(v) ((void)(v))
#endif

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  __m128i t = _mm_shuffle_epi32(a, 0xb1);
  CLAMP_IN_PLACE(t);
  return _mm_shuffle_epi32(t, 0x4e);
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  CLAMP_IN_PLACE(a);
  return _mm_shuffle_epi32(a, _MM_SHUFFLE(0, 1, 2, 3));
}
