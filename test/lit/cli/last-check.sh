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

# Each report that holds edits holds only those that have passed.
exits 1 simd-tidy --format=json original.c -- -Wunused-macros
[ "$(jq -c '[.findings[] | [.checked, (.edits | length > 0)]]' out)" = \
  '[["proved",true],["warns",false],["proved",true]]' ]
[ "$(jq -r '.findings[1].reason' out)" = 'it adds a warning (macro is not used)' ]
exits 1 simd-tidy --format=sarif original.c -- -Wunused-macros
[ "$(jq -c '[.runs[0].results[] | has("fixes")]' out)" = '[true,false,true]' ]
cp original.c a.c
clang-tidy --load="$BUILD/lib/simd-tidy-plugin.so" --checks='-*,simd-*' --fix a.c -- -Wunused-macros >out
has out 'there is no edit for this: it adds a warning'
has a.c 'SWAP_PAIRS), 0x4e'
[ "$(grep -c _MM_SHUFFLE a.c)" -eq 2 ]

# What cannot be checked is reported, with the reason and no edit.
{
  source_with chain first
  cat <<'END'
__m128i jumps(__m128i a, int n) {
  static void *const to[] = {&&even, &&odd};
  goto *to[n & 1];
even:
  return a;
odd:
  return _mm_shuffle_epi32(_mm_shuffle_epi32(a, 0xb1), 0x4e);
}
END
} >c.c
exits 1 simd-tidy --format=json c.c --
[ "$(jq -c '[.findings[].checked]' out)" = '["proved","unchecked"]' ]
has err 'jumps cannot be checked, as it has a computed goto'

# Lines that move do not change what an assertion says.
{
  echo '#include <assert.h>'
  source_with chain moved | sed 's/^  return/  assert(_mm_cvtsi128_si32(a));\n&/'
} >d.c
exits 0 simd-tidy --fix d.c --
lacks d.c ' t = '

# A 32-bit build is checked too.
printf '%s\n' '#include <emmintrin.h>' 'void f(__m128i *p, int n) {' \
  '  p[n] = _mm_shuffle_epi32(_mm_shuffle_epi32(p[n + 1], 0xb1), 0x4e);' '}' >e.c
exits 1 simd-tidy --format=json e.c -- -m32 -msse2 -ffreestanding
has out '"checked": "proved"'
