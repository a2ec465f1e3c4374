// flags: -msse4.1
#include <immintrin.h>

// CHECK: warning: a rounded average is _mm_avg_epu16: three steps can be one [simd-idiom]
// CHECK: note: this rests on a fact: each 16-bit lane of a is between 0 and 4095
// CHECK: note: this rests on a fact: each 16-bit lane of b is between 0 and 1023
__m128i mean(__m128i a, __m128i b, __m128i *kept) {
  kept[0] = a = _mm_srli_epi16(a, 4);
  kept[1] = b = _mm_and_si128(b, _mm_set1_epi16(1023));
  return _mm_avg_epu16(a, b);
}

// CHECK: warning: a choice by the sign is _mm_blendv_epi8
// CHECK: note: this rests on a fact: each 32-bit lane of same is all ones or zero
__m128i pick(__m128i a, __m128i b, __m128i key, __m128i *kept) {
  __m128i same = _mm_cmpeq_epi32(key, *kept);
  *kept = same;
  return _mm_blendv_epi8(a, b, same);
}

// CHECK: warning: an absolute value is _mm_abs_epi16
// CHECK-NOT: rests on
__m128i magnitude(__m128i v, __m128i *kept) {
  *kept = v = _mm_srai_epi16(v, 2);
  return _mm_abs_epi16(v);
}

// A variable that happens to be zero is no name for it.
__m128i clamp_negative(__m128i v, __m128i *best) {
  __m128i start = _mm_setzero_si128();
  *best = start;
  return _mm_max_epi32(v, _mm_setzero_si128());
}
