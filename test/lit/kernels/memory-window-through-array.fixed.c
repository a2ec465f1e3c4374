// Two vectors go into a local array so that a filter can load its shifted windows back.
// flags: -march=x86-64-v2
#include <immintrin.h>
#include <stdint.h>

__m128i f(__m128i current, __m128i next) {
  const __m128i middle = _mm_alignr_epi8(next, current, 2);
  const __m128i right = _mm_alignr_epi8(next, current, 4);
  const __m128i outer = _mm_add_epi16(current, right);
  return _mm_srai_epi16(_mm_add_epi16(outer, _mm_slli_epi16(middle, 1)), 2);
}
