// flags: -mavx2
// Both the sum and its copy from the last pass are read only for their totals.
#include <immintrin.h>
static inline int total(__m256i v) {
  __m128i s = _mm_add_epi32(_mm256_extracti128_si256(v, 1), _mm256_castsi256_si128(v));
  s = _mm_add_epi32(s, _mm_unpackhi_epi64(s, s));
  return _mm_cvtsi128_si32(_mm_add_epi32(s, _mm_shuffle_epi32(s, 1)));
}
int sums(const __m256i *in, int n, int *of_sums) {
  __m256i sum = _mm256_setzero_si256(), last = sum, second = sum;
  for (int i = 0; i < n; i++) {
    sum = _mm256_add_epi32(sum, _mm256_sad_epu8(in[i], _mm256_setzero_si256()));
    second = _mm256_add_epi32(second, last);
    last = sum;
  }
  *of_sums = total(second);
  return total(sum);
}

// Here a lane of what the copy feeds is seen.
int lanes(const __m256i *in, int n, __m256i *of_sums) {
  __m256i sum = _mm256_setzero_si256(), last = sum, second = sum;
  for (int i = 0; i < n; i++) {
    const __m256i pairs = _mm256_maddubs_epi16(in[i], _mm256_set1_epi8(1));
    sum = _mm256_add_epi32(_mm256_madd_epi16(pairs, _mm256_set1_epi16(1)), sum);
    second = _mm256_add_epi32(second, last);
    last = sum;
  }
  *of_sums = second;
  return total(sum);
}
