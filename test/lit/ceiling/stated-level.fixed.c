// --isa overrides names and flags.
// flags: -mssse3
// options: --isa=ssse3
#include <immintrin.h>

__m128i window_sse2(__m128i a, __m128i b) {
  return _mm_alignr_epi8(b, a, 6);
}
