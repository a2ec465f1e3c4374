# shellcheck shell=bash
# The manual shows what its example prints.
mkdir docs
cp "$SOURCE/docs/lanes.c" docs
for option in --show-lanes --checks=simd-lane-comment; do
  exits 0 simd-tidy --exit-zero "$option" docs/lanes.c
  sed -n "/^\$ simd-tidy $option /,/^\`\`\`/p" "$SOURCE/docs/lanes.md" | sed '1d;$d' | diff - out
done
