// Dot products of one 4-vector with eight packed 4-vectors a turn.
// flags: -march=x86-64-v3
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

void f(const float *points, float *out, __m256 qx, __m256 qy, __m256 qz, __m256 qw, size_t n) {
  const __m256i every_fourth = _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28);
  for (size_t i = 0; i < n; ++i, points += 32) {
    const __m256 x = _mm256_i32gather_ps(points, every_fourth, 4);
    const __m256 y = _mm256_i32gather_ps(points + 1, every_fourth, 4);
    const __m256 z = _mm256_i32gather_ps(points + 2, every_fourth, 4);
    const __m256 w = _mm256_i32gather_ps(points + 3, every_fourth, 4);
    const __m256 dot = _mm256_fmadd_ps(w, qw, _mm256_fmadd_ps(z, qz, _mm256_fmadd_ps(y, qy, _mm256_mul_ps(x, qx))));
    _mm256_storeu_ps(out + 8 * i, dot);
  }
}
