// Portable code merges two vectors only to splat lanes that the library can splat directly.
// flags: -march=x86-64
#if defined(__SSE2__)
#include <immintrin.h>
typedef __m128 vec4;
#else
typedef struct { float e[4]; } vec4;
#endif

static inline vec4 vec4_splat_x(vec4 a) {
#if defined(__AVX2__)
  return _mm_broadcastss_ps(a);
#elif defined(__SSE2__)
  return _mm_shuffle_ps(a, a, _MM_SHUFFLE(0, 0, 0, 0));
#else
  return (vec4){{a.e[0], a.e[0], a.e[0], a.e[0]}};
#endif
}

void f(vec4 low, vec4 high, vec4 *bounds) {
  bounds[0] = vec4_splat_x(low);
  bounds[1] = vec4_splat_x(high);
}
