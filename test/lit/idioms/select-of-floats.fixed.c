// A select takes the blend of its own type, which needs no casts.
// flags: -mavx2
#include <immintrin.h>

__m256 floats(__m256 n, __m256 a, __m256 b) {
  const __m256 big = _mm256_cmp_ps(n, _mm256_set1_ps(126), _CMP_GT_OQ);
  return _mm256_blendv_ps(b, a, big);
}

__m256i integers(__m256i n, __m256i a, __m256i b) {
  const __m256i big = _mm256_cmpgt_epi32(n, _mm256_set1_epi32(126));
  return _mm256_blendv_epi8(b, a, big);
}
