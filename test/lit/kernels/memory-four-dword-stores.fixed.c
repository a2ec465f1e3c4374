// Four dwords are shifted down one by one and stored next to each other.
// flags: -march=x86-64
#include <immintrin.h>
#include <stdint.h>

void f(const float *in, int32_t *out, float gain, size_t blocks) {
  const __m128 scale = _mm_set1_ps(gain);
  for (size_t i = 0; i < blocks; i++) {
    const __m128i v = _mm_cvtps_epi32(_mm_mul_ps(_mm_loadu_ps(in), scale));
    _mm_storeu_si128((__m128i *)(void *)out, v);
    in += 4;
    out += 4;
  }
}
