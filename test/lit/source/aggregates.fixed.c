// flags: -mavx2
#include <immintrin.h>

struct pair {
  __m128i lo, hi;
};

const signed char orders[2][16] = {
    {0},
    {4, 5, 6, 7, 0, 1, 2, 3, 12, 13, 14, 15, 8, 9, 10, 11},
};

void elements(const __m128i *in, __m128i *out) {
  out[0] = _mm_alignr_epi8(in[1], in[0], 4);
}

void counted(__m256i *io) {
  __m256i x[4];
  for (int k = 0; k < 4; k++) {
    x[k] = _mm256_shuffle_epi32(io[k], _MM_SHUFFLE(0, 1, 2, 3));
  }
  for (int k = 0; k < 4; k++)
    io[3 - k] = x[k];
}

__m128i members(struct pair p) {
  return _mm_alignr_epi8(p.hi, p.lo, 2);
}

void through_a_pointer(struct pair *p) {
  p->lo = _mm_shuffle_epi32(p->lo, _MM_SHUFFLE(0, 1, 2, 3));
}

__m128i from_a_union(__m128i a) {
  return _mm_shuffle_epi32(a, _MM_SHUFFLE(0, 1, 2, 3));
}

__m128i from_a_row(__m128i a) {
  return _mm_shuffle_epi32(a, _MM_SHUFFLE(2, 3, 0, 1));
}

__m128i from_a_local_table(__m128i a) {
  return _mm_shuffle_epi32(a, _MM_SHUFFLE(0, 1, 0, 1));
}
