// The new mask may not take a name that only the other build declares.
// flags: -mssse3
#include <tmmintrin.h>
#ifdef OTHER
extern __m128i swap_bytes32;
#endif
void f(__m128i *p, int n) {
  const __m128i p_order =
      _mm_setr_epi8(3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12);
  for (int i = 0; i < n; i++) {
    _mm_storeu_si128(p + i, _mm_shuffle_epi8(_mm_loadu_si128(p + i), p_order));
  }
}
