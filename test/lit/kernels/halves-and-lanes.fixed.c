// Neighbouring accesses in each of their spellings.
// flags: -march=x86-64-v2
#include <immintrin.h>
#include <stdint.h>
void unsigned_words(uint16_t *o, __m128i v) {
  _mm_storel_epi64((__m128i *)(void *)o, v);
}
void signed_words(int16_t *o, __m128i v) {
  _mm_storel_epi64((__m128i *)(void *)o, v);
}
void dwords(uint32_t *o, __m128i v) {
  _mm_storeu_si128((__m128i *)(void *)o, v);
}
__m128 float_halves(const float *p) {
  return _mm_loadu_ps(p);
}
__m128d double_halves(const double *p) {
  return _mm_loadu_pd(p);
}
void store_halves(float *p, __m128 v) {
  _mm_storeu_ps(p, v);
}
void store_mixed_halves(char *p, __m128i v) {
  _mm_storeu_si128((__m128i *)p, v);
}
void mixed_lanes(float *y, __m128 g) {
  _mm_storeu_ps(y, g);
}
