# shellcheck shell=bash
# Fixes that a stopwatch contradicts are not offered where it does.
cat >tables.c <<'END'
#include <immintrin.h>
__m128i mix(__m128i a, __m128i b) {
  const __m128i from_a = _mm_setr_epi8(5, -1, 9, -1, -1, 2, 7, -1, 0, -1, -1, 13, -1, 4, -1, 11);
  const __m128i from_b = _mm_setr_epi8(-1, 3, -1, 8, 14, -1, -1, 1, -1, 6, 12, -1, 10, -1, 15, -1);
  return _mm_or_si128(_mm_shuffle_epi8(a, from_a), _mm_shuffle_epi8(b, from_b));
}
END
finds 0 tables.c -- -mavx512vbmi -mavx512vl
finds 0 --cpu=emeraldrapids tables.c -- -mavx512vbmi -mavx512vl
finds 1 --cpu=znver4 tables.c -- -mavx512vbmi -mavx512vl
has out _mm_permutex2var_epi8

# An insert of the low half into zeros is a move.
insert() {
  echo '#include <immintrin.h>'
  echo '__m256i f(__m256i a) {'
  echo "  return _mm256_inserti128_si256(_mm256_setzero_si256(), $1, 0);"
  echo '}'
}
insert '_mm256_castsi256_si128(a)' >insert.c
finds 0 --min-gain=0 insert.c -- -mavx2
insert '_mm_shuffle_epi32(_mm_shuffle_epi32(_mm256_castsi256_si128(a), 27), 177)' >insert.c
finds 1 insert.c -- -mavx2
lacks out _mm256_and_si256

# An inline function runs in its caller's loop, unless it is the loop.
cat >kernel.c <<'END'
#include <emmintrin.h>
static inline void scale(__m128i *x, __m128i a, __m128i c, int n) {
  const __m128i by = _mm_unpacklo_epi64(c, _mm_unpackhi_epi64(a, a));
  int i = 0;
  LOOP x[i] = _mm_mullo_epi16(x[i], by);
}
END
finds 1 kernel.c -- -msse2 '-DLOOP='
finds 0 kernel.c -- -msse2 '-DLOOP=for (; i < n; i++)'

# A comment on one stage goes when all the stages are replaced.
cat >stages.c <<'END'
#include <emmintrin.h>
void split(__m128i *out, const __m128i *in, int n) {
  for (int i = 0; i < n; i += 2) {
    __m128i v[2], w[2];
    // First round.
    w[0] = _mm_unpacklo_epi8(in[i], in[i + 1]);
    w[1] = _mm_unpackhi_epi8(in[i], in[i + 1]);
    // Three more.
    for (int k = 0; k < 3; k++) {
      v[0] = _mm_unpacklo_epi8(w[0], w[1]);
      v[1] = _mm_unpackhi_epi8(w[0], w[1]);
      w[0] = v[0];
      w[1] = v[1];
    }
    // Both planes.
    out[i] = w[0];
    out[i + 1] = w[1];
  }
}
END
simd-tidy --fix stages.c -- -msse2
grep -q 'Both planes' stages.c
[ "$(grep -c 'First round\|Three more' stages.c)" = 0 ]
