# shellcheck shell=bash
# A patch and exported fixes make the same change as --fix.
git init -q .
mkdir src fixes
{
  source_with chain near
  chain nearer
  printf '// filler\n%.0s' {1..10}
  chain far
} >src/a.c
commit
simd-tidy --fix src --
cp src/a.c expected

git checkout -q src
(cd src && exits 1 simd-tidy --diff --)
[ "$(grep -c '^@@' src/out)" -eq 2 ]
git apply src/out
cmp src/a.c expected

git checkout -q src
finds 3 --export-fixes=fixes/all.yaml src --
clang-apply-replacements fixes
cmp src/a.c expected
