// The file supplies its own _mm_abs_epi16 for SSE2, so using it is no sign of SSSE3.
// flags: -mssse3
// also: -msse2
#include <emmintrin.h>
#ifdef __SSSE3__
#include <tmmintrin.h>
#else
#define _mm_abs_epi16(v) _mm_max_epi16(v, _mm_sub_epi16(_mm_setzero_si128(), v))
#endif

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  __m128i v = _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
  return _mm_abs_epi16(v);
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  __m128i v = _mm_shuffle_epi32(a, _MM_SHUFFLE(0, 3, 2, 1));
  return _mm_abs_epi16(v);
}
