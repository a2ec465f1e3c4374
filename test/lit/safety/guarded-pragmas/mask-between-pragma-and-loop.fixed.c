// Only GCC sees the pragma, and the new mask is declared between it and its loop.
// flags: -mssse3
#include <tmmintrin.h>

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC unroll 4
#endif
  for (int i = 0; i < n; i++) {
    const __m128i swap_bytes32 =
        _mm_setr_epi8(3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12);
    _mm_storeu_si128(p + i, _mm_shuffle_epi8(_mm_loadu_si128(p + i), swap_bytes32));
  }
  return a;
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  const __m128i swap_bytes32 =
      _mm_setr_epi8(3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12);
  for (int i = 0; i < n; i++) {
    _mm_storeu_si128(p + i, _mm_shuffle_epi8(_mm_loadu_si128(p + i), swap_bytes32));
  }
  return a;
}
