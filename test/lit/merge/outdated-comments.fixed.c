// A comment goes with the kind of step that it explains, and stays otherwise.
// flags: -march=x86-64-v2
#include <immintrin.h>

__m128i outdated(__m128i a, __m128i k) {
  const __m128i spread = _mm_shuffle_epi32(a, _MM_SHUFFLE(1, 1, 1, 1));
  return _mm_add_epi32(spread, k);
}

__m128i still_true(__m128i a, __m128i k) {
  // Unpack the second word with the weights.
  const __m128i spread = _mm_shuffle_epi32(a, _MM_SHUFFLE(1, 1, 1, 1));
  return _mm_unpacklo_epi16(_mm_add_epi32(spread, k), k);
}

__m128i joined_again(__m128i flags, __m128i value) {
  const __m128i zero = _mm_setzero_si128();
  value = _mm_andnot_si128(_mm_srli_si128(flags, 6), value);
  return _mm_max_epi16(value, zero);
}

__m128i comments_in_a_column(__m128i a, __m128i b) {
  a = _mm_shuffle_epi32(a, _MM_SHUFFLE(1, 0, 3, 2));    // swapped
  b = _mm_add_epi32(a, b);                              // summed
  return b;
}
