// This name also stands for AVX-VNNI's instruction, so it allows no vprold.
// flags: -mavx2 -mavxvnni
// twin flags: -mavx512vl -mavx512vnni
#include <immintrin.h>

__m256i rotated_dot(__m256i sum, __m256i a, __m256i b) {
  __m256i dot = _mm256_dpbusd_epi32(sum, a, b);
  return _mm256_or_si256(_mm256_slli_epi32(dot, 7), _mm256_srli_epi32(dot, 25));
}
