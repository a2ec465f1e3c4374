// 32-bit x86 and a switch that starts with SSE_ can both be built with the caller.
// flags: -msse2
#include <emmintrin.h>

static inline __m128i narrow(__m128i v) {
#ifdef __i386__
  return _mm_shuffle_epi32(v, 0x44);
#else
  return _mm_shuffle_epi32(v, 0);
#endif
}
__m128i f(__m128i a) { return narrow(_mm_shuffle_epi32(a, 0x4e)); }

static inline __m128i slow(__m128i v) {
#ifdef SSE_PAIRS
  return _mm_shuffle_epi32(v, 0x44); // twin: return _mm_shuffle_epi32(v, 0);
#else
  return _mm_shuffle_epi32(v, 0);
#endif
}
__m128i g(__m128i a) { return slow(_mm_shuffle_epi32(a, 0x4e)); }
