// flags: -msse4.2
#include <immintrin.h>

void sink(__m128i);

__m128i nested(__m128i a) {
  return _mm_shuffle_epi32(_mm_shuffle_epi32(a, 0xb1), 0x4e);
}

__m128i reassigned(__m128i a) {
  a = _mm_shuffle_epi32(a, 0xb1);
  a = _mm_shuffle_epi32(a, 0x4e);
  return a;
}

__m128i copied(__m128i a) {
  __m128i t = _mm_shuffle_epi32(a, 0xb1);
  __m128i u = t;
  return _mm_shuffle_epi32(u, 0x4e);
}

__m128i mask_in_variable(__m128i a) {
  __m128i flip;
  flip = _mm_setr_epi8(12, 13, 14, 15, 8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3);
  return _mm_shuffle_epi8(a, flip);
}

__m128i in_branches(__m128i a, __m128i b, int n) {
  __m128i t;
  if (n) {
    t = _mm_shuffle_epi32(a, 0xb1);
    a = _mm_shuffle_epi32(t, 0x4e);
  } else {
    t = _mm_srli_si128(a, 4);
    a = _mm_or_si128(t, _mm_slli_si128(b, 12));
  }
  return a;
}

__m128i across_a_branch(__m128i a, int *n) {
  __m128i t = _mm_shuffle_epi32(a, 0xb1);
  if (*n)
    *n = 0;
  return _mm_shuffle_epi32(t, 0x4e);
}

void in_cases(__m128i a, int n) {
  __m128i t;
  switch (n) {
  case 0:
    t = _mm_shuffle_epi32(a, 0xb1);
    sink(_mm_shuffle_epi32(t, 0x4e));
    break;
  default:
    a = _mm_or_si128(_mm_slli_epi16(a, 8), _mm_srli_epi16(a, 8));
    sink(a);
  }
}

void reused_in_two_loops(__m128i *p, int n) {
  __m128i t;
  for (int i = 0; i < n; ++i) {
    t = _mm_shuffle_epi32(p[i], 0xb1);
    p[i] = _mm_shuffle_epi32(t, 0x4e);
  }
  t = _mm_setzero_si128();
  for (int i = 0; i < n; ++i)
    t = _mm_add_epi32(t, p[i]);
  *p = t;
}

__m128i operand_with_effect(const __m128i **p) {
  __m128i t = _mm_shuffle_epi32(*(*p)++, 0xb1);
  return _mm_shuffle_epi32(t, 0x4e);
}

__m128i nested_effect(const __m128i **p) {
  return _mm_shuffle_epi32(_mm_shuffle_epi32(*(*p)++, 0xb1), 0x4e);
}

__m128i nested_operand(__m128 a) {
  __m128i t = _mm_shuffle_epi32(_mm_cvtps_epi32(_mm_rcp_ps(a)), 0xb1);
  return _mm_shuffle_epi32(t, 0x4e);
}

__m128i after_a_label(__m128i a, int n) {
again:
  sink(a);
  a = _mm_or_si128(_mm_slli_epi16(a, 8), _mm_srli_epi16(a, 8));
  if (n--)
    goto again;
  return a;
}

__m128i beside_other_builds(__m128i a, int *count) {
  __m128i t = _mm_shuffle_epi32(a, 0xb1);
#ifdef COUNT
  ++*count;
#endif
  return _mm_shuffle_epi32(t, 0x4e);
}
