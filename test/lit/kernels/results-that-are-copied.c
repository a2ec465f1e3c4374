// Two fixes must not leave an array set but never read between them.
// flags: -march=x86-64-v2
#include <immintrin.h>

__m128i last_reader_goes(__m128i *q) {
  __m128i rows[4], pairs[4];
  for (int k = 0; k < 4; ++k)
    rows[k] = _mm_unpacklo_epi8(q[k], q[k]);
  for (int k = 0; k < 2; ++k) {
    pairs[k] = _mm_unpacklo_epi64(rows[2 * k], rows[2 * k + 1]);
    pairs[k + 2] = _mm_unpackhi_epi64(rows[2 * k], rows[2 * k + 1]);
  }
  for (int k = 0; k < 4; ++k)
    q[k] = _mm_blend_epi16(pairs[k], pairs[k], 0xcc);
  const __m128i third = pairs[2];
  return _mm_insert_epi16(third, _mm_extract_epi16(third, 3), 1);
}
