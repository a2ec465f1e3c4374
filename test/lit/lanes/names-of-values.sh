# shellcheck shell=bash
# One name is one value, and one value has one name.
mkdir system
cat >system/batch.h <<'END'
#include <pmmintrin.h>
struct batch {
  operator __m128() const { return data; }
  __m128 data;
};
END
cat >a.cpp <<'END'
#include <batch.h>
__m128 twice(__m128 x) {
  x = _mm_hadd_ps(x, x);
  x = _mm_hadd_ps(x, x);
  return x;
}
void change(batch &);
__m128 unchanged(batch x, batch y) {
  __m128 low = _mm_movelh_ps(x, y), high = _mm_movehl_ps(y, x);
  return _mm_shuffle_ps(low, high, 0x88);
}
__m128 changed(batch x) {
  __m128 before = x;
  change(x);
  return _mm_unpacklo_ps(before, x);
}
static inline __m128 swap(__m128 v) {
#ifdef __AVX__
  return _mm_permute_ps(v, 0xb1);
#else
  return _mm_shuffle_ps(v, v, 0xb1);
#endif
}
__m128 wrapped(__m128 w) { return swap(w); }
END
exits 0 simd-tidy --show-lanes a.cpp -- -msse3 -isystem system
[ "$(grep -c ' x0+x1 ' out)" -eq 1 ]
has out "x'0+x'1"
has out 'x0 y0 x2 y2'
has out "x0 x'0 x1 x'1"
has out 'w1 w0 w3 w2'
