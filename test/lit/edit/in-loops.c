// flags: -mssse3
#include <tmmintrin.h>

void two_masks(__m128i *left, __m128i *right, int count) {
  const int last = count - 1;
  for (int i = 0; i < last; ++i) {
    __m128i a = _mm_shuffle_epi32(left[i], _MM_SHUFFLE(0, 1, 2, 3));
    left[i] = _mm_or_si128(_mm_slli_epi16(a, 8), _mm_srli_epi16(a, 8));
    __m128i b = _mm_shuffle_epi32(right[i], _MM_SHUFFLE(1, 0, 3, 2));
    right[i] = _mm_or_si128(_mm_slli_epi16(b, 8), _mm_srli_epi16(b, 8));
  }
}

void a_copy_goes_to_its_reader(__m128i *out, const __m128i *in, int count) {
  __m128i value, swapped, restored;
  for (int i = 0; i < count; ++i) {
    value = _mm_loadu_si128(in + i);
    swapped = _mm_shuffle_epi32(value, _MM_SHUFFLE(1, 0, 3, 2));
    restored = _mm_shuffle_epi32(swapped, _MM_SHUFFLE(1, 0, 3, 2));
    _mm_storeu_si128(out + i, restored);
  }
}
