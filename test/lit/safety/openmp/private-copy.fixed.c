// With OpenMP on, the block writes a private copy of `a`, not `a` itself.
// flags: -msse2
// also: -msse2 -fopenmp
#include <emmintrin.h>

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
#pragma omp parallel private(a) num_threads(1)
  {
    a = _mm_shuffle_epi32(b, 0x1b);
    p[0] = a;
  }
  return _mm_shuffle_epi32(a, 0x1b);
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
#pragma omp parallel private(a) num_threads(1)
  {
    a = _mm_shuffle_epi32(b, 0x1b);
    p[0] = a;
  }
  return _mm_shuffle_epi32(p[1], _MM_SHUFFLE(1, 0, 3, 2));
}
