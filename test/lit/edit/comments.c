// flags: -mssse3
// CHECK: comments.c:15:47: note: check that this comment still holds
#include <tmmintrin.h>

__m128i around(__m128i a) {

  // Swap within pairs.
  __m128i t = _mm_shuffle_epi32(a, 0xb1); // a1 a0 a3 a2, and then
                                          // some more words

  return _mm_shuffle_epi32(t, 0x4e); /* reversed */
}

__m128i inside(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_srli_si128(a, 4),   // the old part
                      _mm_slli_si128(b, 12)); // the new part
}

static inline __m128i blank_lines(__m128i a) {
  a = _mm_add_epi32(a, a);

  a = _mm_shufflelo_epi16(a, 0x1b);

  a = _mm_shufflehi_epi16(a, 0x1b);

  return a;
}

__m128i one_line(__m128i a) { __m128i t = _mm_shuffle_epi32(a, 0xb1); return _mm_shuffle_epi32(t, 0x4e); }

__m128i subject_survives(__m128i a, __m128i b) {
  // Add, and reverse.
  __m128i sum = _mm_add_epi32(a, b);
  __m128i t = _mm_shuffle_epi32(sum, 0xb1);

  // Both steps.
  t = _mm_shuffle_epi32(t, 0x4e);
  return t;
}

__m128i two_fixes_empty_a_paragraph(__m128i a, __m128i b, __m128i *p) {
  /* Swap the pairs
     of both. */
  __m128i s = _mm_shuffle_epi32(a, 0xb1);
  __m128i t = _mm_shuffle_epi32(b, 0xb1);

  *p = _mm_shuffle_epi32(s, 0x4e);
  return _mm_shuffle_epi32(t, 0x4e);
}
