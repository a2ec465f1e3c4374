// An extract gives the upper half, not a permute and a cast.
// flags: -mavx512f
#include <immintrin.h>

long long f(__m512i counts) {
  const __m128i low = _mm_add_epi64(_mm512_extracti32x4_epi32(counts, 0), _mm512_extracti32x4_epi32(counts, 1));
  const __m128i high = _mm_add_epi64(_mm512_extracti32x4_epi32(counts, 2), _mm512_extracti32x4_epi32(counts, 3));
  const __m128i sum = _mm_add_epi64(low, high);
  return _mm_extract_epi64(sum, 0) + _mm_extract_epi64(sum, 1);
}
