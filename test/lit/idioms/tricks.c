// A trick that saves one step may be more to work out than it gains.
// flags: -msse4.1
// options: --checks=-*,simd-idiom
#include <immintrin.h>

// The new step would have to run before v changes, under a name of its own.
__m128i sign_bits(__m128i v, __m128i *halved) {
  __m128i negative = _mm_cmpgt_epi8(_mm_setzero_si128(), v);
  v = _mm_srli_epi16(v, 1); // twin:
  *halved = v;
  return _mm_and_si128(negative, _mm_set1_epi8(-128));
}
