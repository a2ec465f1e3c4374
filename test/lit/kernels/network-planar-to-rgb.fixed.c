// Three planes become packed RGB by way of four-byte pixels, which are squeezed and then shifted together.
// flags: -march=x86-64-v2
#include <immintrin.h>

void f(__m128i r, __m128i g, __m128i b, __m128i *rgb) {
  const __m128i r_order = _mm_setr_epi8(0, 11, 6, 1, 12, 7, 2, 13, 8, 3, 14, 9, 4, 15, 10, 5);
  const __m128i g_order = _mm_setr_epi8(5, 0, 11, 6, 1, 12, 7, 2, 13, 8, 3, 14, 9, 4, 15, 10);
  const __m128i b_order = _mm_setr_epi8(10, 5, 0, 11, 6, 1, 12, 7, 2, 13, 8, 3, 14, 9, 4, 15);
  const __m128i gb_mask0 = _mm_setr_epi8(0, 0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1, 0);
  const __m128i r_gb_mask0 = _mm_setr_epi8(0, -1, -1, 0, -1, -1, 0, -1, -1, 0, -1, -1, 0, -1, -1, 0);
  const __m128i gb_mask1 = _mm_setr_epi8(0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1, 0, 0);
  const __m128i r_gb_mask1 = _mm_setr_epi8(-1, -1, 0, -1, -1, 0, -1, -1, 0, -1, -1, 0, -1, -1, 0, -1);
  const __m128i gb_mask2 = _mm_setr_epi8(-1, 0, 0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1, 0, 0, -1);
  const __m128i r_gb_mask2 = _mm_setr_epi8(-1, 0, -1, -1, 0, -1, -1, 0, -1, -1, 0, -1, -1, 0, -1, -1);
  const __m128i r_perm = _mm_shuffle_epi8(r, r_order);
  const __m128i g_perm = _mm_shuffle_epi8(g, g_order);
  const __m128i b_perm = _mm_shuffle_epi8(b, b_order);
  _mm_storeu_si128(rgb, _mm_blendv_epi8(r_perm, _mm_blendv_epi8(g_perm, b_perm, gb_mask0), r_gb_mask0));
  _mm_storeu_si128(rgb + 1, _mm_blendv_epi8(r_perm, _mm_blendv_epi8(g_perm, b_perm, gb_mask1),
                                            r_gb_mask1));
  _mm_storeu_si128(rgb + 2, _mm_blendv_epi8(r_perm, _mm_blendv_epi8(g_perm, b_perm, gb_mask2),
                                            r_gb_mask2));
}
