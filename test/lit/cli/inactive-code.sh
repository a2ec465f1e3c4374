# shellcheck shell=bash
# SIMD code behind an #if is scanned at its ISA level, or else counted.
{
  echo '#include <tmmintrin.h>'
  echo '#ifdef __AVX2__' && chain wide
  echo '#elif defined(__SSSE3__)' && window middle
  echo '#else' && chain narrow
  echo '#endif'
  echo '#if LIB_HAVE_SSSE3 && !defined(LIB_SLOW)' && window own
  echo '#endif'
  echo '#ifdef __ARM_NEON'
  echo 'uint8x16_t arm(uint8x16_t a) { return vrev64q_u8(vextq_u8(a, a, 8)); }'
  echo '#endif'
} >a.c

finds 1 a.c -- -mavx2
has err '8 intrinsic calls not analysed'
has err '2 NEON calls not analysed'
finds 3 --each-isa a.c -- -mavx2
finds 3
has err '3 intrinsic calls not analysed, behind an inactive #if: LIB_HAVE_SSSE3 (3)'

# The advice alone leads to the rest.
sed -n '/^variants:/,$p' err >advice
has advice 'lib_have_ssse3: [-DLIB_HAVE_SSSE3, -mssse3]'
mv advice .simd-tidy.yaml
finds 4
lacks err 'inactive #if'

# A file may refuse the lowest levels.
rm .simd-tidy.yaml
{
  printf '#ifndef __SSSE3__\n#error needs SSSE3\n#endif\n'
  source_with window f
} >a.c
finds 1

# A template is read through its instantiations.
{ source_with echo 'template <class T>' && chain f; } >a.cpp
finds 0 a.cpp --
has err '2 intrinsic calls not analysed, in templates'
echo 'template __m128i f<int>(__m128i);' >>a.cpp
finds 1 a.cpp --
lacks err templates

# A header that relies on its includer for a type is told where to get it.
mkdir lib
echo 'typedef short sample_t;' >lib/types.h
{ source_with chain f && echo 'sample_t first(void);'; } >lib/kernel.h
exits 2 simd-tidy lib/kernel.h
grep '^flags:' err >.simd-tidy.yaml
has .simd-tidy.yaml 'lib/types.h'
finds 1 lib/kernel.h
