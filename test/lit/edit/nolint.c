#include <emmintrin.h>

__m128i same_line(__m128i a) {
  return _mm_shuffle_epi32(_mm_shuffle_epi32(a, 0xb1), 0x4e); // NOLINT
}

__m128i middle_step(__m128i a) {
  __m128i pairs = _mm_shuffle_epi32(a, 0xb1);
  // NOLINTNEXTLINE(simd-*)
  __m128i halves = _mm_shuffle_epi32(pairs, 0x4e);
  return _mm_shuffle_epi32(halves, 0x39);
}

// NOLINTBEGIN(misc-*, simd-shuffle-chain)
__m128i region(__m128i a) {
  return _mm_shuffle_epi32(_mm_shuffle_epi32(a, 0xb1), 0x4e);
}

__m128i other_check_in_region(__m128i a) {
  return _mm_shuffle_epi32(_mm_shuffle_epi32(a, 0xb1), 0xb1);
}
// NOLINTEND(misc-*, simd-shuffle-chain)

__m128i declaration(__m128i a) {
  __m128i t; /* NOLINT */
  t = _mm_shuffle_epi32(a, 0xb1);
  return _mm_shuffle_epi32(t, 0x4e);
}

__m128i other_tool(__m128i a) {
  // NOLINTNEXTLINE(portability-simd-intrinsics)
  return _mm_shuffle_epi32(_mm_shuffle_epi32(a, 0xb1), 0x4e);
}
