// flags: -mavx2
#include <immintrin.h>

static inline void windows(__m256i s, __m256i *out) {
  const __m256i near = _mm256_setr_epi8(0, 1, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7, 6, 7, 8, 9,
                                        0, 1, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7, 6, 7, 8, 9);
  const __m256i far = _mm256_setr_epi8(4, 5, 6, 7, 6, 7, 8, 9, 8, 9, 10, 11, 10, 11, 12, 13,
                                       4, 5, 6, 7, 6, 7, 8, 9, 8, 9, 10, 11, 10, 11, 12, 13);
  out[0] = _mm256_shuffle_epi8(s, near);
  out[1] = _mm256_shuffle_epi8(s, far);
}

void f(__m256i a, __m256i b, __m256i *x) {
  __m256i w[4];
  windows(a, w);
  windows(b, w + 2);
  x[0] = _mm256_permute2x128_si256(w[0], w[2], 0x20);
  x[1] = _mm256_permute2x128_si256(w[1], w[3], 0x20);
}
