# shellcheck shell=bash
# --confirm compiles each fix with the build's own compiler, and writes nothing
# into the tree.
mkdir -p 'src dir/x86' include build
ln -s ../include 'src dir/linked'
source_with chain helper >include/helper.h
cat >'src dir/x86/a.c' <<'END'
#include "../linked/helper.h"
void run(__m128i *p, int n) {
  for (int i = 0; i < n; ++i)
    p[i] = helper(p[i]);
}
static inline __m128i unused(__m128i a) {
  return _mm_shuffle_epi32(_mm_shuffle_epi32(a, 0xb1), 0x4e);
}
END
jq -n --arg folder "$PWD/build" --arg file "$PWD/src dir/x86/a.c" '[{directory: $folder, file: $file,
  arguments: ["ccache", "gcc", "-MD", "-MF", "a.d", "--coverage", "-fstack-usage", "-save-temps",
              "-fno-semantic-interposition", "-fconserve-stack", "-o", "a.o", "-c", $file]}]' >compile_commands.json
mkdir outputs
snapshot() { find . -path ./outputs -prune -o -type f ! -name out ! -name err -exec md5sum {} + | sort; }
snapshot >outputs/before

finds 2 --confirm --no-cache .
grep -E 'helper.h:4:10: note: gcc: better; the loop has [0-9]+ -> [0-9]+ instructions, [0-9.]+ -> [0-9.]+ cycles' out
has out 'a.c:7:10: note: gcc: not compared, as no code was emitted for unused'
snapshot | diff outputs/before -

# Clang does not know -fconserve-stack, and merges the shuffles by itself.
exits 1 simd-tidy --confirm=clang-22,gcc --format=json --keep=outputs/kept .
[ "$(jq -c '[.findings[0].confirmed[] | .compiler, .verdict]' out)" = '["clang-22","same","gcc","better"]' ]
jq -e '.findings[0].confirmed[1] | .before.instructions == .after.instructions + 1' out
jq -e '.findings[1].confirmed[0] | .verdict == "unknown" and (.reason | length > 0)' out
has outputs/kept/confirm.md '| include/helper.h:4 |'
grep -E '^-  pshufd .177' outputs/kept/1-run-gcc.diff
lacks outputs/kept/1-run-gcc.diff .L

refuses "the compiler 'no-such-cc' is not installed" --confirm=gcc,no-such-cc .
echo 'confirm: true' >.simd-tidy.yaml
refuses "confirm" .
rm .simd-tidy.yaml

# A compiler that makes dear code of one fix, and counts its runs.
mkdir alone
cd alone || exit
cat >fussy <<'END'
#!/bin/sh
echo run >>"$(dirname "$0")/runs"
exec gcc -include "$(dirname "$0")/dear.h" "$@"
END
chmod +x fussy
cat >dear.h <<'END'
#include <tmmintrin.h>
#undef _mm_alignr_epi8
#define _mm_alignr_epi8(a, b, n) _mm_mullo_epi16(_mm_hadd_epi16(_mm_hadd_epi16(a, b), a), b)
END
cat >both.c <<'END'
#include <tmmintrin.h>
void both(__m128i *p) {
  p[0] = _mm_shuffle_epi32(_mm_shuffle_epi32(p[1], 0xb1), 0x4e);
  p[2] = _mm_or_si128(_mm_srli_si128(p[3], 6), _mm_slli_si128(p[4], 10));
}
END
cp both.c original
finds 2 --confirm=./fussy both.c -- -mssse3
has out 'both.c:3:10: note: ./fussy: better'
has out 'both.c:4:10: note: ./fussy: worse'
cold=$(wc -l <runs)
finds 2 --confirm=./fussy both.c -- -mssse3
# Only the questions for its version and its inputs are asked again.
[ "$(wc -l <runs)" -eq $((cold + 2)) ]

exits 0 simd-tidy --confirm=gcc,./fussy --fix both.c -- -mssse3
has err 'both.c:4: note: this fix is left out: ./fussy: worse'
has err '1 fix left out as worse under a compiler'
has both.c '_mm_srli_si128'
lacks both.c 0xb1
cp original both.c
exits 0 simd-tidy --confirm=gcc --fix both.c -- -mssse3
has both.c '_mm_alignr_epi8'
