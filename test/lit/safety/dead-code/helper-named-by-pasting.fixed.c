// The helper is deleted as unused, but another build reaches it through a pasted name.
// flags: -msse2
// also: -DEXTRA
#include <emmintrin.h>

#define KERNEL(name) name##_sse2

static __m128i reverse_sse2(__m128i v) { return _mm_shuffle_epi32(v, 0x1B); }

#ifdef EXTRA
__m128i (*const reverse)(__m128i) = KERNEL(reverse);
#endif

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_shuffle_epi32(reverse_sse2(a), 0x4E);
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_shuffle_epi32(a, _MM_SHUFFLE(2, 3, 0, 1));
}
