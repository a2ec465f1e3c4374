// Two helpers are declared at the top and defined below the function that chains them.
// flags: -march=x86-64-v2
#include <immintrin.h>

void f(const __m128i *big_endian, __m128i *out, size_t count) {
  const __m128i swap_bytes32 =
      _mm_setr_epi8(3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12);
  for (size_t i = 0; i < count; i++) {
    _mm_storeu_si128(out + i, _mm_shuffle_epi8(_mm_loadu_si128(big_endian + i), swap_bytes32));
  }
}

