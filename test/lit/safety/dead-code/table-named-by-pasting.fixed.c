// The table looks unused after the fix, but a macro reaches it through a pasted name.
// flags: -mssse3
#include <tmmintrin.h>
static const unsigned char order_bgra[16] = {12,13,14,15,8,9,10,11,4,5,6,7,0,1,2,3};
#define FIRST(name) order_##name[0]
int first_byte(void) { return FIRST(bgra); }
__m128i f(__m128i a, __m128i b, __m128i *p, int n) { return _mm_shuffle_epi32(a, _MM_SHUFFLE(0, 1, 2, 3)); }

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_shuffle_epi32(a, _MM_SHUFFLE(2, 3, 0, 1));
}
