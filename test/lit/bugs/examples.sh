# shellcheck shell=bash
# Each example of a bug check is quiet once it is mended.

# mended CHECK OLD NEW: the example of the check's page, with its last OLD replaced.
mended() {
  local code flag
  code=$(awk '/^```$/ { exit } inside; /^```c$/ { inside = 1 }' "$SOURCE/docs/checks/simd-bug-$1.md")
  flag=$(sed -n '1s|^// ||p' <<<"$code")
  printf '#include <immintrin.h>\n%s\n' "$code" >wrong.c
  printf '#include <immintrin.h>\n%s\n' "${code%"$2"*}$3${code##*"$2"}" >right.c
  finds 1 wrong.c -- "$flag"
  has out "[simd-bug-$1]"
  finds 0 '--checks=simd-bug-*' right.c -- "$flag"
}

mended undefined-lane '_mm256_castps128_ps256' '_mm256_zextps128_ps256'
mended bounds '_mm_loadu_si128' '_mm_loadl_epi64'
mended tail '(a[i] + b[i]) / 2' '(a[i] + b[i] + 1) / 2'
mended reduction '1, 0, 3, 2' '1, 0, 0, 1'
mended lane-order '_mm256_packus_epi16(a, b)' '_mm256_permute4x64_epi64(_mm256_packus_epi16(a, b), 0xd8)'
mended range '_mm_set1_epi16(200)' '_mm_set1_epi16(12)'
