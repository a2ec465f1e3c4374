// flags: -msse2
#include <emmintrin.h>

int low_word_only(__m128i v) {
  return _mm_cvtsi128_si32(_mm_shufflelo_epi16(v, _MM_SHUFFLE(1, 2, 3, 0))) & 0xffff;
}

int one_bit_more(__m128i v) {
  return 0x1ffff & _mm_cvtsi128_si32(_mm_shufflelo_epi16(v, _MM_SHUFFLE(1, 2, 3, 0)));
}

int negative_mask(__m128i v) {
  return _mm_cvtsi128_si32(_mm_shufflelo_epi16(v, _MM_SHUFFLE(1, 2, 3, 0))) & -4;
}

#ifndef MASK
#define MASK 0xffff
#endif
int mask_of_another_build(__m128i v) {
  return _mm_cvtsi128_si32(_mm_shufflelo_epi16(v, _MM_SHUFFLE(1, 2, 3, 0))) & MASK;
}

int also_read_whole(__m128i v, int *whole) {
  const int first = _mm_cvtsi128_si32(_mm_shufflelo_epi16(v, _MM_SHUFFLE(1, 2, 3, 0)));
  *whole = first;
  return first & 0xffff;
}
