// The shift is the size of a type that an #if chooses.
// flags: -mssse3
// also: -mssse3 -DHIGH_BIT_DEPTH
#include <tmmintrin.h>
#include <stdint.h>

#ifdef HIGH_BIT_DEPTH
typedef uint16_t pixel;
#else
typedef uint8_t pixel;
#endif
typedef uint16_t weight;

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  __m128i rest = _mm_srli_si128(a, sizeof(pixel));
  return _mm_or_si128(rest, _mm_slli_si128(b, 16 - sizeof(pixel)));
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_alignr_epi8(b, a, 2);
}
