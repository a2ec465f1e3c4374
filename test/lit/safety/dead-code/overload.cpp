// Without the first overload, the other build's call would take the second.
// flags: -msse2
#include <emmintrin.h>
static __m128i turn(__m128i v, int) { return _mm_shuffle_epi32(v, 0x1b); }
static __m128i turn(__m128i v, long) { return _mm_shuffle_epi32(v, 0xb1); }
template <class Tag> __m128i apply(__m128i v, Tag tag) { return turn(v, tag); }
__m128i wide(__m128i a) { return turn(a, 1L); }
__m128i f(__m128i a) { return _mm_shuffle_epi32(turn(a, 1), 0x4e); }

static __m128i alone(__m128i v) { return _mm_shuffle_epi32(v, 0x1b); }
__m128i g(__m128i a) { return _mm_shuffle_epi32(alone(a), 0x4e); }
