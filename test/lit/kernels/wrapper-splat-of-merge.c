// Portable code merges two vectors only to splat lanes that the library can splat directly.
// flags: -march=x86-64
#if defined(__SSE2__)
#include <immintrin.h>
typedef __m128 vec4;
#else
typedef struct { float e[4]; } vec4;
#endif

static inline vec4 vec4_merge_xy(vec4 a, vec4 b) {
#if defined(__SSE2__)
  return _mm_unpacklo_ps(a, b);
#else
  return (vec4){{a.e[0], b.e[0], a.e[1], b.e[1]}};
#endif
}

static inline vec4 vec4_splat_x(vec4 a) {
#if defined(__AVX2__)
  return _mm_broadcastss_ps(a);
#elif defined(__SSE2__)
  return _mm_shuffle_ps(a, a, _MM_SHUFFLE(0, 0, 0, 0));
#else
  return (vec4){{a.e[0], a.e[0], a.e[0], a.e[0]}};
#endif
}

static inline vec4 vec4_splat_y(vec4 a) {
#if defined(__AVX__)
  return _mm_permute_ps(a, _MM_SHUFFLE(1, 1, 1, 1));
#elif defined(__SSE2__)
  return _mm_shuffle_ps(a, a, _MM_SHUFFLE(1, 1, 1, 1));
#else
  return (vec4){{a.e[1], a.e[1], a.e[1], a.e[1]}};
#endif
}

void f(vec4 low, vec4 high, vec4 *bounds) {
  const vec4 range = vec4_merge_xy(low, high);
  bounds[0] = vec4_splat_x(range);
  bounds[1] = vec4_splat_y(range);
}
