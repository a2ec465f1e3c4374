// A macro from the command line is pasted into the name of the constant.
// flags: -mssse3 -DDEPTH=8
// also: -mssse3 -DDEPTH=16
#include <tmmintrin.h>

#define PASTE_(x, y) x##y
#define PASTE(x, y) PASTE_(x, y)
#define BYTES_8 1
#define BYTES_16 2
#define BYTES PASTE(BYTES_, DEPTH)

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_or_si128(_mm_srli_si128(a, BYTES), _mm_slli_si128(b, 16 - BYTES));
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_alignr_epi8(b, a, 2);
}
