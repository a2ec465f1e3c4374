// An #if chooses which of two constant tables ORDER names.
// flags: -mssse3
// also: -mssse3 -DSWAP_BYTES
#include <tmmintrin.h>

static const char reverse_words[16] = {12, 13, 14, 15, 8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3};
static const char swap_bytes[16] = {3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12};
#ifdef SWAP_BYTES
#define ORDER swap_bytes
#else
#define ORDER reverse_words
#endif

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  (void)reverse_words; // one of the two is unused in each build
  (void)swap_bytes;
  return _mm_shuffle_epi8(a, _mm_loadu_si128((const __m128i *)ORDER));
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  (void)reverse_words; // one of the two is unused in each build
  (void)swap_bytes;
  return _mm_shuffle_epi32(a, _MM_SHUFFLE(0, 1, 2, 3));
}
