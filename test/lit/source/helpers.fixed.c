#include "Inputs/helpers.h"

__m128i through(__m128i a) { return _mm_shuffle_epi32(
    a, _MM_SHUFFLE(0, 1, 2, 3)); }

// The helper's own chain is fixed in the helper.
__m128i caller(__m128i a, __m128i b) { return _mm_add_epi32(reverse(a), b); }

__m128i constant_argument(__m128i a, __m128i b) {
  return _mm_unpacklo_epi64(a, b);
}
