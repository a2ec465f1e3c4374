// flags: -mssse3
// Only two lanes of the splat are read, but its table does not stop there.
#include <immintrin.h>
void extend(__m128i *out, const __m128i *in, int n) {
  for (int i = 0; i < n; i++) {
    const __m128i row = _mm_loadu_si128(in + i);
    const __m128i half = _mm_shufflehi_epi16(row, 0xff);
    const __m128i last = _mm_unpackhi_epi64(half, half);
    out[2 * i] = _mm_alignr_epi8(last, out[2 * i], 2);
    out[2 * i + 1] = _mm_alignr_epi8(last, out[2 * i + 1], 4);
  }
}
