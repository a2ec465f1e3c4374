// Helpers with reference results split complex numbers and join them again with the parts exchanged.
// flags: -march=x86-64-v3
#include <immintrin.h>

static inline void split(__m256 a, __m256 b, __m256 &re, __m256 &im) {
  re = _mm256_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0));
  im = _mm256_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1));
}

static inline void join(__m256 re, __m256 im, __m256 &a, __m256 &b) {
  a = _mm256_unpacklo_ps(re, im);
  b = _mm256_unpackhi_ps(re, im);
}

void f(const float *in, float *out, size_t blocks) {
  for (size_t i = 0; i < blocks; i++) {
    __m256 a = _mm256_loadu_ps(in + 16 * i), b = _mm256_loadu_ps(in + 16 * i + 8);
    __m256 re, im;
    split(a, b, re, im);
    join(im, re, a, b);
    _mm256_storeu_ps(out + 16 * i, a);
    _mm256_storeu_ps(out + 16 * i + 8, b);
  }
}
