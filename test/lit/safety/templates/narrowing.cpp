// What a dependent type keeps of a lane, and whether it is a reference, are unknown.
// flags: -msse4.1
#include <smmintrin.h>

template <class T> __m128i narrow(__m128i a) {
  T lane = _mm_extract_epi32(a, 1); // twin: int lane = _mm_extract_epi32(a, 1);
  return _mm_insert_epi32(a, lane, 0);
}
template __m128i narrow<int>(__m128i);

template <class T> __m128i bound(__m128i a, __m128i b) {
  T copy = a; // twin: __m128i copy = a;
  __m128i t = _mm_shuffle_epi32(copy, 0x1b);
  a = b;
  return _mm_add_epi32(a, _mm_shuffle_epi32(t, 0x1b));
}
template __m128i bound<__m128i>(__m128i, __m128i);
