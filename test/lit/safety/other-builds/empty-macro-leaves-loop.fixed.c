// POLL() is empty in this build, and returns from the middle of the loop in another.
// flags: -msse2
// also: -msse2 -DCANCELLABLE
#include <emmintrin.h>

#ifdef CANCELLABLE
#define POLL() if (i == 2) return sum
#else
#define POLL() ((void)0)
#endif

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  __m128i sum = a;
  for (int i = 0; i < n; i++) {
    POLL();
    const __m128i p_reversed = _mm_shuffle_epi32(p[i], 0x1b);
    sum = _mm_add_epi32(sum, p_reversed);
  }
  return sum;
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  __m128i sum = a;
  __m128i t = _mm_shuffle_epi32(sum, _MM_SHUFFLE(0, 1, 2, 3));
  for (int i = 0; i < n; i++) {
    t = _mm_add_epi32(t, p[i]);
  }
  sum = _mm_shuffle_epi32(t, _MM_SHUFFLE(0, 1, 2, 3));
  return sum;
}
