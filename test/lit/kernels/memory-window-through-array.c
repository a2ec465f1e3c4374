// Two vectors go into a local array so that a filter can load its shifted windows back.
// flags: -march=x86-64-v2
#include <immintrin.h>
#include <stdint.h>

__m128i f(__m128i current, __m128i next) {
  int16_t line[16];
  _mm_storeu_si128((__m128i *)line, current);
  _mm_storeu_si128((__m128i *)(line + 8), next);
  const __m128i middle = _mm_loadu_si128((const __m128i *)(line + 1));
  const __m128i right = _mm_loadu_si128((const __m128i *)(line + 2));
  const __m128i outer = _mm_add_epi16(current, right);
  return _mm_srai_epi16(_mm_add_epi16(outer, _mm_slli_epi16(middle, 1)), 2);
}
