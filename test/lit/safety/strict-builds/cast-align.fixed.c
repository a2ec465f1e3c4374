// The code goes through void * to keep -Wcast-align quiet, and the fix casts directly.
// flags: -msse2 -Wcast-align=strict -Wno-unknown-warning-option
#include <emmintrin.h>

static __m128i load_both(const unsigned char *s) {
  return _mm_loadu_si128((const __m128i *)(const void *)s);
}

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  return load_both((const unsigned char *)p + n);
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_shuffle_epi32(a, _MM_SHUFFLE(2, 3, 0, 1));
}
