# shellcheck shell=bash
# Files that start alike share a parse of their headers, and get the findings
# that they would get apart.
cat >lib.h <<'END'
#pragma once
#include <tmmintrin.h>
#define FAST 1
#define REVERSE(v) _mm_shuffle_epi32(_mm_shuffle_epi32(v, 0xb1), 0x4e)
static inline __m128i quiet(__m128i a) { return _mm_shuffle_epi32(a, 0xb1); }
static inline __m128i wrapper(__m128i a) {
#if FAST
  return _mm_shuffle_epi32(a, 0xb1);
#else
  return _mm_shuffle_epi32(a, _MM_SHUFFLE(2, 3, 0, 1));
#endif
}
template <class T> __m128i later(__m128i a) { return _mm_shuffle_epi32(_mm_shuffle_epi32(a, 0x1b), 0x4e); }
inline int broken(__m128i v) {
  v = _mm_add_epi32(v, _mm_shuffle_epi32(v, 0x44));
  return _mm_cvtsi128_si32(_mm_add_epi32(v, _mm_shuffle_epi32(v, 0)));
}
END
chain in_header >>lib.h
bodies=(
  'return REVERSE(a);' 'return later<int>(a);' 'return _mm_shuffle_epi32(quiet(a), 0x4e);'
  'return _mm_shuffle_epi32(wrapper(a), 0x4e);' 'return _mm_shuffle_epi32(_mm_shuffle_epi32(a, ORDER), 0x4e);'
  'return a;'
)
# write shared|apart: a file that starts with a declaration shares nothing.
write() {
  for index in "${!bodies[@]}"; do
    {
      [ "$1" = shared ] && printf '/* %*s */\n' $((index * 7)) '' || echo 'int start();'
      printf '#define ORDER 0xb1\n#include "lib.h" // %s\n' "$index"
      echo "__m128i f$index(__m128i a) { ${bodies[index]} }"
    } >"f$index.cpp"
  done
}
database f{0..5}.cpp:-mssse3
write apart
finds 7 --list-skipped
cat out err >apart.txt
write shared
for options in --no-cache -j1 -j4; do
  finds 7 --list-skipped "$options"
  cat out err | diff apart.txt -
done

# The cache knows that the shared header has changed.
sed -i 's/0x44/0x4e/; s/(v, 0)/(v, 0xb1)/' lib.h
finds 6
exits 0 simd-tidy --fix
finds 0

# An error is told of its own file alone.
echo 'int wrong = undeclared;' >>f3.cpp
refuses 'f3.cpp:5:13: error'
has err '1 file failed'

# What a shared header says of a function still holds in each file: here, that
# it runs when the processor has nothing beyond SSE2.
rm f*.cpp
cat >lib.h <<'END'
#include <tmmintrin.h>
void plain(__m128i *v);
void fast(__m128i *v);
inline void choose(__m128i *v) {
  if (__builtin_cpu_supports("ssse3"))
    fast(v);
  else
    plain(v);
}
END
for name in plain fast f2 f3; do
  cat >"$name.cpp" <<END
#include "lib.h"
void $name(__m128i *v) {
  v[0] = _mm_or_si128(_mm_srli_si128(v[0], 3), _mm_slli_si128(v[1], 13));
}
END
done
database {plain,fast,f2,f3}.cpp:-mssse3
echo 'isa: ssse3' >.simd-tidy.yaml
finds 3
has out fast.cpp
lacks out plain.cpp

# A file may instantiate what the shared header has instantiated already, or
# include a part of it again.
rm ./*.cpp .simd-tidy.yaml
turned='_mm_shuffle_epi32(_mm_shuffle_epi32(a, 0xb1), 0x4e)'
echo "inline __m128i NAME(__m128i a) { return $turned; }" >twice.h
cat >lib.h <<END
#include <emmintrin.h>
template <class T> __m128i turn(__m128i a) { return $turned; }
template <class T> struct Holder { static __m128i turn(__m128i a) { return $turned; } };
template <class T> auto turner = [](__m128i a) { return $turned; };
inline __m128i first(__m128i a) { return turn<char>(a); }
#define NAME once
#include "twice.h"
#undef NAME
END
bodies=('return turn<int>(a);' 'return Holder<int>::turn(a);' 'return turner<int>(a);' 'return again(a);')
database f{0..3}.cpp:-msse2
for how in apart shared; do
  write "$how"
  sed -i 's/^__m128i f3/#define NAME again\n#include "twice.h"\n&/' f3.cpp
  finds 4 --list-skipped
  cat out err >"$how.txt"
done
diff apart.txt shared.txt
