# shellcheck shell=bash
# Random functions give the same results after --fix, and stay fixed.
inputs=$SOURCE/test/lit/property/Inputs

for level in sse2 sse4.1 avx2; do
  grep -qw "${level/./_}" /proc/cpuinfo || continue
  python3 "$inputs/programs.py" "$level" 1 60 >before.c
  cp before.c after.c
  exits 0 simd-tidy --fix '--checks=-simd-bug-*' after.c -- "-m$level"
  [ "$(diff before.c after.c | grep -c '^[0-9]')" -ge 20 ]
  finds 0 '--checks=-simd-bug-*' after.c -- "-m$level"
  for program in before after; do
    gcc "-m$level" -I. "-DPROGRAM=\"$program.c\"" "$inputs/driver.c" -o "$program"
    "./$program" >"$program.txt"
  done
  diff before.txt after.txt
done
