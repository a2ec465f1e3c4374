// Kernels that are nearly ones that can be improved.
// flags: -march=x86-64-v2
#include <immintrin.h>
#include <stdint.h>

__m128i halves_apart(const int16_t *block, __m128i scale) {
  const __m128i upper = _mm_loadl_epi64((const __m128i *)block);
  const __m128i lower = _mm_loadl_epi64((const __m128i *)(block + 8)); // twin: const __m128i lower = _mm_loadl_epi64((const __m128i *)(block + 4));
  return _mm_mulhi_epi16(_mm_unpacklo_epi64(upper, lower), scale);
}

__m128i store_between_halves(const uint8_t *edge, uint8_t *history, __m128i fresh) {
  const __m128i left = _mm_loadl_epi64((const __m128i *)edge);
  _mm_storeu_si128((__m128i *)history, fresh); // twin:
  const __m128i above = _mm_loadl_epi64((const __m128i *)(edge + 8));
  return _mm_subs_epu8(_mm_unpacklo_epi64(left, above), fresh);
}

void read_between_lanes(int32_t *out, int32_t *other, __m128i v) {
  out[0] = _mm_cvtsi128_si32(v);
  ++*other; // twin:
  out[1] = _mm_extract_epi32(v, 1);
  ++*other; // twin:
  out[2] = _mm_extract_epi32(v, 2);
  ++*other; // twin:
  out[3] = _mm_extract_epi32(v, 3);
}

__m128i patched_on_the_way(__m128i current, __m128i next, int at) {
  int16_t line[16];
  _mm_storeu_si128((__m128i *)line, current);
  _mm_storeu_si128((__m128i *)(line + 8), next);
  line[at] = 0; // twin:
  return _mm_add_epi16(current, _mm_loadu_si128((const __m128i *)(line + 1)));
}

__m128i falls_through(__m128i v, int n) {
  switch (n) {
  case 1: // twin:
  case 2:
    return _mm_shuffle_epi32(_mm_srl_epi64(_mm_shuffle_epi32(v, 0x1b), _mm_cvtsi32_si128(16 * n)), 0xa8);
  }
  return v;
}

__m128i changed_in_the_branch(__m128i v, int n, int step) {
  if (n == 2) {
    n += step; // twin:
    return _mm_shuffle_epi32(_mm_srl_epi64(_mm_shuffle_epi32(v, 0x1b), _mm_cvtsi32_si128(16 * n)), 0xa8);
  }
  return v;
}

void left_early(const __m128i *in, __m128i *out, int stop) {
  __m128i v[4];
  for (int k = 0; k < 4; k++)
    v[k] = _mm_shuffle_epi32(in[k], 0x39);
  for (int k = 0; k < 4; k++) {
    if (k == stop) // twin:
      break; // twin:
    v[k] = _mm_shuffle_epi32(v[k], 0x93);
  }
  for (int k = 0; k < 4; k++)
    out[k] = v[k];
}

static inline __m128 get_y(__m128 v) {
#if defined(__SSE3__)
  return _mm_movehdup_ps(v);
#else
  return _mm_shuffle_ps(v, v, _MM_SHUFFLE(0, 3, 2, 1)); // twin: return _mm_shuffle_ps(v, v, _MM_SHUFFLE(3, 3, 1, 1));
#endif
}
__m128 branches_differ(__m128 v, __m128 weights) {
  const __m128 moved = get_y(v);
  return _mm_mul_ps(_mm_shuffle_ps(moved, moved, _MM_SHUFFLE(0, 1, 2, 3)), weights);
}
