// flags: -mavx2
// Array elements, indexed by the loop counter, carry the chain.
#include <immintrin.h>

void f(const __m256i *in, __m256i *out) {
  __m256i x[4];
  const __m256i x_order = _mm256_setr_epi8(
      14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1,
      14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1);
  for (int k = 0; k < 4; k++) {
    x[k] = _mm256_loadu_si256(in + k);
    x[k] = _mm256_shuffle_epi8(x[k], x_order);
  }
  for (int k = 0; k < 4; k++)
    _mm256_storeu_si256(out + 3 - k, x[k]);
}
