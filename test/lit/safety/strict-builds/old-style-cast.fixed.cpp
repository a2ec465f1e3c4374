// The joined store needs a pointer cast, and this build warns of casts in the style of C.
// flags: -mavx2 -Wold-style-cast
#include <immintrin.h>

extern "C" __m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  __m256i words = _mm256_cvtepu8_epi16(a);
  _mm256_storeu_si256(static_cast<__m256i *>(static_cast<void *>(p)), words);
  return b;
}

extern "C" __m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_cvtepu8_epi16(a);
}
