// With OpenMP on, the macro's clause names the temporary that the fix would delete.
// flags: -msse2
// also: -msse2 -fopenmp
#include <emmintrin.h>

#ifdef _OPENMP
#define PARALLEL_FOR _Pragma("omp parallel for private(t) num_threads(1)")
#else
#define PARALLEL_FOR
#endif

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  __m128i t;
  PARALLEL_FOR
  for (int i = 0; i < n; i++) {
    t = _mm_shuffle_epi32(p[i], 0x1b);
    p[i] = _mm_add_epi32(_mm_shuffle_epi32(t, 0x1b), b);
  }
  return a;
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  for (int i = 0; i < n; i++) {
    p[i] = _mm_add_epi32(p[i], b);
  }
  return a;
}
