// flags: -msse4.2 -Wall -Wextra -Werror
#include <immintrin.h>

void sink(__m128i);

__m128i declarators(__m128i a, __m128i b) {
  __m128i x, kept, y;
  x = _mm_srli_si128(a, 4);
  y = _mm_slli_si128(b, 12);
  kept = _mm_or_si128(x, y);
  return kept;
}

__m128i initialised(__m128i a, __m128i b) {
  __m128i x = _mm_srli_si128(a, 4), y = _mm_slli_si128(b, 12),
          both = _mm_or_si128(x, y);
  return both;
}

__m128i commas(__m128i a, __m128i b) {
  a = _mm_srli_si128(a, 4), b = _mm_slli_si128(b, 12), a = _mm_or_si128(a, b);
  return a;
}

void variable_used_later(__m128i a) {
  __m128i t = _mm_shuffle_epi32(a, 0xb1);
  sink(_mm_shuffle_epi32(t, 0x4e));
  t = _mm_add_epi32(a, a);
  sink(t);
}

__m128i into_declaration(__m128i a) {
  __m128i t = _mm_shuffle_epi32(a, 0xb1);
  t = _mm_shuffle_epi32(t, 0x4e);
  return t;
}

void nothing_left(__m128i a) {
  a = _mm_shuffle_epi32(a, 0xb1);
  a = _mm_shuffle_epi32(a, 0xb1);
  sink(a);
}

__m128 parameter(__m128 a, __m128 b) {
  __m128 lo = _mm_unpacklo_ps(a, b);
  __m128 hi = _mm_unpackhi_ps(a, b);
  return _mm_shuffle_ps(lo, hi, _MM_SHUFFLE(3, 1, 3, 1));
}

void shared_mask(__m128i a, __m128i b) {
  const __m128i zero = _mm_setzero_si128();
  sink(_mm_unpacklo_epi16(_mm_unpacklo_epi8(a, zero), zero));
  sink(_mm_unpacklo_epi16(_mm_unpacklo_epi8(b, zero), zero));
}

static const char halves[16] = {8, 9, 10, 11, 12, 13, 14, 15, 0, 1, 2, 3, 4, 5, 6, 7};

__m128i first_user(__m128i a) {
  return _mm_shuffle_epi8(a, _mm_loadu_si128((const __m128i *)halves));
}

__m128i second_user(__m128i a) {
  return _mm_shuffle_epi8(a, _mm_loadu_si128((const __m128i *)halves));
}
