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

void reused(__m128i *out, __m128i a, __m128i b) {
  out[0] = _mm_alignr_epi8(b, a, 6);
  __m128i t = _mm_add_epi32(a, b);
  out[2] = t;
}

void through_a_helper(__m128i *out, __m128i a, __m128i b, __m128i *seen) {
  *seen = a;
  __m128i w = _mm_unpacklo_epi64(b, a);
  *out = w;
}
