// A name caps what the flags allow, in any style. Other words do not.
// flags: -mavx2
#include <immintrin.h>

__m128i window_sse2(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
}
__m128i WindowSSE3Kernel(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
}
__m128i sse_4x4_sse2(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
}
__m128i window_no_ssse3(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
}
__m128i window_sse4_1(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
}
__m128i passes_assert(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
}
__m128i fma_window(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
}
namespace sse2 {
__m128i window(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
}
}
