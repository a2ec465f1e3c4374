# shellcheck shell=bash
# The cache notices every change that matters, and never changes a result.
export XDG_CACHE_HOME=$PWD/cache
entries() { find cache -name 'llvmcache-*' -printf '%i %p\n'; }
mkdir first second
echo '#define ORDER 0xb1' >second/order.h
{ echo '#include <order.h>' && source_with chain f | sed s/0xb1/ORDER/; } >a.c
scan=(a.c -- -Ifirst -Isecond)

finds 1 --no-cache "${scan[@]}"
[ ! -e cache ]
cat out err >expected
finds 1 "${scan[@]}"
entries >stored
[ -s stored ]
finds 1 "${scan[@]}"
cat out err | cmp - expected
entries | cmp - stored

finds 0 --checks=simd-lane-access "${scan[@]}"
finds 1 "${scan[@]}" -march=haswell
has out 'on haswell'
echo 'cpus: znver2' >.simd-tidy.yaml
finds 1 "${scan[@]}"
has out 'on znver2'
rm .simd-tidy.yaml
finds 1 "${scan[@]}"

# An include changes without changing its size or time; then another hides it.
cp -p second/order.h stamp
echo '#define ORDER 0x4e' >second/order.h
touch -r stamp second/order.h
finds 1 "${scan[@]}"
has out simd-redundant-shuffle
cp stamp first/order.h
finds 1 "${scan[@]}"
cat out err | cmp - expected

for entry in cache/simd-tidy/llvmcache-*; do
  truncate -s -9 "$entry"
done
simd-tidy --exit-zero "${scan[@]}" >other 2>&1 &
finds 1 "${scan[@]}"
wait $!
cat out err | cmp - expected
cmp other expected
XDG_CACHE_HOME=$PWD/a.c/cache finds 1 "${scan[@]}"
cat out err | cmp - expected
