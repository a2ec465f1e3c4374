// flags: -msse4.1
#include <immintrin.h>
static inline void widen(__m128i *out, __m128i in) {
  out[1] = _mm_cvtepu8_epi32(_mm_srli_si128(in, 4));
}
