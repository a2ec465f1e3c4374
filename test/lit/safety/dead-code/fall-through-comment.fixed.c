// The comment that GCC reads for -Wimplicit-fallthrough goes with the deleted statement.
// flags: -msse2
#include <emmintrin.h>

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  switch (n) {
  case 1:
    p[0] = a;
    /* fall through */
  case 2:
    p[1] = b;
  }
  return b;
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_shuffle_epi32(a, _MM_SHUFFLE(2, 3, 0, 1));
}
