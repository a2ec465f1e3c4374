// flags: -DSIMDE_NO_NATIVE -Wno-psabi
// options: --isa=avx2
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx2.h>

__m128i window(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_srli_si128(a, 4), _mm_slli_si128(b, 12));
}

__m128 reversed(__m128 a) {
  __m128 t = _mm_shuffle_ps(a, a, _MM_SHUFFLE(2, 3, 0, 1));
  return _mm_shuffle_ps(t, t, _MM_SHUFFLE(1, 0, 3, 2));
}

__m128i masked(__m128i a) {
  a = _mm_shufflelo_epi16(a, 0x1b);
  a = _mm_shufflehi_epi16(a, 0x1b);
  return _mm_or_si128(_mm_slli_epi16(a, 8), _mm_srli_epi16(a, 8));
}

void wide(const void *in, void *out) {
  __m256i v = _mm256_loadu_si256(in);
  v = _mm256_shuffle_epi32(v, 0xb1);
  v = _mm256_shuffle_epi32(v, 0x4e);
  _mm256_storeu_si256(out, v);
}
