// -march=native says nothing of other machines, and its CPU is not priced.
// flags: -march=native
// CHECK: on skylake and znver3
#include <immintrin.h>

__m128i plain(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
}
__m128i named_ssse3(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
}
