// The sum may change its shape, but takes no 512-bit add.
// flags: -march=x86-64-v4
#include <immintrin.h>

long long f(__m512i counts) {
  const __m128i low = _mm_add_epi64(_mm512_extracti32x4_epi32(counts, 0), _mm512_extracti32x4_epi32(counts, 1));
  const __m128i high = _mm_add_epi64(_mm512_extracti32x4_epi32(counts, 2), _mm512_extracti32x4_epi32(counts, 3));
  const __m128i sum = _mm_add_epi64(low, high);
  return _mm_cvtsi128_si64(_mm_add_epi64(sum, _mm_unpackhi_epi64(sum, sum)));
}
