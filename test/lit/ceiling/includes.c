// Only what is declared by then can be called, even under --isa.
// flags: -mavx2
// options: --isa=avx2
#include <emmintrin.h>

__m128i before(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
}
#include <tmmintrin.h>
__m128i after(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
}
