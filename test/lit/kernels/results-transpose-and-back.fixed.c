// A helper transposes four rows through pointers, every lane is clamped alike, and the helper turns them back.
// flags: -march=x86-64
#include <immintrin.h>

void f(float *pixels) {
  const __m128 one = _mm_set1_ps(1.0f);
  __m128 p0 = _mm_loadu_ps(pixels), p1 = _mm_loadu_ps(pixels + 4);
  __m128 p2 = _mm_loadu_ps(pixels + 8), p3 = _mm_loadu_ps(pixels + 12);
  p0 = _mm_min_ps(p0, one);
  p1 = _mm_min_ps(p1, one);
  p2 = _mm_min_ps(p2, one);
  p3 = _mm_min_ps(p3, one);
  _mm_storeu_ps(pixels, p0);
  _mm_storeu_ps(pixels + 4, p1);
  _mm_storeu_ps(pixels + 8, p2);
  _mm_storeu_ps(pixels + 12, p3);
}
