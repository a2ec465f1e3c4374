// flags: -mavx2
#include <immintrin.h>

void widen_bytes(unsigned short *out, __m128i text) {
  _mm256_storeu_si256((__m256i *)out, _mm256_cvtepu8_epi16(text));
}

void widen_words(int *out, const short *in, int count) {
  for (int i = 0; i < count; i += 8) {
    const __m128i v = _mm_loadu_si128((const __m128i *)&in[i]);
    _mm256_storeu_si256((__m256i *)&out[i], _mm256_cvtepi16_epi32(v));
  }
}

void upper_half_first(__m128i *out, __m128i v) {
  _mm256_storeu_si256((__m256i *)(void *)out, _mm256_cvtepu32_epi64(v));
}

void to_floats(float *out, __m256i v) {
  _mm256_storeu_ps(out, _mm256_cvtepi32_ps(v));
}

void halves(char *out, __m128i v) {
  _mm_storeu_si128((__m128i *)out, v);
}

void four_quarters(int *out, __m128i v) {
  _mm256_storeu_si256((__m256i *)out, _mm256_cvtepu8_epi32(v));
  const __m256i v_order = _mm256_setr_epi8(
      8, -1, -1, -1, 9, -1, -1, -1, 10, -1, -1, -1, 11, -1, -1, -1,
      12, -1, -1, -1, 13, -1, -1, -1, 14, -1, -1, -1, 15, -1, -1, -1);
  _mm256_storeu_si256((__m256i *)(out + 8),
                      _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(v), v_order));
}

void to_doubles(double *out, __m128 v) {
  _mm256_storeu_pd(out, _mm256_cvtps_pd(v));
}
