// flags: -mssse3
#include <immintrin.h>
void window(__m128i *out, __m128i a, const __m128i *next, int n) {
  for (int i = 0; i < n; i++) {
    const __m128i prev_a = a;
    a = next[i];
    const __m128i b = _mm_loadu_si128(next + i + 1);
    __m128i w = _mm_alignr_epi8(b, prev_a, 6); // Ten bytes of the last.
    out[i] = w;
  }
}
