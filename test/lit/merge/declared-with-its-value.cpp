// flags: -mssse3
#include <immintrin.h>
void window(__m128i *out, __m128i a, const __m128i *next, int n) {
  for (int i = 0; i < n; i++) {
    __m128i w = _mm_srli_si128(a, 6);
    a = next[i];
    const __m128i b = _mm_loadu_si128(next + i + 1);
    w = _mm_or_si128(w, _mm_slli_si128(b, 10)); // Ten bytes of the last.
    out[i] = w;
  }
}
