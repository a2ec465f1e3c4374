// No one use is a name for a table that several share.
// flags: -march=skylake-avx512
#include <immintrin.h>

void spread(const __m256i *in, __m512i *out, int n) {
  for (int i = 0; i < n; ++i) {
    const __m256i top = _mm256_permute2x128_si256(in[2 * i], in[2 * i], 0);
    const __m512i tops = _mm512_inserti32x8(_mm512_castsi256_si512(top), top, 1);
    const __m512i top_even = _mm512_shuffle_epi32(tops, _MM_PERM_CCAA);
    const __m512i top_odd = _mm512_shuffle_epi32(tops, _MM_PERM_DDBB);
    const __m256i next = _mm256_permute2x128_si256(in[2 * i + 1], in[2 * i + 1], 0);
    const __m512i nexts = _mm512_inserti32x8(_mm512_castsi256_si512(next), next, 1);
    const __m512i next_even = _mm512_shuffle_epi32(nexts, _MM_PERM_CCAA);
    const __m512i next_odd = _mm512_shuffle_epi32(nexts, _MM_PERM_DDBB);
    out[i] = _mm512_add_epi32(_mm512_madd_epi16(top_even, next_odd), _mm512_mullo_epi16(top_odd, next_even));
  }
}
