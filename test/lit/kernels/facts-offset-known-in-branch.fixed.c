// Inside the branch the offset is known, so two shuffles with computed masks are one fixed window.
// flags: -march=x86-64-v2
#include <immintrin.h>
#include <stdint.h>

// Sums each sample with the one that lies a pixel further on, for pixels of three bytes only.
void f(const __m128i *row, __m128i *out, size_t pixel_bytes) {
  const __m128i current = _mm_loadu_si128(row), next = _mm_loadu_si128(row + 1);
  if (pixel_bytes == 3) {
    _mm_storeu_si128(out, _mm_add_epi8(current, _mm_alignr_epi8(next, current, 3)));
  } else {
    _mm_storeu_si128(out, current);
  }
}
