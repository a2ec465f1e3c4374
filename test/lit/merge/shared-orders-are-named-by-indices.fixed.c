// No one use is a name for a table that several share.
// flags: -march=skylake-avx512
#include <immintrin.h>

void spread(const __m256i *in, __m512i *out, int n) {
  const __m512i order_0022 = _mm512_set4_epi32(2, 2, 0, 0);
  const __m512i order_1133 = _mm512_set4_epi32(3, 3, 1, 1);
  for (int i = 0; i < n; ++i) {
    const __m512i top_even = _mm512_permutexvar_epi32(order_0022, _mm512_castsi256_si512(in[2 * i]));
    const __m512i top_odd = _mm512_permutexvar_epi32(order_1133, _mm512_castsi256_si512(in[2 * i]));
    const __m512i next_even = _mm512_permutexvar_epi32(order_0022, _mm512_castsi256_si512(in[2 * i + 1]));
    const __m512i next_odd = _mm512_permutexvar_epi32(order_1133, _mm512_castsi256_si512(in[2 * i + 1]));
    out[i] = _mm512_add_epi32(_mm512_madd_epi16(top_even, next_odd), _mm512_mullo_epi16(top_odd, next_even));
  }
}
