// V is a value here and a reference in the other build, where the write to acc changes a.
// flags: -msse2
// also: -DBY_REFERENCE
#include <emmintrin.h>

template <class V> __m128i turn(V a, __m128i &acc, __m128i b) {
  const __m128i a_swapped = _mm_shuffle_epi32(a, _MM_SHUFFLE(2, 3, 0, 1));
  acc = _mm_add_epi32(acc, b);
  return a_swapped;
}

extern "C" __m128i f(__m128i a, __m128i b, __m128i *p, int n) {
#ifdef BY_REFERENCE
  return turn<const __m128i &>(a, a, b);
#else
  return turn<__m128i>(a, a, b);
#endif
}

extern "C" __m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_shuffle_epi32(a, _MM_SHUFFLE(2, 3, 0, 1));
}
