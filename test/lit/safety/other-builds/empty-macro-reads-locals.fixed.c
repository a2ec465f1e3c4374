// TRACE() is empty in this build, and reads the two temporaries in another.
// flags: -mssse3
// also: -mssse3 -DTRACING
#include <tmmintrin.h>

#ifdef TRACING
#define TRACE() (p[0] = lo, p[1] = hi)
#else
#define TRACE() ((void)0)
#endif
#define NEVER_TRACE() ((void)0)

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  __m128i lo = _mm_srli_si128(a, 6);
  __m128i hi = _mm_slli_si128(b, 10);
  TRACE();
  return _mm_or_si128(lo, hi);
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  NEVER_TRACE();
  return _mm_alignr_epi8(b, a, 6);
}
