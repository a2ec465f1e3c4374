// The function is written in C89, and the loop that the fix writes declares its counter.
// flags: -msse2
// also: -std=gnu89
#include <emmintrin.h>

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  __m128i t[4];
  int i;
  for (i = 0; i < 4; i++)
    t[i] = _mm_add_epi32(p[i], a);
  p[0] = _mm_shuffle_epi32(t[0], _MM_SHUFFLE(2, 3, 0, 1));
  p[1] = _mm_shuffle_epi32(t[1], _MM_SHUFFLE(2, 3, 0, 1));
  p[2] = _mm_shuffle_epi32(t[2], _MM_SHUFFLE(2, 3, 0, 1));
  p[3] = _mm_shuffle_epi32(t[3], _MM_SHUFFLE(2, 3, 0, 1));
  return a;
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_shuffle_epi32(a, _MM_SHUFFLE(2, 3, 0, 1));
}
