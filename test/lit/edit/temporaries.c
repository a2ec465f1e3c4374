// flags: -msse4.2 -Wdeclaration-after-statement -Wshadow -Werror
#include <immintrin.h>

int order;
void sink(__m128i);

__m128i overwritten(__m128i a, __m128i b) {
  __m128i t = _mm_shuffle_epi32(a, 0xb1);
  a = _mm_mullo_epi32(a, b);
  return _mm_add_epi32(_mm_shuffle_epi32(t, 0x4e), a);
}

__m128i stored_over(const __m128i *p, __m128i *q, __m128i b) {
  __m128i t;
  sink(b);
  t = _mm_shuffle_epi32(*p, 0xb1);
  *q = b;
  return _mm_shuffle_epi32(t, 0x4e);
}

void mask_before_loop(__m128i *p, int n) {
  int i;
  sink(*p);
  for (i = 0; i < n; ++i)
    p[i] = _mm_or_si128(_mm_slli_epi16(p[i], 8), _mm_srli_epi16(p[i], 8));
}

void needs_braces(__m128i v, int *out, int n) {
  if (n)
    *out = _mm_cvtsi128_si32(_mm_hadd_epi32(_mm_hadd_epi32(v, v), v));
  else
    *out = 0;
}

void in_and_out(__m128 *x, __m128 *y) {
  __m128 p = _mm_unpacklo_ps(*y, *x);
  __m128 q = _mm_unpackhi_ps(*y, *x);
  *x = _mm_unpackhi_ps(p, q);
  *y = _mm_unpacklo_ps(p, q);
}
