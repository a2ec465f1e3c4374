// flags: -mavx2
#include <simde/x86/avx2.h>

simde__m128i window(simde__m128i a, simde__m128i b) {
  return simde_mm_or_si128(simde_mm_srli_si128(a, 4), simde_mm_slli_si128(b, 12));
}

simde__m128 reversed(simde__m128 a) {
  simde__m128 t = simde_mm_shuffle_ps(a, a, SIMDE_MM_SHUFFLE(2, 3, 0, 1));
  return simde_mm_shuffle_ps(t, t, SIMDE_MM_SHUFFLE(1, 0, 3, 2));
}

simde__m128i masked(simde__m128i a) {
  a = simde_mm_shufflelo_epi16(a, 0x1b);
  a = simde_mm_shufflehi_epi16(a, 0x1b);
  return simde_mm_or_si128(simde_mm_slli_epi16(a, 8), simde_mm_srli_epi16(a, 8));
}

void wide(const void *in, void *out) {
  simde__m256i v = simde_mm256_loadu_si256(in);
  v = simde_mm256_shuffle_epi32(v, 0xb1);
  v = simde_mm256_shuffle_epi32(v, 0x4e);
  simde_mm256_storeu_si256(out, v);
}
