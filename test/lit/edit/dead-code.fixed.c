// flags: -msse4.2 -Wall -Wextra -Werror
#include <immintrin.h>

void sink(__m128i);

__m128i declarators(__m128i a, __m128i b) {
  __m128i kept;
  kept = _mm_alignr_epi8(b, a, 4);
  return kept;
}

__m128i initialised(__m128i a, __m128i b) {
  __m128i both = _mm_alignr_epi8(b, a, 4);
  return both;
}

__m128i commas(__m128i a, __m128i b) {
  a = _mm_alignr_epi8(b, a, 4);
  return a;
}

void variable_used_later(__m128i a) {
  sink(_mm_shuffle_epi32(a, _MM_SHUFFLE(0, 1, 2, 3)));
  __m128i t = _mm_add_epi32(a, a);
  sink(t);
}

__m128i into_declaration(__m128i a) {
  __m128i t = _mm_shuffle_epi32(a, _MM_SHUFFLE(0, 1, 2, 3));
  return t;
}

void nothing_left(__m128i a) {
  sink(a);
}

__m128 parameter(__m128 a, __m128 b) {
  (void)a;
  return b;
}

void shared_mask(__m128i a, __m128i b) {
  sink(_mm_cvtepu8_epi32(a));
  sink(_mm_cvtepu8_epi32(b));
}

__m128i first_user(__m128i a) {
  return _mm_shuffle_epi32(a, _MM_SHUFFLE(1, 0, 3, 2));
}

__m128i second_user(__m128i a) {
  return _mm_shuffle_epi32(a, _MM_SHUFFLE(1, 0, 3, 2));
}
