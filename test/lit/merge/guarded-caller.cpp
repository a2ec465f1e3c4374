// flags: -mavx2
#include <immintrin.h>
inline __m128 flip4(__m128 v) { return _mm_shuffle_ps(v, v, 0x1b); }
#ifdef __AVX2__
inline __m256 flip8(__m256 v) {
  const __m128 a = flip4(_mm256_castps256_ps128(v));
  const __m128 b = flip4(_mm256_extractf128_ps(v, 1));
  return _mm256_insertf128_ps(_mm256_castps128_ps256(b), a, 1);
}
#endif
