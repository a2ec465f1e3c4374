// TO_NATIVE does nothing in this build, and swaps bytes in another.
// flags: -mssse3
// also: -mssse3 -DBIG_ENDIAN_DATA
#include <tmmintrin.h>

#ifdef BIG_ENDIAN_DATA
#define TO_NATIVE(v) _mm_or_si128(_mm_slli_epi16(v, 8), _mm_srli_epi16(v, 8))
#else
#define TO_NATIVE(v) (v)
#endif

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  __m128i t = _mm_shuffle_epi32(a, 0x1b);
  t = TO_NATIVE(t);
  return _mm_shuffle_epi32(t, 0x1b);
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  a = TO_NATIVE(a);
  return a;
}
