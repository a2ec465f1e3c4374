// Turns bytes that each hold six bits into the letters of base 64.
// flags: -march=x86-64-v3
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

namespace {

} // namespace

void f(const uint8_t *codes, char *text, size_t blocks) {
  const auto *from = reinterpret_cast<const __m256i *>(codes);
  auto *to = reinterpret_cast<__m256i *>(text);
  const __m256i table = _mm256_setr_epi8(
      71, -4, -4, -4, -4, -4, -4, -4, -4, -4, -4, -19, -16, 65, 0, 0,
      71, -4, -4, -4, -4, -4, -4, -4, -4, -4, -4, -19, -16, 65, 0, 0);
  for (const auto *const last = from + blocks; from != last; ++from, ++to) {
    const __m256i sextets = _mm256_and_si256(_mm256_loadu_si256(from), _mm256_set1_epi8(63));
    const __m256i sextets_diff = _mm256_subs_epu8(sextets, _mm256_set1_epi8(51));
    _mm256_storeu_si256(to, _mm256_add_epi8(
        sextets, _mm256_shuffle_epi8(table, _mm256_blendv_epi8(
            sextets_diff, _mm256_set1_epi8(13),
            _mm256_cmpgt_epi8(_mm256_set1_epi8(26), sextets)))));
  }
}
