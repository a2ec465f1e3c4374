// flags: -mssse3
// CHECK: comments.c:15:47: note: check that this comment still holds
#include <tmmintrin.h>

__m128i around(__m128i a) {

  return _mm_shuffle_epi32(a, _MM_SHUFFLE(0, 1, 2, 3)); /* reversed */
}

__m128i inside(__m128i a, __m128i b) {
  // the old part
  return _mm_alignr_epi8(b, a, 4); // the new part
}

static inline __m128i blank_lines(__m128i a) {
  a = _mm_add_epi32(a, a);

  const __m128i a_order = _mm_setr_epi8(6, 7, 4, 5, 2, 3, 0, 1, 14, 15, 12, 13, 10, 11, 8, 9);
  a = _mm_shuffle_epi8(a, a_order);

  return a;
}

__m128i one_line(__m128i a) { return _mm_shuffle_epi32(
    a, _MM_SHUFFLE(0, 1, 2, 3)); }

__m128i subject_survives(__m128i a, __m128i b) {
  // Add, and reverse.
  __m128i sum = _mm_add_epi32(a, b);
  __m128i t = _mm_shuffle_epi32(sum, _MM_SHUFFLE(0, 1, 2, 3));

  // Both steps.
  return t;
}

__m128i two_fixes_empty_a_paragraph(__m128i a, __m128i b, __m128i *p) {
  *p = _mm_shuffle_epi32(a, _MM_SHUFFLE(0, 1, 2, 3));
  return _mm_shuffle_epi32(b, _MM_SHUFFLE(0, 1, 2, 3));
}
