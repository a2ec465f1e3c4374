// Plain char is signed in this build, and unsigned in another.
// flags: -msse4.1
// options: --min-gain=0
// also: -msse4.1 -funsigned-char
#include <smmintrin.h>

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_setr_epi32((char)_mm_extract_epi8(a, 0), (char)_mm_extract_epi8(a, 1),
                        (char)_mm_extract_epi8(a, 2), (char)_mm_extract_epi8(a, 3));
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_setr_epi32((signed char)_mm_extract_epi8(a, 0), (signed char)_mm_extract_epi8(a, 1),
                        (signed char)_mm_extract_epi8(a, 2), (signed char)_mm_extract_epi8(a, 3));
}
