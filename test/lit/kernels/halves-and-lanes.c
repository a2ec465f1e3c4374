// Neighbouring accesses in each of their spellings.
// flags: -march=x86-64-v2
#include <immintrin.h>
#include <stdint.h>
void unsigned_words(uint16_t *o, __m128i v) {
  o[0] = _mm_extract_epi16(v, 0);
  o[1] = _mm_extract_epi16(v, 1);
  o[2] = _mm_extract_epi16(v, 2);
  o[3] = _mm_extract_epi16(v, 3);
}
void signed_words(int16_t *o, __m128i v) {
  o[0] = (int16_t)_mm_extract_epi16(v, 0);
  o[1] = (int16_t)_mm_extract_epi16(v, 1);
  o[2] = (int16_t)_mm_extract_epi16(v, 2);
  o[3] = (int16_t)_mm_extract_epi16(v, 3);
}
void dwords(uint32_t *o, __m128i v) {
  o[0] = _mm_extract_epi32(v, 0);
  o[1] = _mm_extract_epi32(v, 1);
  o[2] = _mm_extract_epi32(v, 2);
  o[3] = _mm_extract_epi32(v, 3);
}
__m128 float_halves(const float *p) {
  __m128 v = _mm_loadl_pi(_mm_setzero_ps(), (const __m64 *)p);
  return _mm_loadh_pi(v, (const __m64 *)(p + 2));
}
__m128d double_halves(const double *p) {
  return _mm_loadh_pd(_mm_load_sd(p), p + 1);
}
void store_halves(float *p, __m128 v) {
  _mm_storel_pi((__m64 *)p, v);
  _mm_storeh_pi((__m64 *)(p + 2), v);
}
void store_mixed_halves(char *p, __m128i v) {
  _mm_storel_epi64((__m128i *)p, v);
  _mm_storeh_pi((__m64 *)(p + 8), _mm_castsi128_ps(v));
}
void mixed_lanes(float *y, __m128 g) {
  y[0] = _mm_cvtss_f32(g);
  _mm_store_ss(y + 1, _mm_shuffle_ps(g, g, 1));
  _mm_store_ss(y + 2, _mm_shuffle_ps(g, g, 2));
  y[3] = _mm_cvtss_f32(_mm_shuffle_ps(g, g, 3));
}
