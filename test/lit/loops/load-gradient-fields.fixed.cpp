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
    const __m128i g0_loaded = _mm_loadu_si128((const __m128i *)(const void *)g);
    const __m128 dx = _mm_cvtepi32_ps(_mm_srai_epi32(_mm_slli_epi32(g0_loaded, 16), 16));
    const __m128 dy = _mm_cvtepi32_ps(_mm_srai_epi32(g0_loaded, 16));
    _mm_storeu_ps(magnitude, _mm_sqrt_ps(_mm_add_ps(_mm_mul_ps(dx, dx), _mm_mul_ps(dy, dy))));
  }
}
