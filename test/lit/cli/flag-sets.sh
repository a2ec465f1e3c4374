# shellcheck shell=bash
# A file built with several sets of flags gets only the fixes that suit them all.
{
  source_with window anywhere
  chain plain
  echo '#ifdef __SSSE3__'
  window guarded
  echo '#endif'
  echo 'static inline __m128i varies(__m128i a) {'
  echo '  return _mm_shuffle_epi32(_mm_shuffle_epi32(a, ORDER), 0x4e);'
  echo '}'
} >a.c
cat >compile_commands.json <<END
[{"directory": "$PWD", "file": "a.c", "command": "cc -mssse3 -DORDER=0xb1 -c a.c -o fast.o"},
 {"directory": "$PWD", "file": "a.c", "command": "cc -msse2 -DORDER=0x1b -c a.c -o slow.o"}]
END
finds 2
has out a.c:7:
has out a.c:11:
exits 0 simd-tidy --fix
gcc -msse2 -DORDER=0 -fkeep-inline-functions -c a.c
