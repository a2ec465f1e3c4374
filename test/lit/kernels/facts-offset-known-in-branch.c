// Inside the branch the offset is known, so two shuffles with computed masks are one fixed window.
// flags: -march=x86-64-v2
#include <immintrin.h>
#include <stdint.h>

// Sums each sample with the one that lies a pixel further on, for pixels of three bytes only.
void f(const __m128i *row, __m128i *out, size_t pixel_bytes) {
  const __m128i current = _mm_loadu_si128(row), next = _mm_loadu_si128(row + 1);
  if (pixel_bytes == 3) {
    const __m128i places = _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    const __m128i index = _mm_add_epi8(places, _mm_set1_epi8((char)pixel_bytes));
    const __m128i head = _mm_shuffle_epi8(current, _mm_add_epi8(index, _mm_set1_epi8(0x70)));
    const __m128i tail = _mm_shuffle_epi8(next, _mm_sub_epi8(index, _mm_set1_epi8(16)));
    _mm_storeu_si128(out, _mm_add_epi8(current, _mm_or_si128(head, tail)));
  } else {
    _mm_storeu_si128(out, current);
  }
}
