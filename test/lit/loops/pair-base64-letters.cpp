// Turns bytes that each hold six bits into the letters of base 64.
// flags: -march=x86-64-v3
#include <immintrin.h>
#include <stddef.h>
#include <stdint.h>

namespace {

inline __m128i toLetters(__m128i sextets) {
  const __m128i shifts = _mm_setr_epi8(71, -4, -4, -4, -4, -4, -4, -4, -4, -4, -4, -19, -16, 65, 0, 0);
  const __m128i upperCase = _mm_cmpgt_epi8(_mm_set1_epi8(26), sextets);
  __m128i kind = _mm_subs_epu8(sextets, _mm_set1_epi8(51));
  kind = _mm_or_si128(kind, _mm_and_si128(upperCase, _mm_set1_epi8(13)));
  return _mm_add_epi8(sextets, _mm_shuffle_epi8(shifts, kind));
}

} // namespace

void f(const uint8_t *codes, char *text, size_t blocks) {
  const auto *from = reinterpret_cast<const __m256i *>(codes);
  auto *to = reinterpret_cast<__m256i *>(text);
  for (const auto *const last = from + blocks; from != last; ++from, ++to) {
    const __m256i sextets = _mm256_and_si256(_mm256_loadu_si256(from), _mm256_set1_epi8(63));
    const __m128i head = toLetters(_mm256_castsi256_si128(sextets));
    const __m128i tail = toLetters(_mm256_extracti128_si256(sextets, 1));
    _mm256_storeu_si256(to, _mm256_set_m128i(tail, head));
  }
}
