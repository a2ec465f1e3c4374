// The sum may change its shape, but takes no 512-bit add.
// flags: -march=x86-64-v4
#include <immintrin.h>

long long f(__m512i counts) {
  const __m256i counts_sum =
      _mm256_add_epi64(_mm512_castsi512_si256(counts), _mm512_extracti32x8_epi32(counts, 1));
  const __m128i counts_sum64 =
      _mm_add_epi64(_mm256_castsi256_si128(counts_sum), _mm256_extracti32x4_epi32(counts_sum, 1));
  return _mm_cvtsi128_si64(
      _mm_add_epi64(counts_sum64, _mm_shuffle_epi32(counts_sum64, _MM_SHUFFLE(3, 2, 3, 2))));
}
