// flags: -mssse3
// Only two lanes of the splat are read, but its table does not stop there.
#include <immintrin.h>
void extend(__m128i *out, const __m128i *in, int n) {
  const __m128i out_order =
      _mm_setr_epi8(2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 14, 15);
  const __m128i out_row_order =
      _mm_setr_epi8(4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 14, 15, 14, 15);
  for (int i = 0; i < n; i++) {
    const __m128i row = _mm_loadu_si128(in + i);
    out[2 * i] = _mm_shuffle_epi8(row, out_order);
    out[2 * i + 1] = _mm_shuffle_epi8(row, out_row_order);
  }
}
