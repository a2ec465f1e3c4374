// The variable looks dead after the fix, but its destructor counts.
// flags: -msse2
#include <emmintrin.h>

static int released;
struct Counted {
  __m128i v;
  ~Counted() { ++released; }
};
struct Plain {
  __m128i v;
};

extern "C" __m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  {
    Counted t{_mm_shuffle_epi32(a, 0x1b)};
  }
  return _mm_add_epi32(a, _mm_set1_epi32(released));
}

extern "C" __m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_add_epi32(a, _mm_set1_epi32(n));
}
