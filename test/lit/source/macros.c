// flags: -msse4.2
#include <immintrin.h>

#define SWIZZLE(v, x, y, z, w) _mm_shuffle_epi32((v), _MM_SHUFFLE(w, z, y, x))
#define SPLAT_PAIRS(v) _mm_shuffle_ps(v, v, 0xb1)
#define ID(x) x
#define WINDOW(lo, hi) \
  _mm_or_si128(_mm_srli_si128(lo, 4), _mm_slli_si128(hi, 12))
#define REVERSE(v)                                                             \
  do {                                                                         \
    __m128i pairs_ = _mm_shuffle_epi32(v, 0xb1);                               \
    v = _mm_shuffle_epi32(pairs_, 0x4e);                                       \
  } while (0)
#define SWAP_BYTES(v) _mm_or_si128(_mm_slli_epi16(v, 8), _mm_srli_epi16(v, 8))
#define ROTATE(v, n) _mm_or_si128(_mm_slli_epi64(v, n), _mm_srli_epi64(v, 64 - (n)))
#define DEFINE_REVERSE(name)                                                   \
  __m128i name(__m128i v) {                                                    \
    v = _mm_shuffle_epi32(v, 0xb1);                                            \
    return _mm_shuffle_epi32(v, 0x4e);                                         \
  }

DEFINE_REVERSE(reverse_one)
DEFINE_REVERSE(reverse_two)

__m128i through(__m128i a) {
  __m128i t = SWIZZLE(a, 1, 0, 3, 2);
  return SWIZZLE(t, 2, 3, 0, 1);
}

__m128 argument_used_twice(__m128 a) {
  return SPLAT_PAIRS(_mm_shuffle_ps(a, a, 0x4e));
}

__m128i inside_an_argument(__m128i a) {
  return ID(_mm_shuffle_epi32(_mm_shuffle_epi32(a, 0xb1), 0x4e));
}

__m128i bodies(__m128i a, __m128i b) {
  REVERSE(a);
  REVERSE(b);
  return _mm_sub_epi32(WINDOW(a, a), SWAP_BYTES(WINDOW(b, a)));
}

__m128i constant_argument(__m128i a, __m128i b) {
  return _mm_add_epi64(ROTATE(a, 32), ROTATE(b, 7));
}
