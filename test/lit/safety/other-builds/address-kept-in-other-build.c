// The other build reads the variable later, through a pointer.
// flags: -mssse3
#include <tmmintrin.h>

void keep(__m128i *), look(void);

__m128i f(__m128i a) {
  __m128i t = a;
#ifdef WATCHED
  keep(&t); // twin: look();
#endif
  t = _mm_shuffle_epi32(t, 0x1b);
  const __m128i back = _mm_shuffle_epi32(t, 0x1b);
  look();
  return back;
}
