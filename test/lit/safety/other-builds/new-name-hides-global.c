// The new mask may not take a name that only the other build declares.
// flags: -mssse3
#include <tmmintrin.h>
#ifdef OTHER
extern __m128i swap_bytes32;
#endif
void f(__m128i *p, int n) {
  for (int i = 0; i < n; i++) {
    __m128i v = _mm_shufflelo_epi16(_mm_loadu_si128(p + i), 0xb1);
    v = _mm_shufflehi_epi16(v, 0xb1);
    _mm_storeu_si128(p + i, _mm_or_si128(_mm_slli_epi16(v, 8), _mm_srli_epi16(v, 8)));
  }
}
