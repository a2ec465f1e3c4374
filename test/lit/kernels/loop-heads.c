// A loop that a fix empties goes, however it counts.
// flags: -march=x86-64-v2
#include <immintrin.h>

void f(__m128i *p) {
  __m128i v[4];
  for (int k = 3; k >= 0; --k)
    v[k] = _mm_shuffle_epi32(p[k], 0x39);
  for (int k = 0; k != 4; k++) {
    v[k] = _mm_shuffle_epi32(v[k], 0x93);
  }
  for (unsigned k = 4; k > 0; k -= 1)
    p[k + 3] = v[k - 1];
}
