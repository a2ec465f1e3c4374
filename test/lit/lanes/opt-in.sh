# shellcheck shell=bash
cat >a.c <<'END'
#include <xmmintrin.h>
void interleave(__m128 a, __m128 b, __m128 *out) {
  out[0] = _mm_unpacklo_ps(a, b); // a0 b0 a1 b1
  out[1] = _mm_unpackhi_ps(a, b); // a2 b2 a3 b2
}
END
finds 0 a.c
finds 0 --checks='*' a.c
finds 0 --checks='simd-lane-*' a.c
finds 1 --checks=simd-lane-comment a.c
finds 0 --checks='simd-lane-comment,-simd-lane-*' a.c
echo 'checks: [simd-*, simd-lane-comment]' >.simd-tidy.yaml
finds 1 a.c

# What --dump-config prints means the same.
simd-tidy --dump-config a.c >dumped
mv dumped .simd-tidy.yaml
finds 1 a.c

for format in json sarif github gitlab; do
  exits 1 simd-tidy --format=$format a.c
  has out 'this comment has b2 where the code has b3'
done
exits 0 simd-tidy --write-baseline=known.json a.c
finds 0 --baseline=known.json a.c

sed '2a\  // NOLINTBEGIN(simd-lane-comment)' a.c | sed '$i\  // NOLINTEND(simd-lane-comment)' >b.c
finds 0 b.c

# There is no code to compare, and the comment is mended all the same.
sed 's/$/\r/' a.c >crlf.c
exits 0 simd-tidy --confirm=gcc --fix a.c crlf.c
has a.c '// a2 b2 a3 b3'
sed 's/$/\r/' a.c | cmp - crlf.c
