// Loops that look like those with a fix, and must stay as they are.
// flags: -mavx2
// options: --checks=simd-loop-total,simd-fuller-vectors
#include <immintrin.h>

static inline int sum_lanes(__m128i v) {
  v = _mm_add_epi32(v, _mm_shuffle_epi32(v, 0x4e));
  v = _mm_add_epi32(v, _mm_shuffle_epi32(v, 0xb1));
  return _mm_cvtsi128_si32(v);
}

unsigned read_in_the_loop(const __m128i *p, int n, unsigned limit) {
  unsigned total = 0;
  for (int i = 0; i < n && total < limit; ++i) { // twin: for (int i = 0; i < n; ++i) {
    __m128i s = _mm_loadu_si128(p + i);
    total += sum_lanes(_mm_madd_epi16(s, s));
  }
  return total + limit;
}

float summed_as_floats(const __m128i *p, int n) {
  float total = 0; // twin: unsigned total = 0;
  for (int i = 0; i < n; ++i) {
    __m128i s = _mm_loadu_si128(p + i);
    total += sum_lanes(_mm_madd_epi16(s, s));
  }
  return total;
}

void store_between_halves(float *out, const float *in, int n) {
  const __m128 gain = _mm_set1_ps(0.75f), least = _mm_set1_ps(-1.0f);
  for (int i = 0; i < n; i += 8) {
    __m128 x0 = _mm_loadu_ps(in + i);
    _mm_storeu_ps(out + i, _mm_max_ps(_mm_mul_ps(x0, gain), least)); // twin: __m128 x1 = _mm_loadu_ps(in + i + 4);
    __m128 x1 = _mm_loadu_ps(in + i + 4); // twin: _mm_storeu_ps(out + i, _mm_max_ps(_mm_mul_ps(x0, gain), least));
    _mm_storeu_ps(out + i + 4, _mm_max_ps(_mm_mul_ps(x1, gain), least));
  }
}
