// flags: -mavx2
// CHECK: breaks even at {{[2-4]}} passes
// Each field gets a mask of its own, which pays only in a loop.
#include <immintrin.h>
void fields(__m256i *out, const __m256i *in, int n) {
  const __m256i two_bits = _mm256_set1_epi8(3);
  for (int i = 0; i < n; i++) {
    out[2 * i] = _mm256_and_si256(in[i], two_bits);
    out[2 * i + 1] = _mm256_slli_epi16(_mm256_and_si256(_mm256_srli_epi16(in[i], 6), two_bits), 4);
  }
}

void once(__m256i *out, __m256i in) {
  const __m256i two_bits = _mm256_set1_epi8(3);
  out[0] = _mm256_and_si256(in, two_bits);
  out[1] = _mm256_slli_epi16(_mm256_and_si256(_mm256_srli_epi16(in, 6), two_bits), 4);
}
