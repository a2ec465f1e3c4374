# shellcheck shell=bash
# The README shows what its example prints.
mkdir docs
cp "$SOURCE/docs/example.c" docs
finds 1 docs/example.c -- -mssse3
sed -n '/^docs\/example.c:/,/^```/p' "$SOURCE/README.md" | sed '$d' | diff - out
