# shellcheck shell=bash
# A format of Unicode text leaves out an edit that it would garble.
moved_comment() {
  printf '#include <emmintrin.h>\n__m128i f(__m128i *p) {\n'
  printf '  return _mm_shuffle_epi32(_mm_shuffle_epi32(p[/* caf%b */ 1], 0xb1), 0x4e);\n}\n' "$1"
}
edit_counts() {
  exits 1 simd-tidy --format=json a.c --
  jq '.findings[0].edits | length' out
  exits 1 simd-tidy --format=sarif a.c --
  jq '.runs[0].results[0].fixes | length' out
}
moved_comment '\xc3\xa9' >a.c
[ "$(edit_counts | xargs)" = '2 1' ]
has out proved
moved_comment '\xe9' >a.c
[ "$(edit_counts | xargs)" = '0 0' ]
simd-tidy --fix a.c --
has a.c $'caf\xe9'
has a.c _MM_SHUFFLE

# A comment's fix is neither proved nor cheaper.
exits 1 simd-tidy --checks=simd-lane-comment --format=sarif "$SOURCE/docs/lanes.c" --
jq '.runs[0] | .results[0], .tool.driver.rules[.results[0].ruleIndex].properties' out >said
has said fixes
lacks said proved
lacks said cheaper

# A scan writes nothing into the tree, whatever the flags ask of a compiler.
mkdir tree
cd tree || exit
source_with chain f >a.c
database 'a.c:-gen-cdb-fragment-path cdb -MJ a.json -MD -MF a.d -ftime-trace -save-stats -save-temps'
finds 1 a.c
[ "$(find . -mindepth 1 | sort | xargs)" = './a.c ./compile_commands.json ./err ./out' ]
