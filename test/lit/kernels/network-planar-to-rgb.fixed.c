// Three planes become packed RGB by way of four-byte pixels, which are squeezed and then shifted together.
// flags: -march=x86-64-v2
#include <immintrin.h>

void f(__m128i r, __m128i g, __m128i b, __m128i *rgb) {
  const __m128i r_order0 = _mm_setr_epi8(0, -1, -1, 1, -1, -1, 2, -1, -1, 3, -1, -1, 4, -1, -1, 5);
  const __m128i gb_order0 = _mm_setr_epi8(-1, 0, 8, -1, 1, 9, -1, 2, 10, -1, 3, 11, -1, 4, 12, -1);
  const __m128i r_order1 = _mm_setr_epi8(-1, -1, 6, -1, -1, 7, -1, -1, 8, -1, -1, 9, -1, -1, 10, -1);
  const __m128i gb_order1 = _mm_setr_epi8(5, 13, -1, 6, 14, -1, 7, 15, -1, 0, 8, -1, 1, 9, -1, 2);
  const __m128i r_order2 = _mm_setr_epi8(-1, 11, -1, -1, 12, -1, -1, 13, -1, -1, 14, -1, -1, 15, -1, -1);
  const __m128i gb_order2 = _mm_setr_epi8(5, -1, 6, 7, -1, 8, 9, -1, 10, 11, -1, 12, 13, -1, 14, 15);
  const __m128i r_perm0 = _mm_shuffle_epi8(r, r_order0);
  const __m128i gb_perm0 = _mm_shuffle_epi8(_mm_unpacklo_epi64(g, b), gb_order0);
  const __m128i r_perm1 = _mm_shuffle_epi8(r, r_order1);
  const __m128i gb_perm1 = _mm_shuffle_epi8(
      _mm_castps_si128(_mm_shuffle_ps(_mm_castsi128_ps(g), _mm_castsi128_ps(b), _MM_SHUFFLE(1, 2, 1, 2))),
      gb_order1);
  const __m128i r_perm2 = _mm_shuffle_epi8(r, r_order2);
  const __m128i gb_perm2 = _mm_shuffle_epi8(_mm_unpackhi_epi8(g, b), gb_order2);
  _mm_storeu_si128(rgb, _mm_or_si128(r_perm0, gb_perm0));
  _mm_storeu_si128(rgb + 1, _mm_or_si128(r_perm1, gb_perm1));
  _mm_storeu_si128(rgb + 2, _mm_or_si128(r_perm2, gb_perm2));
}
