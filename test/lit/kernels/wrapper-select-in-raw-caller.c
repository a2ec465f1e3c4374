// A caller with raw intrinsics sets a lane through a wrapper with two bodies, then shuffles the result.
// flags: -march=x86-64-v2
#include <immintrin.h>

// x, y and z come from a, and w from b.
static inline __m128 select_w(__m128 a, __m128 b) {
#if defined(__SSE4_1__)
  return _mm_blend_ps(a, b, 0x8);
#else
  const __m128 xyz = _mm_castsi128_ps(_mm_setr_epi32(-1, -1, -1, 0));
  return _mm_or_ps(_mm_and_ps(xyz, a), _mm_andnot_ps(xyz, b));
#endif
}

void f(const float *normals, const float *offsets, float *out, size_t count) {
  for (size_t i = 0; i < count; i++) {
    const __m128 normal = _mm_loadu_ps(normals + 4 * i);
    const __m128 offset = _mm_sqrt_ps(_mm_loadu_ps(offsets + 4 * i));
    const __m128 plane = select_w(normal, offset);
    const __m128 terms = _mm_shuffle_ps(plane, plane, _MM_SHUFFLE(3, 3, 0, 2));
    _mm_storeu_ps(out + 4 * i, _mm_mul_ps(terms, normal));
  }
}
