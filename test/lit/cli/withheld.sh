# shellcheck shell=bash
# A real gain that gets no fix is counted, and listed with its reason.
cp "$SOURCE"/test/lit/cli/Inputs/stand-in.c .
finds 0 stand-in.c -- -mavx2
has err '1 gain withheld (--list-skipped says why)'
finds 0 --list-skipped stand-in.c -- -mavx2
grep -E 'withheld stand-in.c:[0-9]+: .*: gain [0-9.]+: the project has its own _mm256_' err
exits 0 simd-tidy --format=json stand-in.c -- -mavx2
jq -e '.withheld | length == 1 and .[0].gain > 1' out

# Rounds that are equal stay so.
cp "$SOURCE"/test/lit/cli/Inputs/equal-rounds.c .
finds 0 equal-rounds.c -- -msse4.1
has err 'slight gains'
exits 1 simd-tidy --min-gain=0 equal-rounds.c -- -msse4.1
