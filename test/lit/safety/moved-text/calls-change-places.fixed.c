// Two calls with a shared state change places as operands.
// flags: -mssse3
#include <tmmintrin.h>
static __m128i state;
static __attribute__((noinline)) __m128i next(void) { return state = _mm_add_epi32(_mm_slli_epi32(state, 3), _mm_set1_epi32(12345)); }
__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  state = a;
  return _mm_or_si128(_mm_srli_si128(next(), 6), _mm_slli_si128(next(), 10));
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_shuffle_epi32(a, _MM_SHUFFLE(2, 3, 0, 1));
}
