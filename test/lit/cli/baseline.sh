# shellcheck shell=bash
# A baseline hides old findings wherever they move, but not new copies of them.
source_with chain old >a.c
exits 0 simd-tidy --write-baseline=known.json a.c --
jq -e '.version == 1 and (.findings | length) == 1' known.json
finds 0 --baseline=known.json a.c --
has err '1 more filtered out'

{
  echo '// A new first line.'
  source_with chain old | sed 's|(t, |(\n      t, /* halves */ |; s/$/\r/'
} >a.c
finds 0 --baseline=known.json a.c --

chain new >>a.c
finds 1 --baseline=known.json a.c --
exits 0 simd-tidy --fix --baseline=known.json a.c --
[ "$(grep -c 0xb1 a.c)" -eq 1 ]

twice() {
  echo 'void f(__m128i a, __m128i *p, int n) {'
  for _ in $(seq "$1"); do
    echo '  if (n--) *p++ = _mm_shuffle_epi32(_mm_shuffle_epi32(a, 0xb1), 0x4e);'
  done
  echo '}'
}
source_with twice 1 >a.c
exits 0 simd-tidy --write-baseline=known.json a.c --
source_with twice 2 >a.c
finds 1 --baseline=known.json a.c --

refuses 'No such file' --baseline=absent.json a.c --
echo '{"version": 2, "findings": []}' >known.json
refuses 'it has version 2' --baseline=known.json a.c --
echo '{"version": 1, "findings": [' >known.json
refuses "cannot read the baseline 'known.json'" --baseline=known.json a.c --
