#include "Inputs/helpers.h"

static inline __m128i swap_halves(__m128i v) {
  return _mm_shuffle_epi32(v, 0x4e);
}

__m128i through(__m128i a) { return swap_halves(swap_pairs(a)); }

// The helper's own chain is fixed in the helper.
__m128i caller(__m128i a, __m128i b) { return _mm_add_epi32(reverse(a), b); }

__m128i constant_argument(__m128i a, __m128i b) {
  const __m128i raised = _mm_shuffle_epi32(b, _MM_SHUFFLE(1, 0, 1, 0));
  return keep_low(a, raised, 2);
}
