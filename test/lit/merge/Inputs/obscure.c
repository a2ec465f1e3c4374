// flags: -mavx2
#include <immintrin.h>
__m256i keep_if_zero(__m256i v, char flag) {
  return _mm256_and_si256(v, _mm256_cmpeq_epi32(_mm256_set1_epi8(flag), _mm256_setzero_si256()));
}
__m256i both_equal(__m256i a, __m256i b, __m256i c, __m256i d) {
  const __m256i one = _mm256_set1_epi16(1);
  return _mm256_and_si256(_mm256_and_si256(one, _mm256_cmpeq_epi16(a, b)), _mm256_and_si256(one, _mm256_cmpeq_epi16(c, d)));
}
