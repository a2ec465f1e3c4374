// The magnitude of image gradients that are stored as pairs of 16-bit fields.
// flags: -march=x86-64
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

struct Gradient {
  int16_t dx, dy;
};

void f(const void *field, float *magnitude, size_t quads) {
  const auto *g = static_cast<const Gradient *>(field);
  for (const Gradient *const end = g + 4 * quads; g != end; g += 4, magnitude += 4) {
    const __m128 dx = _mm_cvtepi32_ps(_mm_set_epi32(g[3].dx, g[2].dx, g[1].dx, g[0].dx));
    const __m128 dy = _mm_cvtepi32_ps(_mm_set_epi32(g[3].dy, g[2].dy, g[1].dy, g[0].dy));
    _mm_storeu_ps(magnitude, _mm_sqrt_ps(_mm_add_ps(_mm_mul_ps(dx, dx), _mm_mul_ps(dy, dy))));
  }
}
