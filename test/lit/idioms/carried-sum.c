// Each turn would wait five cycles for the last one's sum, in place of one.
// flags: -march=icelake-server
#include <immintrin.h>

__m256i dot(const __m256i *a, const __m256i *b, __m256i *out, __m256i sum, int n) {
  for (int i = 0; i < n; ++i)
    sum = _mm256_add_epi32(sum, _mm256_madd_epi16(a[i], b[i])); // twin: out[i] = _mm256_add_epi32(sum, _mm256_madd_epi16(a[i], b[i]));
  return sum;
}
