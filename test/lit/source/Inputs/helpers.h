#include <emmintrin.h>

static inline __m128i swap_pairs(__m128i v) {
  return _mm_shuffle_epi32(v, 0xb1);
}

static inline __m128i reverse(__m128i v) {
  v = _mm_shuffle_epi32(v, 0xb1);
  return _mm_shuffle_epi32(v, 0x4e);
}

static inline __m128i keep_low(__m128i low, __m128i high, int dwords) {
  const __m128i mask =
      _mm_cmplt_epi32(_mm_setr_epi32(0, 1, 2, 3), _mm_set1_epi32(dwords));
  return _mm_or_si128(_mm_and_si128(mask, low), _mm_andnot_si128(mask, high));
}
