# shellcheck shell=bash
# A fix in a header that rests on its includer must hold for the others too.
echo '#define ORDER 0xb1' >pairs.h
echo '#define ORDER 0x1b' >reversed.h
cat >kernel.h <<'END'
#include <emmintrin.h>
static inline __m128i step(__m128i a) {
  return _mm_shuffle_epi32(_mm_shuffle_epi32(a, 0xb1), ORDER);
}
END
cp kernel.h original.txt
printf '#include "%s"\n' pairs.h kernel.h | tee a.c >same.c
printf '#include "%s"\n' reversed.h kernel.h >other.c

database a.c: other.c:
exits 0 simd-tidy --fix a.c
cmp kernel.h original.txt

# clang-tidy sees one includer, so it gives no fix to apply.
clang-tidy --load="$BUILD/lib/simd-tidy-plugin.so" --checks='-*,simd-*' --header-filter=. \
  --fix a.c >out
has out "other files may include this one; simd-tidy --fix checks it against those"
cmp kernel.h original.txt

database a.c: same.c:
exits 0 simd-tidy --fix a.c
has kernel.h 'return a;'
