// Four operations on bytes. The default effort finds the last one only.
// flags: -msse2
// options: --effort=high
#include <immintrin.h>

#define LOW(x) _mm_unpacklo_epi8(x, _mm_setzero_si128())
#define HIGH(x) _mm_unpackhi_epi8(x, _mm_setzero_si128())

__m128i brighten(__m128i a, __m128i b) {
  __m128i lo = _mm_avg_epu16(_mm_avg_epu16(_mm_avg_epu16(LOW(a), LOW(b)), LOW(b)), LOW(a));
  __m128i hi = _mm_avg_epu16(_mm_avg_epu16(_mm_avg_epu16(HIGH(a), HIGH(b)), HIGH(b)), HIGH(a));
  return _mm_packus_epi16(_mm_add_epi16(lo, LOW(b)), _mm_add_epi16(hi, HIGH(b)));
}
