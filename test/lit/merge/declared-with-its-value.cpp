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

void reused(__m128i *out, __m128i a, __m128i b) {
  __m128i t = _mm_srli_si128(a, 6);
  out[0] = _mm_or_si128(t, _mm_slli_si128(b, 10));
  t = _mm_add_epi32(a, b);
  out[2] = t;
}

static inline void swap_halves(__m128i *v) { *v = _mm_shuffle_epi32(*v, 0x4e); }

void through_a_helper(__m128i *out, __m128i a, __m128i b, __m128i *seen) {
  __m128i w = _mm_unpacklo_epi64(a, b);
  *seen = a;
  swap_halves(&w);
  *out = w;
}
