# shellcheck shell=bash
# --verify --changed-since compares each changed SIMD function with its old self.
git init -q .
cat >lanes.h <<'END'
#include <tmmintrin.h>
#define OFFSET 6
static inline __m128i window(__m128i a, __m128i b) {
  return _mm_or_si128(_mm_srli_si128(a, OFFSET), _mm_slli_si128(b, 16 - OFFSET));
}
END
cat >a.c <<'END'
#include "lanes.h"
#include <assert.h>
static __m128i flip(__m128i a) { return _mm_xor_si128(a, _mm_set1_epi8(1)); }
void slide(__m128i *p, int n) {
  assert(n >= 0);
  for (int i = 0; i < n; i++) p[i] = window(p[i], p[i + 1]);
}
__m128i other(__m128i a) { return flip(a); }
int scalar(int a) { return a + 1; }
END
database 'a.c:-mssse3 -O2'
commit
changed() { exits "$1" simd-tidy --verify --changed-since=HEAD "${@:2}"; }

sed -i '1a // Lines move, and scalar code changes.' a.c
sed -i 's/a + 1/a + 2/' a.c
changed 0
has err '0 pairs'

sed -i 's/return _mm_or.*/return _mm_alignr_epi8(b, a, OFFSET);/' lanes.h
echo '__m128i fresh(__m128i a) { return _mm_abs_epi8(a); }' >>a.c
changed 0 --confirm=gcc --measure
has out 'lanes.h:3:23: proved: window against its version in HEAD'
has out 'a.c:5:6: bounded: slide against its version in HEAD'
has out 'note: gcc: better; the loop has'
has out 'times as fast'
has err '2 pairs: 1 proved, 1 bounded; 1 new function'

sed -i 's/OFFSET 6/OFFSET 5/' lanes.h
changed 1 --keep=kept
has out 'slide differs from its version in HEAD'
replay fails kept/slide/replay.c -mssse3
git checkout -q lanes.h a.c
replay passes kept/slide/replay.c -mssse3

# A helper may change if its callers make up for it.
sed -i 's/set1_epi8(1)/set1_epi8(3)/' a.c
changed 1
has err '2 pairs: 2 differs'
sed -i 's/return flip(a)/return _mm_xor_si128(flip(a), _mm_set1_epi8(2))/' a.c
changed 0
has err '1 pair: 1 proved'

# The old source includes a header that is gone, under its old name.
git checkout -q a.c
git mv lanes.h moved.h
git mv a.c b.c
sed -i 's/lanes.h/moved.h/; s/p\[i + 1\]/p[i]/' b.c
database b.c:-mssse3
changed 1
has out 'b.c:4:6: warning: slide differs'
refuses "cannot find the commit 'nonesuch'" --verify --changed-since=nonesuch
