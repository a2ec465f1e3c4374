// flags: -march=x86-64-v3
#include <immintrin.h>

__m256i f(const __m128i *p) {
  __m128i x = _mm_loadu_si128(p), y = _mm_loadu_si128(p + 2);
  __m256i a = _mm256_castsi128_si256(_mm_unpacklo_epi16(x, y));
  a = _mm256_inserti128_si256(a, _mm_unpackhi_epi16(x, y), 1);
  x = _mm_loadu_si128(p + 4);
  y = _mm_loadu_si128(p + 6);
  __m256i b = _mm256_castsi128_si256(_mm_unpacklo_epi16(x, y));
  b = _mm256_inserti128_si256(b, _mm_unpackhi_epi16(x, y), 1);
  return _mm256_sub_epi16(a, b);
}
