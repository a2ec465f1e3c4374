// The unaligned vector load accepts any address; a plain read of an int does not.
// flags: -msse4.1
// also: -msse4.1 -fsanitize=alignment -fsanitize-undefined-trap-on-error
#include <smmintrin.h>

int counts[4] = {1, 2, 3, 4};

static int third_field(const int *fields) {
  return _mm_extract_epi32(_mm_loadu_si128((const __m128i *)fields), 2);
}

__m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_set1_epi32(third_field((const int *)((const char *)p + n)) / 3);
}

static int twin_third_field(void) {
  return counts[2];
}

__m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_set1_epi32(twin_third_field() / 3);
}
