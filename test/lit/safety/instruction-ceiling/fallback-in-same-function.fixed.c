// The function has an SSE2 fallback, so its steps outside the #if must build for SSE2.
// flags: -mssse3
// also: -msse2
#include <emmintrin.h>
#ifdef __SSSE3__
#include <tmmintrin.h>
#endif

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  __m128i v = _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
#ifdef __SSSE3__
  return _mm_abs_epi16(v);
#else
  return _mm_max_epi16(v, _mm_sub_epi16(_mm_setzero_si128(), v));
#endif
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
#ifdef __SSSE3__
  __m128i v = _mm_alignr_epi8(b, a, 6);
  return _mm_abs_epi16(v);
#else
  __m128i v = _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
  return _mm_max_epi16(v, _mm_sub_epi16(_mm_setzero_si128(), v));
#endif
}
