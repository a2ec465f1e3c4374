// Two operations that save one step are more to work out than they gain.
// flags: -msse4.1
// options: --checks=-*,simd-idiom
#include <immintrin.h>

__m128i at_least(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_cmpgt_epi32(a, b), _mm_cmpeq_epi32(a, b)); // twin: return _mm_and_si128(a, _mm_or_si128(_mm_cmpgt_epi32(a, _mm_setzero_si128()), _mm_cmpeq_epi32(a, _mm_setzero_si128())));
}
