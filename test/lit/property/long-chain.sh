# shellcheck shell=bash
# A chain far longer than a window is reported the same way each time, and
# --fix joins the windows.
{
  echo '#include <emmintrin.h>'
  echo '__m128i turn(__m128i a) {'
  for _ in $(seq 1001); do
    echo '  a = _mm_shuffle_epi32(a, 0x39);'
  done
  echo '  return a;'
  echo '}'
} >long.c
exits 1 simd-tidy --no-cache long.c -- -msse2
mv out first
exits 1 simd-tidy --no-cache long.c -- -msse2
cmp first out

exits 0 simd-tidy --fix long.c -- -msse2
[ "$(grep -c _mm_shuffle_epi32 long.c)" -eq 1 ]
grep -qE '0x39|_MM_SHUFFLE\(0, 3, 2, 1\)' long.c
