// flags: -msse2
#include <emmintrin.h>
static inline __m128i count_pairs(__m128i p, __m128i *other) {
  const __m128i m = _mm_set1_epi8(0x55);
  *other = m;
  return _mm_add_epi32(_mm_and_si128(_mm_srli_epi32(p, 1), m), _mm_and_si128(p, m));
}
