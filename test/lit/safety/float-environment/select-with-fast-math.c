// Only fast math lets a choice become a minimum, or a blend that Clang would make one.
// flags: -msse4.1
// twin flags: -ffast-math
#include <smmintrin.h>
__m128 smaller(__m128 x, __m128 y) {
  __m128 m = _mm_cmplt_ps(x, y);
  return _mm_or_ps(_mm_and_ps(m, x), _mm_andnot_ps(m, y));
}
