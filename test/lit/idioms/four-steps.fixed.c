// Four operations on bytes. The default effort finds the last one only.
// flags: -msse2
// options: --effort=high
#include <immintrin.h>

#define LOW(x) _mm_unpacklo_epi8(x, _mm_setzero_si128())
#define HIGH(x) _mm_unpackhi_epi8(x, _mm_setzero_si128())

__m128i brighten(__m128i a, __m128i b) {
  return _mm_adds_epu8(b, _mm_avg_epu8(a, _mm_avg_epu8(_mm_avg_epu8(a, b), b)));
}
