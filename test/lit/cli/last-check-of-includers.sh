# shellcheck shell=bash
# A fix is checked in each file that includes it, whether or not that is scanned.
{
  source_with chain first
  echo '__m128i high(__m128i a, __m128i b) {'
  echo '  return _mm_unpacklo_epi64(_mm_srli_si128(a, 8), _mm_srli_si128(b, 8));'
  echo '}'
} | tee kernel.c >original.txt
cp kernel.c kernel.h
echo '#include "kernel.h"' >main.c
for edited in kernel.c kernel.h; do
  scanned=${edited/kernel.h/main.c}
  printf '%s\n' '#include <tmmintrin.h>' '#pragma GCC poison _mm_unpackhi_epi64' \
    "#include \"$edited\"" >strict.c
  database "$scanned:" strict.c:
  exits 1 simd-tidy --fix "$scanned"
  has err 'it does not compile (attempt to use a poisoned identifier), in the build of strict.c'
  has "$edited" _MM_SHUFFLE
  lacks "$edited" _mm_unpackhi_epi64

  sed -i /poison/d strict.c
  exits 0 simd-tidy --fix "$scanned"
  has "$edited" _mm_unpackhi_epi64
done
