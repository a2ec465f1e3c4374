# shellcheck shell=bash
# A fix that would add a warning, or not parse, is left out alone.
{
  source_with chain first
  cat <<'END'
#define SWAP_PAIRS 0xb1
static inline __m128i named(__m128i a) {
  return _mm_shuffle_epi32(_mm_shuffle_epi32(a, SWAP_PAIRS), 0x4e);
}
END
  chain last
} >original.c

cp original.c a.c
exits 1 simd-tidy --fix a.c -- -Wunused-macros
cat out err >all
has all 'this fix is left out: it adds a warning'
has all 'macro is not used'
has all 'fixed 2 findings'
has a.c 'SWAP_PAIRS), 0x4e'

exits 1 simd-tidy --export-fixes=fixes.yaml original.c -- -Wunused-macros
[ "$(grep -c DiagnosticName fixes.yaml)" -eq 2 ]

cp original.c a.c
exits 0 simd-tidy --fix a.c --
has err 'fixed 3 findings'

# The fix's intrinsic may not be named here.
{
  source_with chain first
  echo '#pragma GCC poison _mm_unpackhi_epi64'
  echo 'static inline __m128i high(__m128i a, __m128i b) {'
  echo '  return _mm_unpacklo_epi64(_mm_srli_si128(a, 8), _mm_srli_si128(b, 8));'
  echo '}'
} >b.c
sed /poison/d b.c >twin.c
exits 1 simd-tidy --fix b.c --
cat out err >all
has all 'this fix is left out: it does not compile'
has all 'fixed 1 finding'
has b.c _mm_unpacklo_epi64
exits 0 simd-tidy --fix twin.c --
has twin.c _mm_unpackhi_epi64
