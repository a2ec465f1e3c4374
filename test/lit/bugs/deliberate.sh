# shellcheck shell=bash
# Right code that looks like a bug is quiet, and its wrong twin is not.

# twins CHECK OLD NEW <CODE
twins() {
  { echo '#include <immintrin.h>' && cat; } >right.cpp
  finds 0 '--checks=simd-bug-*' right.cpp -- -mavx2
  local code
  code=$(cat right.cpp)
  echo "${code/"$2"/"$3"}" >wrong.cpp
  finds 1 '--checks=simd-bug-*' wrong.cpp -- -mavx2
  has out "[simd-bug-$1]"
}

# The caller chooses the stride, but nobody can align p and p + 3.
twins bounds 'p + stride' 'p + 3' <<'END'
__m128i rows(const short *p, int stride) {
  return _mm_add_epi16(_mm_load_si128((const __m128i *)p), _mm_load_si128((const __m128i *)(p + stride)));
}
END

# The tail needs half of each pair, and the vector code may read both.
twins bounds 'i + 4 <= n' 'i + 3 <= n' <<'END'
void real_parts(float *out, const float *in, int n) {
  int i = 0;
  for (; i + 4 <= n; i += 4)
    _mm_storeu_ps(out + i, _mm_shuffle_ps(_mm_loadu_ps(in + 2 * i), _mm_loadu_ps(in + 2 * i + 4), 0x88));
  for (; i < n; ++i)
    out[i] = in[2 * i];
}
END

twins bounds 'has padding' 'is short' <<'END'
// The input has padding.
void copy(char *out, const char *in, int n) {
  int i = 0;
  for (; i + 8 <= n; i += 8)
    _mm_storel_epi64((__m128i *)(out + i), _mm_loadu_si128((const __m128i *)(in + i)));
  for (; i < n; ++i)
    out[i] = in[i];
}
END

twins reduction 'static inline int low_half' 'int low_half' <<'END'
static inline int low_half(__m256i v) {
  v = _mm256_add_epi32(v, _mm256_shuffle_epi32(v, 0x4e));
  v = _mm256_add_epi32(v, _mm256_shuffle_epi32(v, 0xb1));
  return _mm256_cvtsi256_si32(v);
}
END

# An estimate is close enough, and another function is not.
twins tail '1 / in[i]' '2 / in[i]' <<'END'
void invert(float *out, const float *in, int n) {
  int i = 0;
  for (; i + 4 <= n; i += 4)
    _mm_storeu_ps(out + i, _mm_rcp_ps(_mm_loadu_ps(in + i)));
  for (; i < n; ++i)
    out[i] = 1 / in[i];
}
END

# An instantiation may serve only a branch that is never taken.
twins undefined-lane 'sum<2>(p)' 'sum<1>(p)' <<'END'
template <int N> int sum(const __m128i *p) {
  __m128i rows[2];
  for (int i = 0; i < N; ++i)
    rows[i] = p[i];
  return _mm_cvtsi128_si32(_mm_add_epi32(rows[0], rows[1]));
}
int pick(const __m128i *p, bool both) { return both ? sum<2>(p) : sum<1>(p); }
END

twins undefined-lane _mm_setzero_ps _mm_undefined_ps <<'END'
float sum_of_two(const float *p) {
  __m128 v = _mm_loadl_pi(_mm_setzero_ps(), (const __m64 *)p);
  v = _mm_hadd_ps(v, v);
  return _mm_cvtss_f32(_mm_hadd_ps(v, v));
}
END
