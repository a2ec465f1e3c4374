// flags: -mssse3
#include <immintrin.h>
void three_bytes(__m128i *out, const __m128i *in, int n) {
  for (int i = 0; i < n; i++) {
    // Drop the low nibble.
    const __m128i s0 = _mm_srli_epi16(in[i], 4);
    // Clear two more bits.
    const __m128i s1 = _mm_and_si128(s0, _mm_set1_epi16(0x0ffc));
    // Swap the fields.
    const __m128i s2 = _mm_maddubs_epi16(s1, _mm_set1_epi16(0x0140));
    // Set the prefixes.
    const __m128i s3 = _mm_or_si128(s2, _mm_set1_epi16((short)0xc0e0));
    out[i] = s3;
  }
}
