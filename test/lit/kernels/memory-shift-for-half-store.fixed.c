// The upper row of each packed pair is shifted down only so that a low-half store can write it.
// flags: -march=x86-64
#include <immintrin.h>
#include <stdint.h>

void f(const __m128i *residual, uint8_t *dst, size_t stride) {
  const __m128i rows01 = _mm_packus_epi16(_mm_srai_epi16(residual[0], 4), _mm_srai_epi16(residual[1], 4));
  const __m128i rows23 = _mm_packus_epi16(_mm_srai_epi16(residual[2], 4), _mm_srai_epi16(residual[3], 4));
  _mm_storel_epi64((__m128i *)dst, rows01);
  _mm_storeh_pi((__m64 *)(dst + stride), _mm_castsi128_ps(rows01));
  _mm_storel_epi64((__m128i *)(dst + 2 * stride), rows23);
  _mm_storeh_pi((__m64 *)(dst + 3 * stride), _mm_castsi128_ps(rows23));
}
