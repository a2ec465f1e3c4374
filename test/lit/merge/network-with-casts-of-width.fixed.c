// A network that loses a third of its steps may mix inserts with permutes.
// flags: -march=x86-64-v3
#include <immintrin.h>

void f(float *out, __m256 r, __m256 g, __m256 b, __m256 a) {
  __m256 t0 = _mm256_unpacklo_ps(r, b), t1 = _mm256_unpackhi_ps(r, b);
  __m256 t2 = _mm256_unpacklo_ps(g, a), t3 = _mm256_unpackhi_ps(g, a);
  const __m256 t02_lo = _mm256_unpacklo_ps(t0, t2);
  const __m256 t02_hi = _mm256_unpackhi_ps(t0, t2);
  const __m256 t13_lo = _mm256_unpacklo_ps(t1, t3);
  const __m256 t13_hi = _mm256_unpackhi_ps(t1, t3);
  _mm256_storeu_ps(out, _mm256_insertf128_ps(t02_lo, _mm256_castps256_ps128(t02_hi), 1));
  _mm256_storeu_ps(out + 8, _mm256_insertf128_ps(t13_lo, _mm256_castps256_ps128(t13_hi), 1));
  _mm256_storeu_ps(out + 16, _mm256_permute2f128_ps(t02_lo, t02_hi, 0x31));
  _mm256_storeu_ps(out + 24, _mm256_permute2f128_ps(t13_lo, t13_hi, 0x31));
}
