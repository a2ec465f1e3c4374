// An unread entry is removed from an array whose initialiser numbers its entries.
// flags: -mssse3
#include <tmmintrin.h>
__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  enum { SWAP, REV, ODD };
  const __m128i masks[3] = {
    [0] = _mm_setr_epi8(12,13,14,15,8,9,10,11,4,5,6,7,0,1,2,3),
    [1] = _mm_setr_epi8(1,0,3,2,5,4,7,6,9,8,11,10,13,12,15,3),
    [2] = _mm_setr_epi8(1,5,3,2,5,4,7,6,9,8,1,10,13,12,15,3),
  };
  p[0] = _mm_shuffle_epi32(a, _MM_SHUFFLE(0, 1, 2, 3));
  p[1] = _mm_shuffle_epi8(a, masks[1]);
  return _mm_shuffle_epi8(b, masks[2]);
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_shuffle_epi32(a, _MM_SHUFFLE(2, 3, 0, 1));
}
