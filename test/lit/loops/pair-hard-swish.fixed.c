// Adds a bias to eight activations a turn and applies the hard-swish function.
// flags: -march=x86-64-v3
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

void f(const float *input, const float *bias, float *output, size_t batches) {
  const __m256 sixth = _mm256_set1_ps(0.16666667f);
  const __m256 half = _mm256_set1_ps(0.5f);
  const __m256 zero = _mm256_setzero_ps();
  const __m256 one = _mm256_set1_ps(1.0f);
  for (; batches != 0; batches--) {
    const __m256 x01234567 =
        _mm256_add_ps(_mm256_loadu_ps(input), _mm256_loadu_ps(bias));
    const __m256 gate01234567 = _mm256_fmadd_ps(x01234567, sixth, half);
    const __m256 gate01234567_min =
        _mm256_min_ps(_mm256_max_ps(gate01234567, zero), one);
    input += 8;
    bias += 8;

    _mm256_storeu_ps(output, _mm256_mul_ps(gate01234567_min, x01234567));
    output += 8;
  }
}
