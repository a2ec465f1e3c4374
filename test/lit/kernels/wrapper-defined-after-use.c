// Two helpers are declared at the top and defined below the function that chains them.
// flags: -march=x86-64-v2
#include <immintrin.h>

static inline __m128i swap_bytes(__m128i v);
static inline __m128i swap_channels(__m128i v);

void f(const __m128i *big_endian, __m128i *out, size_t count) {
  for (size_t i = 0; i < count; i++) {
    const __m128i samples = swap_bytes(_mm_loadu_si128(big_endian + i));
    _mm_storeu_si128(out + i, swap_channels(samples));
  }
}

static inline __m128i swap_bytes(__m128i v) {
  return _mm_shuffle_epi8(v, _mm_setr_epi8(1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14));
}

static inline __m128i swap_channels(__m128i v) {
  return _mm_shuffle_epi8(v, _mm_setr_epi8(2, 3, 0, 1, 6, 7, 4, 5, 10, 11, 8, 9, 14, 15, 12, 13));
}
