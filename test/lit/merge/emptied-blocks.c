// Braces go with their last statement, unless something else needs them.
// flags: -msse2
#include <immintrin.h>

__m128i plain(__m128i a) {
  {
    {
      a = _mm_shuffle_epi32(a, 0xe4);
    }
  }
  return a;
}

__m128i shared(__m128i a, __m128i b) {
  {
    a = _mm_shuffle_epi32(a, 0xe4);
    a = _mm_add_epi32(a, b);
  }
  return a;
}

__m128i governed(__m128i a, __m128i b, int n) {
  if (n) {
    a = _mm_shuffle_epi32(a, 0xe4);
  } else {
    a = b;
  }
  return a;
}

__m128i switched(__m128i a) {
  {
#ifdef TRACE
    trace();
#endif
    a = _mm_shuffle_epi32(a, 0xe4);
  }
  return a;
}
