// An average that rounds down takes four operations.
// flags: -msse2
// options: --effort=high
#include <immintrin.h>

__m128i f(__m128i a, __m128i b) {
  return _mm_sub_epi8(_mm_add_epi8(a, b), _mm_avg_epu8(a, b));
}
