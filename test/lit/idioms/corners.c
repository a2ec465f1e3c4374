// Each differs from an idiom only at a corner, and its twin does not.
// flags: -msse4.2 -ffast-math
// options: --checks=-*,simd-idiom
#include <immintrin.h>

// The weights of pmaddubsw are signed bytes.
__m128i weights_too_large(__m128i pairs) {
  __m128i even = _mm_and_si128(pairs, _mm_set1_epi16(0xff));
  __m128i odd = _mm_srli_epi16(pairs, 8);
  even = _mm_mullo_epi16(even, _mm_set1_epi16(129)); // twin: even = _mm_mullo_epi16(even, _mm_set1_epi16(127));
  return _mm_add_epi16(even, odd);
}

// pmulhrsw wraps at -32768 times itself, where the pack saturates.
__m128i q15_product(__m128i a, __m128i b) {
  const __m128i half = _mm_set1_epi32(0x4000);
  (void)b; // twin: b = _mm_set1_epi16(-32767);
  __m128i low = _mm_mullo_epi16(a, b), high = _mm_mulhi_epi16(a, b);
  __m128i first = _mm_srai_epi32(_mm_add_epi32(_mm_unpacklo_epi16(low, high), half), 15);
  __m128i second = _mm_srai_epi32(_mm_add_epi32(_mm_unpackhi_epi16(low, high), half), 15);
  return _mm_packs_epi32(first, second);
}

// The sum wraps before it is halved.
__m128i average_that_wraps(__m128i a, __m128i b, __m128i *kept) {
  kept[0] = a; // twin: kept[0] = a = _mm_srli_epi16(a, 1), kept[1] = b = _mm_srli_epi16(b, 1);
  return _mm_srli_epi16(_mm_add_epi16(_mm_add_epi16(a, b), _mm_set1_epi16(1)), 1);
}

// minps gives its second operand for equal zeros and for a NaN.
__m128 less_or_equal(__m128 a, __m128 b) {
  return _mm_blendv_ps(b, a, _mm_cmple_ps(a, b)); // twin: return _mm_blendv_ps(b, a, _mm_cmplt_ps(a, b));
}

// A blend reads one bit of each byte.
__m128i mask_of_single_bits(__m128i a, __m128i b, __m128i mask, __m128i *kept) {
  *kept = mask; // twin: *kept = mask = _mm_cmpeq_epi16(mask, kept[1]);
  return _mm_or_si128(_mm_and_si128(mask, b), _mm_andnot_si128(mask, a));
}

// Only half of the bytes are asked about.
int some_bytes_clear(__m128i a, __m128i b) {
  __m128i clear = _mm_cmpeq_epi8(_mm_and_si128(a, b), _mm_setzero_si128());
  return _mm_movemask_epi8(clear) == 0x00ff; // twin: return _mm_movemask_epi8(clear) == 0xffff;
}
