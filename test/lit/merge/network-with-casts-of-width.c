// A network that loses a third of its steps may mix inserts with permutes.
// flags: -march=x86-64-v3
#include <immintrin.h>

void f(float *out, __m256 r, __m256 g, __m256 b, __m256 a) {
  __m256 t0 = _mm256_unpacklo_ps(r, b), t1 = _mm256_unpackhi_ps(r, b);
  __m256 t2 = _mm256_unpacklo_ps(g, a), t3 = _mm256_unpackhi_ps(g, a);
  __m256 rb0 = _mm256_permute2f128_ps(t0, t1, 0x20), rb1 = _mm256_permute2f128_ps(t0, t1, 0x31);
  __m256 ga0 = _mm256_permute2f128_ps(t2, t3, 0x20), ga1 = _mm256_permute2f128_ps(t2, t3, 0x31);
  __m256 u0 = _mm256_unpacklo_ps(rb0, ga0), u1 = _mm256_unpackhi_ps(rb0, ga0);
  __m256 u2 = _mm256_unpacklo_ps(rb1, ga1), u3 = _mm256_unpackhi_ps(rb1, ga1);
  _mm256_storeu_ps(out, _mm256_permute2f128_ps(u0, u1, 0x20));
  _mm256_storeu_ps(out + 8, _mm256_permute2f128_ps(u0, u1, 0x31));
  _mm256_storeu_ps(out + 16, _mm256_permute2f128_ps(u2, u3, 0x20));
  _mm256_storeu_ps(out + 24, _mm256_permute2f128_ps(u2, u3, 0x31));
}
