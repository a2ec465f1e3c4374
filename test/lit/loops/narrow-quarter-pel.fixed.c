// Predicts quarter-pixel positions of a row and averages them into an earlier prediction.
// flags: -march=x86-64
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

void f(uint8_t *pred, const uint8_t *ref, size_t rows) {
  while (rows-- > 0) {
    const __m128i here = _mm_loadu_si128((const __m128i *)ref);
    const __m128i next = _mm_loadu_si128((const __m128i *)(ref + 1));
    const __m128i old = _mm_loadu_si128((const __m128i *)pred);
    _mm_storeu_si128((__m128i *)pred, _mm_avg_epu8(old,
                                                   _mm_avg_epu8(here, _mm_avg_epu8(here, next))));
    ref += 64;
    pred += 16;
  }
}
