// flags: -mavx2
#include <immintrin.h>
#include <stdint.h>

float one_lane(const float *p, int i) {
  __m128 v = _mm_loadu_ps(p + i);
  return _mm_cvtss_f32(_mm_shuffle_ps(v, v, _MM_SHUFFLE(2, 2, 2, 2)));
}

int unsigned_lane(const uint32_t *p) {
  return _mm_extract_epi32(_mm_loadu_si128((const __m128i *)p), 3);
}

int narrow_lane(const int16_t *p) {
  return _mm_extract_epi16(_mm_loadu_si128((const __m128i *)p), 5);
}

void change_one_lane(int *p, int x) {
  __m128i v = _mm_loadu_si128((const __m128i *)p);
  _mm_storeu_si128((__m128i *)p, _mm_insert_epi32(v, x, 2));
}

void change_one_word(uint16_t *p, int x) {
  __m128i v = _mm_loadu_si128((const __m128i *)p);
  v = _mm_insert_epi16(v, x, 3);
  _mm_storeu_si128((__m128i *)p, v);
}

__m256i both_halves(const uint8_t *p) {
  __m128i v = _mm_loadu_si128((const __m128i *)p);
  return _mm256_inserti128_si256(_mm256_castsi128_si256(v), v, 1);
}
