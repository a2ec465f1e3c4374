# shellcheck shell=bash
# The options that answer without a scan.
exits 0 simd-tidy --version
grep -E '^simd-tidy [0-9.]+ \(LLVM 22' out
exits 0 simd-tidy --help
has out --changed-since
[ "$(wc -l <out)" -lt 90 ]

simd-tidy --list-checks >checks
[ "$(wc -l <checks)" -eq "$(find "$SOURCE/docs/checks" -name 'simd-*' | wc -l)" ]
while read -r check _; do
  simd-tidy --explain "$check" | diff - "$SOURCE/docs/checks/$check.md"
done <checks
refuses "did you mean 'simd-shuffle-chain'" --explain simd-shufle-chain
