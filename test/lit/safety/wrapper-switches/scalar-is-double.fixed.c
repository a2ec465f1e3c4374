// A switch with SCALAR in its name is taken for another processor, so its branch is never parsed.
// flags: -msse2
// also: -DSCALAR_IS_DOUBLE
#include <emmintrin.h>

static inline __m128i splat_first(__m128i v) {
#ifdef SCALAR_IS_DOUBLE
  return _mm_shuffle_epi32(v, _MM_SHUFFLE(1, 0, 1, 0));
#else
  return _mm_shuffle_epi32(v, _MM_SHUFFLE(0, 0, 0, 0));
#endif
}

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  return splat_first(_mm_shuffle_epi32(a, _MM_SHUFFLE(1, 0, 3, 2)));
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_shuffle_epi32(a, _MM_SHUFFLE(3, 2, 3, 2));
}
