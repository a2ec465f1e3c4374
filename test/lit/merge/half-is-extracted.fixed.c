// An extract gives the upper half, not a permute and a cast.
// flags: -mavx512f
#include <immintrin.h>

long long f(__m512i counts) {
  const __m256i counts_sum =
      _mm256_add_epi64(_mm512_castsi512_si256(counts), _mm512_extracti64x4_epi64(counts, 1));
  const __m128i counts_sum64 =
      _mm_add_epi64(_mm256_castsi256_si128(counts_sum), _mm256_extracti128_si256(counts_sum, 1));
  return _mm_cvtsi128_si64(
      _mm_add_epi64(counts_sum64, _mm_shuffle_epi32(counts_sum64, _MM_SHUFFLE(3, 2, 3, 2))));
}
