// Blends two edge pixels along a row with per-column byte weights.
// flags: -march=x86-64-v2
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

static inline __m128i ld8(const void *p) { return _mm_loadl_epi64((const __m128i *)p); }

void f(const uint8_t *weights, uint8_t *out, uint8_t left, uint8_t right, size_t n) {
  const __m128i zero = _mm_setzero_si128();
  const __m128i odd_bytes =
      _mm_setr_epi8(1, 3, 5, 7, 9, 11, 13, 15, 1, 3, 5, 7, 9, 11, 13, 15);
  const __m128i right_vec = _mm_set1_epi16(right);
  const __m128i left_right_diff = _mm_sub_epi16(_mm_set1_epi16(left), right_vec);
  const __m128i right_splat =
      _mm_add_epi16(_mm_slli_epi16(right_vec, 8), _mm_set1_epi16(128));
  for (size_t i = 0; i < n; ++i) {
    const __m128i w = _mm_unpacklo_epi8(ld8(weights + 8 * i), zero);
    const __m128i w_left_right_sum =
        _mm_add_epi16(_mm_mullo_epi16(w, left_right_diff), right_splat);
    _mm_storel_epi64((__m128i *)(out + 8 * i), _mm_shuffle_epi8(w_left_right_sum,
                                                                odd_bytes));
  }
}
