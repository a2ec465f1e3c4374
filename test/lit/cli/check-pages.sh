# shellcheck shell=bash
# Each check's page shows what the tool does to its example.

# block PAGE N: the Nth block of C on the page.
block() {
  awk -v wanted="$2" '/^```$/ { inside = 0 } inside && count == wanted; /^```c$/ { inside = 1; count++ }' "$1"
}

for page in "$SOURCE"/docs/checks/simd-*.md; do
  check=$(basename "$page" .md)
  flag=$(block "$page" 1 | sed -n '1s|^// ||p')
  { echo '#include <immintrin.h>' && block "$page" 1; } >example.c
  has "$SOURCE/docs/checks/README.md" "[\`$check\`]($check.md)"
  if grep -qF 'There is no automatic fix' "$page"; then
    finds 1 "$([ "$check" = simd-verify ] && echo --verify || echo --no-cache)" example.c -- "$flag"
    diff out <(awk '/^```$/ { inside = 0 } inside; /^```text$/ { inside = 1 }' "$page")
    continue
  fi
  finds 1 --checks="*,$check" example.c -- "$flag"
  has out "[$check]"
  exits 0 simd-tidy --fix --checks="*,$check" example.c -- "$flag"
  tail -n +3 example.c | diff <(block "$page" 2) -
done
