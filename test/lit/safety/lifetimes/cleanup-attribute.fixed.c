// The variable looks dead after the fix, but its cleanup function reads it.
// flags: -msse2
#include <emmintrin.h>

int checksum;
void record(__m128i *v) { checksum ^= _mm_cvtsi128_si32(*v); }

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  {
    __m128i t __attribute__((cleanup(record))) = _mm_shuffle_epi32(a, 0x1b);
  }
  return _mm_add_epi32(a, _mm_set1_epi32(checksum));
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_add_epi32(a, _mm_set1_epi32(n));
}
