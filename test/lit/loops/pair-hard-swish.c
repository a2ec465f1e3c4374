// Adds a bias to eight activations a turn and applies the hard-swish function.
// flags: -march=x86-64-v3
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

void f(const float *input, const float *bias, float *output, size_t batches) {
  const __m128 sixth = _mm_set1_ps(0x1.555556p-3f), half = _mm_set1_ps(0.5f);
  const __m128 one = _mm_set1_ps(1.0f), zero = _mm_setzero_ps();
  for (; batches != 0; batches--) {
    const __m128 x0123 = _mm_add_ps(_mm_loadu_ps(input), _mm_loadu_ps(bias));
    const __m128 x4567 = _mm_add_ps(_mm_loadu_ps(input + 4), _mm_loadu_ps(bias + 4));
    input += 8;
    bias += 8;

    __m128 gate0123 = _mm_fmadd_ps(x0123, sixth, half);
    __m128 gate4567 = _mm_fmadd_ps(x4567, sixth, half);
    gate0123 = _mm_min_ps(_mm_max_ps(gate0123, zero), one);
    gate4567 = _mm_min_ps(_mm_max_ps(gate4567, zero), one);

    _mm_storeu_ps(output, _mm_mul_ps(gate0123, x0123));
    _mm_storeu_ps(output + 4, _mm_mul_ps(gate4567, x4567));
    output += 8;
  }
}
