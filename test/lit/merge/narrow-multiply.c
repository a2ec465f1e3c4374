// flags: -mavx2
#include <immintrin.h>
void plain(__m256i *o, const __m256i *s, int len) {
  __m256i k = _mm256_set1_epi32(255);
  for (int i = 0; i < len; i++) {
    __m256i a = _mm256_srli_epi32(_mm256_loadu_si256(o + i), 24), b = _mm256_srli_epi32(_mm256_loadu_si256(s + i), 24);
    _mm256_storeu_si256(o + i, _mm256_mullo_epi32(a, _mm256_sub_epi32(k, b)));
  }
}
void guarded(__m256i *o, const __m256i *s, int len) {
#if defined(__AVX2__)
  __m256i k = _mm256_set1_epi32(255);
#endif
#if defined(__AVX2__)
  for (int i = 0; i < len; i++) {
    __m256i a = _mm256_srli_epi32(_mm256_loadu_si256(o + i), 24), b = _mm256_srli_epi32(_mm256_loadu_si256(s + i), 24);
    _mm256_storeu_si256(o + i, _mm256_mullo_epi32(a, _mm256_sub_epi32(k, b)));
  }
#endif
}
