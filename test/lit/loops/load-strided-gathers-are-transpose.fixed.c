// Dot products of one 4-vector with eight packed 4-vectors a turn.
// flags: -march=x86-64-v3
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

void f(const float *points, float *out, __m256 qx, __m256 qy, __m256 qz, __m256 qw, size_t n) {
  for (size_t i = 0; i < n; ++i, points += 32) {
    const __m256 points_loaded = _mm256_loadu_ps(points);
    const __m256 points_loaded2 = _mm256_loadu_ps(points + 16);
    const __m256 points_loaded3 = _mm256_loadu_ps(points + 8);
    const __m256 points_loaded4 = _mm256_loadu_ps(points + 24);
    const __m256 points_hi = _mm256_permute2f128_ps(points_loaded, points_loaded2, 0x31);
    const __m256 x_hi = _mm256_permute2f128_ps(points_loaded3, points_loaded4, 0x31);
    const __m256 points_lo = _mm256_insertf128_ps(points_loaded, _mm256_castps256_ps128(points_loaded2), 1);
    const __m256 x_lo = _mm256_insertf128_ps(points_loaded3, _mm256_castps256_ps128(points_loaded4), 1);
    const __m256 x_lo32 = _mm256_unpacklo_ps(points_hi, x_hi);
    const __m256 points_hi32 = _mm256_unpackhi_ps(points_hi, x_hi);
    const __m256 points_lo32 = _mm256_unpacklo_ps(points_lo, x_lo);
    const __m256 z_hi = _mm256_unpackhi_ps(points_lo, x_lo);
    const __m256 x = _mm256_unpacklo_ps(points_lo32, x_lo32);
    const __m256 y = _mm256_unpackhi_ps(points_lo32, x_lo32);
    const __m256 z = _mm256_unpacklo_ps(z_hi, points_hi32);
    const __m256 w = _mm256_unpackhi_ps(z_hi, points_hi32);
    const __m256 dot = _mm256_fmadd_ps(w, qw, _mm256_fmadd_ps(z, qz, _mm256_fmadd_ps(y, qy, _mm256_mul_ps(x, qx))));
    _mm256_storeu_ps(out + 8 * i, dot);
  }
}
