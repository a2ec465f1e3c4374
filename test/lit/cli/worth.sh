# shellcheck shell=bash
# A fix is weighed by how often it runs.
cp "$SOURCE"/test/lit/cli/Inputs/{set-up-and-loop,long-line}.c .
exits 1 simd-tidy set-up-and-loop.c -- -mavx2
grep -m1 '^  gain' err | grep -F '(in a loop)'

cat >caller.c <<'END'
#include <emmintrin.h>
static int distance(__m128i x, __m128i y) { return _mm_extract_epi16(_mm_sad_epu8(x, y), 0); }
void run(int *out, const __m128i *p, int n) {
#ifdef IN_A_LOOP
  while (n--)
#endif
    out[n] = distance(p[n], p[n + 1]);
}
END
finds 0 caller.c --
has err '1 slight gain'
finds 1 caller.c -- -DIN_A_LOOP

# A profile overrules the estimate, wherever it was made.
{ source_with chain hot && chain cold; } >a.c
printf '%s\r\n' TN: SF:/elsewhere/a.c DA:2,5000 DA:3,5000 DA:4,5000 DA:6,0 DA:7,0 DA:8,0 end_of_record >counts.info
finds 2 a.c --
finds 1 --profile=counts.info a.c --
has out a.c:4:
has err "ran 5,000 times; 50% of its function's cycles"
finds 2 --profile=counts.info --min-gain=0 a.c --
echo 'profile: counts.info' >.simd-tidy.yaml
exits 1 simd-tidy --format=json a.c --
jq -e '[.findings[] | .runs, .share] == [5000, 0.5]' out
sed -i s/,0/,9/ counts.info
finds 2 a.c --
rm .simd-tidy.yaml
refuses 'missing.info' --profile=missing.info a.c --
refuses 'not an lcov tracefile' --profile=a.c a.c --
printf 'SF:a.c\nDA:two,1\n' >bad.info
refuses 'line 2' --profile=bad.info a.c --

# A macro keeps its limit and its column of backslashes.
echo 'BasedOnStyle: Google' >.clang-format
exits 0 simd-tidy --fix long-line.c -- -mavx2
has err 'fixed 1'
awk 'length > 80 && !/^\/\// { exit 1 }' long-line.c
[ "$(awk '/\\$/ { print length }' long-line.c | sort -u | wc -l)" -eq 1 ]
