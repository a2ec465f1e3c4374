// An attribute or a pragma raises the level of its functions alone.
#include <immintrin.h>

__attribute__((target("avx2")))
__m128i by_attribute(__m128i a, __m128i b) {
  return _mm_alignr_epi8(b, a, 6);
}

#pragma GCC push_options
#pragma GCC target("ssse3")
__m128i by_pragma(__m128i a, __m128i b) {
  return _mm_alignr_epi8(b, a, 6);
}
#pragma GCC pop_options

__m128i after_the_pragma(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
}
__m128i only_named_ssse3(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
}
