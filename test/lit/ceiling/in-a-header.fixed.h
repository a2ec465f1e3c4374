// In a header the flags add nothing. A use, a name, a guard or a literal
// attribute does.
// flags: -mavx2
#ifndef IN_A_HEADER_AVX2_H
#define IN_A_HEADER_AVX2_H
#include <immintrin.h>

__m128i plain(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
}
__m128i named_ssse3(__m128i a, __m128i b) {
  return _mm_alignr_epi8(b, a, 6);
}
__m128i uses_it(__m128i a, __m128i b) {
  b = _mm_abs_epi8(b);
  return _mm_alignr_epi8(b, a, 6);
}
__m128i uses_it_if_there(__m128i a, __m128i b) {
#ifdef __SSSE3__
  b = _mm_abs_epi8(b);
#endif
  return _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
}

#ifdef __SSSE3__
#define MAGNITUDE(x) _mm_abs_epi8(x)
__m128i guarded(__m128i a, __m128i b) {
  return _mm_alignr_epi8(b, a, 6);
}
#else
#define MAGNITUDE(x) (x)
#endif
__m128i uses_it_through_a_macro(__m128i a, __m128i b) {
  b = MAGNITUDE(b);
  return _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
}

#if defined(__SSSE3__) || defined(__x86_64__)
__m128i loosely_guarded(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
}
#endif

__attribute__((target("ssse3")))
__m128i literal_attribute(__m128i a, __m128i b) {
  return _mm_alignr_epi8(b, a, 6);
}
#define BEST "ssse3"
__attribute__((target(BEST)))
__m128i attribute_from_a_macro(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_srli_si128(a, 6), _mm_slli_si128(b, 10));
}
#endif
