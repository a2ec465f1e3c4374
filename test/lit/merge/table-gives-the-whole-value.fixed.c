// flags: -mssse3
// Only two lanes of the splat are read, but its table does not stop there.
#include <immintrin.h>
void extend(__m128i *out, const __m128i *in, int n) {
  const __m128i splat_words = _mm_setr_epi8(14, 15, 14, 15, 14, 15, 14, 15,
                                            14, 15, 14, 15, 14, 15, 14, 15);
  for (int i = 0; i < n; i++) {
    const __m128i row = _mm_loadu_si128(in + i);
    const __m128i last = _mm_shuffle_epi8(row, splat_words);
    out[2 * i] = _mm_alignr_epi8(last, out[2 * i], 2);
    out[2 * i + 1] = _mm_alignr_epi8(last, out[2 * i + 1], 4);
  }
}
