// A caller with raw intrinsics sets a lane through a wrapper with two bodies, then shuffles the result.
// flags: -march=x86-64-v2
#include <immintrin.h>

// x, y and z come from a, and w from b.

void f(const float *normals, const float *offsets, float *out, size_t count) {
  for (size_t i = 0; i < count; i++) {
    const __m128 normal = _mm_loadu_ps(normals + 4 * i);
    const __m128 offset = _mm_sqrt_ps(_mm_loadu_ps(offsets + 4 * i));
    const __m128 terms = _mm_shuffle_ps(normal, offset, _MM_SHUFFLE(3, 3, 0, 2));
    _mm_storeu_ps(out + 4 * i, _mm_mul_ps(terms, normal));
  }
}
