# shellcheck shell=bash
# The first parse of a file without AVX-512 flags lacks those intrinsics. Code
# that names one must be analysed all the same.
cat >wide.h <<'END'
#include <immintrin.h>
__attribute__((target("avx512f"))) static inline __m512 twice(__m512 a) {
  return _mm512_permute_ps(_mm512_permute_ps(a, 0xb1), 0x4e);
}
END
echo '#include "wide.h"' | tee wide.c >wide.cpp
finds 1 wide.c --
finds 1 wide.cpp --

# C89 would take the name for a function that takes anything.
cat >implicit.c <<'END'
#include <immintrin.h>
__attribute__((target("avx512vl"))) int wrong(__m128i a) {
  return _mm_test_epi32_mask(a);
}
END
refuses 'too few arguments' implicit.c -- -std=gnu89

# The file's own implicit declarations are no error.
{ source_with chain f && echo 'int g(void) { return undeclared(); }'; } >old.c
finds 1 old.c -- -std=gnu89

# Their macros stay defined.
{ printf '#include <immintrin.h>\n#ifdef _MM_CMPINT_GE\n' && chain f && echo '#endif'; } >macro.c
finds 1 macro.c --
