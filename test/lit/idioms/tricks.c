// Two operations that save one step are more to work out than they gain.
// flags: -msse4.1
// options: --checks=-*,simd-idiom
#include <immintrin.h>

__m128i at_least(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_cmpgt_epi32(a, b), _mm_cmpeq_epi32(a, b)); // twin: return _mm_and_si128(a, _mm_or_si128(_mm_cmpgt_epi32(a, _mm_setzero_si128()), _mm_cmpeq_epi32(a, _mm_setzero_si128())));
}

// The new step would have to run before v changes, under a name of its own.
__m128i sign_bits(__m128i v, __m128i *halved) {
  __m128i negative = _mm_cmpgt_epi8(_mm_setzero_si128(), v);
  v = _mm_srli_epi16(v, 1); // twin:
  *halved = v;
  return _mm_and_si128(negative, _mm_set1_epi8(-128));
}
