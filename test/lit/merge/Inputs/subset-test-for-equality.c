// flags: -msse4.1
#include <immintrin.h>
static inline int is_over(__m128i v, __m128i most) {
  __m128i over = _mm_xor_si128(_mm_max_epu32(v, most), most);
  return _mm_test_all_zeros(over, over) == 0;
}
