// masks[1] is also reached from &masks[0], so removing the entry moves the others under the pointer.
// flags: -mssse3
#include <tmmintrin.h>

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  const __m128i masks[3] = {
      _mm_setr_epi8(1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14),
      _mm_setr_epi8(12, 13, 14, 15, 8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3),
      _mm_setr_epi8(3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12),
  };
  const __m128i *chosen = &masks[0] + n % 3;
  p[0] = _mm_shuffle_epi32(a, _MM_SHUFFLE(0, 1, 2, 3));
  p[1] = _mm_shuffle_epi8(a, masks[2]);
  return _mm_shuffle_epi8(b, *chosen);
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  const __m128i masks[1] = {
      _mm_setr_epi8(3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12),
  };
  p[0] = _mm_shuffle_epi32(a, _MM_SHUFFLE(0, 1, 2, 3));
  return _mm_shuffle_epi8(b, masks[0]);
}
