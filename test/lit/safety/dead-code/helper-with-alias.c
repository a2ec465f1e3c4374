// An alias names the helper in a string, so it stays.
// flags: -msse2
#include <emmintrin.h>
static __m128i reverse(__m128i v) { return _mm_shuffle_epi32(v, 0x1b); }
__m128i exported(__m128i v) __attribute__((alias("reverse")));
__m128i f(__m128i a) { return _mm_shuffle_epi32(reverse(a), 0x4e); }

static __m128i unnamed(__m128i v) { return _mm_shuffle_epi32(v, 0x1b); }
__m128i g(__m128i a) { return _mm_shuffle_epi32(unnamed(a), 0x4e); }
