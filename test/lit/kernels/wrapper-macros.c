// A switch of the project's own chooses how a wrapper's macro is spelt.
// flags: -march=x86-64-v3
#include <immintrin.h>

#if defined(__AVX__) && defined(PREFER_PERMUTES)
#define PERMUTE(v, order) _mm_permute_ps(v, order)
#define BROKEN(v, order) _mm_permute_ps(v, (order) ^ 1)
#else
#define PERMUTE(v, order) _mm_shuffle_ps(v, v, order)
#define BROKEN(v, order) _mm_shuffle_ps(v, v, order)
#endif

static inline __m128 reverse(__m128 v) { return PERMUTE(v, 0x1b); }
static inline __m128 reverse_or_not(__m128 v) { return BROKEN(v, 0x1b); }

__m128 same(__m128 v, __m128 w) {
  const __m128 r = reverse(v);
  return _mm_mul_ps(_mm_shuffle_ps(r, r, 0x1b), w);
}

__m128 different(__m128 v, __m128 w) {
  const __m128 r = reverse_or_not(v);
  return _mm_mul_ps(_mm_shuffle_ps(r, r, 0x1b), w);
}
