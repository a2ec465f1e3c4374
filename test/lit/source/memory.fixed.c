// flags: -mavx2
#include <immintrin.h>
#include <stdint.h>

float one_lane(const float *p, int i) {
  return p[i + 2];
}

int unsigned_lane(const uint32_t *p) {
  return (int)p[3];
}

int narrow_lane(const int16_t *p) {
  return (int)(unsigned short)p[5];
}

void change_one_lane(int *p, int x) {
  p[2] = x;
}

void change_one_word(uint16_t *p, int x) {
  p[3] = (uint16_t)x;
}

__m256i both_halves(const uint8_t *p) {
  __m128i v = _mm_loadu_si128((const __m128i *)p);
  return _mm256_broadcastsi128_si256(v);
}
