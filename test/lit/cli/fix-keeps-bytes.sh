# shellcheck shell=bash
# --fix changes no byte outside its edits, and --diff shows the same change.
save() {
  printf '\xef\xbb\xbf#include <emmintrin.h>\r\n/* caf\xe9 */\r\n__m128i f(__m128i a) {\r\n\treturn %s; }' "$1"
}
git init -q .
file='odd "name", 100% é.c'
save '_mm_shuffle_epi32(_mm_shuffle_epi32(a, 0xb1), 0x4e)' >"$file"
save '_mm_shuffle_epi32(a, _MM_SHUFFLE(0, 1, 2, 3))' >expected
cp "$file" original

exits 1 simd-tidy --diff "$file" --
cmp "$file" original
git apply out
cmp "$file" expected
exits 0 simd-tidy --diff "$file" --
[ ! -s out ]

cp original "$file"
chmod 751 "$file"
ln -s "$file" link.c
exits 0 simd-tidy --fix link.c --
has err 'fixed 1 finding'
cmp "$file" expected
[ "$(stat -c %a "$file")" = 751 ]
[ -L link.c ]
[ -z "$(find . -name '.simd-tidy-*')" ]
