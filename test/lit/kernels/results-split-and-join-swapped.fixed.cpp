// Helpers with reference results split complex numbers and join them again with the parts exchanged.
// flags: -march=x86-64-v3
#include <immintrin.h>

void f(const float *in, float *out, size_t blocks) {
  for (size_t i = 0; i < blocks; i++) {
    __m256 a = _mm256_loadu_ps(in + 16 * i), b = _mm256_loadu_ps(in + 16 * i + 8);
    a = _mm256_permute_ps(a, _MM_SHUFFLE(2, 3, 0, 1));
    b = _mm256_permute_ps(b, _MM_SHUFFLE(2, 3, 0, 1));
    _mm256_storeu_ps(out + 16 * i, a);
    _mm256_storeu_ps(out + 16 * i + 8, b);
  }
}
