// GCC evaluates the operands of | from the left and those of a call from the right.
// flags: -mssse3
#include <tmmintrin.h>

static const __m128i *cursor;
__attribute__((noinline)) static __m128i next(void) { return *cursor++; }

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  cursor = p;
  return _mm_slli_si128(next(), 10) | _mm_srli_si128(next(), 6);
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_alignr_epi8(a, b, 6);
}
