// No idiom brings an extension that the build lacks.
// flags: -march=skylake-avx512
// twin flags: -mavx512vnni
#include <immintrin.h>

__m256i accumulate(__m256i sum, __m256i a, __m256i b) {
  return _mm256_add_epi32(sum, _mm256_madd_epi16(a, b));
}
