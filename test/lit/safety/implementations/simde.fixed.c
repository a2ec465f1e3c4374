// SIMDe's portable testz and its NEON min of doubles differ from x86's.
// flags: -msse4.1 -ffast-math
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/sse4.1.h> // twin: #include <smmintrin.h>
int disjoint(__m128i a, __m128i b) {
  return _mm_movemask_epi8(_mm_cmpeq_epi8(_mm_and_si128(a, b), _mm_setzero_si128())) == 0xffff;
}
__m128d clamp_top(__m128d x, __m128d limit) {
  __m128d m = _mm_cmplt_pd(x, limit);
  return _mm_blendv_pd(limit, x, m);
}
