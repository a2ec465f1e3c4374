// An average that rounds down takes four operations.
// flags: -msse2
// options: --effort=high
#include <immintrin.h>

__m128i f(__m128i a, __m128i b) {
  const __m128i zero = _mm_setzero_si128();
  __m128i lo =
      _mm_srli_epi16(_mm_add_epi16(_mm_unpacklo_epi8(a, zero), _mm_unpacklo_epi8(b, zero)), 1);
  __m128i hi =
      _mm_srli_epi16(_mm_add_epi16(_mm_unpackhi_epi8(a, zero), _mm_unpackhi_epi8(b, zero)), 1);
  return _mm_packus_epi16(lo, hi);
}
