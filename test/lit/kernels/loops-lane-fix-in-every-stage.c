// Each stage of a 256-bit byte-plane join repairs the order of its blocks, where one repair at the end is enough.
// flags: -march=x86-64-v3 -O3 -funroll-loops
#include <immintrin.h>
#include <stdint.h>

void f(const uint8_t *planes, __m256i *out) {
  __m256i a[4], b[4];
  for (int k = 0; k < 4; k++) {
    a[k] = _mm256_loadu_si256((const __m256i *)(planes + 256 * k));
    a[k] = _mm256_permute4x64_epi64(a[k], _MM_SHUFFLE(3, 1, 2, 0));
  }
  for (int k = 0; k < 2; k++) {
    b[k] = _mm256_unpacklo_epi8(a[2 * k], a[2 * k + 1]);
    b[k + 2] = _mm256_unpackhi_epi8(a[2 * k], a[2 * k + 1]);
  }
  for (int k = 0; k < 4; k++)
    b[k] = _mm256_permute4x64_epi64(b[k], _MM_SHUFFLE(3, 1, 2, 0));
  for (int k = 0; k < 2; k++) {
    const __m256i low = _mm256_unpacklo_epi16(b[2 * k], b[2 * k + 1]);
    const __m256i high = _mm256_unpackhi_epi16(b[2 * k], b[2 * k + 1]);
    _mm256_storeu_si256(out + 2 * k, low);
    _mm256_storeu_si256(out + 2 * k + 1, high);
  }
}
