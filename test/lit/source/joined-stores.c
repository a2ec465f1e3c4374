// flags: -mavx2
#include <immintrin.h>

void widen_bytes(unsigned short *out, __m128i text) {
  __m128i head = _mm_cvtepu8_epi16(text);
  __m128i rest = _mm_cvtepu8_epi16(_mm_srli_si128(text, 8));
  _mm_storeu_si128((__m128i *)out, head);
  _mm_storeu_si128((__m128i *)(out + 8), rest);
}

void widen_words(int *out, const short *in, int count) {
  for (int i = 0; i < count; i += 8) {
    const __m128i v = _mm_loadu_si128((const __m128i *)&in[i]);
    _mm_store_si128((__m128i *)&out[i], _mm_cvtepi16_epi32(v));
    _mm_store_si128((__m128i *)&out[i + 4],
                    _mm_cvtepi16_epi32(_mm_unpackhi_epi64(v, v)));
  }
}

void upper_half_first(__m128i *out, __m128i v) {
  const __m128i zero = _mm_setzero_si128();
  _mm_storeu_si128(out + 1, _mm_unpackhi_epi32(v, zero));
  _mm_storeu_si128(out, _mm_unpacklo_epi32(v, zero));
}

void to_floats(float *out, __m256i v) {
  _mm_storeu_ps(out, _mm_cvtepi32_ps(_mm256_castsi256_si128(v)));
  _mm_storeu_ps(out + 4, _mm_cvtepi32_ps(_mm256_extracti128_si256(v, 1)));
}

void halves(char *out, __m128i v) {
  _mm_storel_epi64((__m128i *)out, v);
  _mm_storel_epi64((__m128i *)(out + 8), _mm_srli_si128(v, 8));
}

void four_quarters(int *out, __m128i v) {
  _mm_storeu_si128((__m128i *)out, _mm_cvtepu8_epi32(v));
  _mm_storeu_si128((__m128i *)(out + 4), _mm_cvtepu8_epi32(_mm_srli_si128(v, 4)));
  _mm_storeu_si128((__m128i *)(out + 8), _mm_cvtepu8_epi32(_mm_srli_si128(v, 8)));
  _mm_storeu_si128((__m128i *)(out + 12), _mm_cvtepu8_epi32(_mm_srli_si128(v, 12)));
}

void to_doubles(double *out, __m128 v) {
  _mm_storeu_pd(out, _mm_cvtps_pd(v));
  _mm_storeu_pd(out + 2, _mm_cvtps_pd(_mm_movehl_ps(v, v)));
}
