// flags: -mavx2
#include <immintrin.h>
inline __m128 flip4(__m128 v) { return _mm_shuffle_ps(v, v, 0x1b); }
#ifdef __AVX2__
inline __m256 flip8(__m256 v) {
  return _mm256_permute_ps(_mm256_permute2f128_ps(v, v, 0x01),
                           _MM_SHUFFLE(0, 1, 2, 3));
}
#endif
