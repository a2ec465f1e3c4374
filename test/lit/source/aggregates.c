// flags: -mavx2
#include <immintrin.h>

struct pair {
  __m128i lo, hi;
};

static const union {
  unsigned char bytes[16];
  __m128i vector;
} halves = {{8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7}};

const signed char orders[2][16] = {
    {0},
    {4, 5, 6, 7, 0, 1, 2, 3, 12, 13, 14, 15, 8, 9, 10, 11},
};

void elements(const __m128i *in, __m128i *out) {
  __m128i t[2] = {_mm_srli_si128(in[0], 4), _mm_slli_si128(in[1], 12)};
  out[0] = _mm_or_si128(t[0], t[1]);
}

void counted(__m256i *io) {
  __m256i x[4], y[4];
  for (int k = 0; k < 4; k++) {
    y[k] = _mm256_shuffle_epi32(io[k], 0xb1);
    x[k] = _mm256_shuffle_epi32(y[k], 0x4e);
  }
  for (int k = 0; k < 4; k++)
    io[3 - k] = x[k];
}

__m128i members(struct pair p) {
  struct pair q;
  q.lo = _mm_srli_si128(p.lo, 2);
  q.hi = _mm_slli_si128(p.hi, 14);
  return _mm_or_si128(q.lo, q.hi);
}

void through_a_pointer(struct pair *p) {
  p->lo = _mm_shuffle_epi32(p->lo, 0xb1);
  p->lo = _mm_shuffle_epi32(p->lo, 0x4e);
}

__m128i from_a_union(__m128i a) {
  return _mm_shuffle_epi32(_mm_shuffle_epi8(a, halves.vector), 0xb1);
}

__m128i from_a_row(__m128i a) {
  return _mm_shuffle_epi8(a, _mm_loadu_si128((const __m128i *)orders[1]));
}

__m128i from_a_local_table(__m128i a) {
  unsigned char order[16] = {4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3};
  const __m128i mask = _mm_loadu_si128((const __m128i *)order);
  return _mm_shuffle_epi8(a, mask);
}
