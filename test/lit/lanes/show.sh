# shellcheck shell=bash
cat >a.c <<'END'
#include <immintrin.h>

void column(const float *src, long stride, __m128 c, float *out) {
  __m128 top = _mm_loadu_ps(src);
  __m128 lo = _mm_unpacklo_ps(top, _mm_loadu_ps(src + stride));
  __m128 sum = _mm_add_ps(lo, c);
  _mm_storeu_ps(out, _mm_shuffle_ps(sum, c, 0x1b));
}

__m256i wide(__m256i a, __m128i b) {
  __m256i t = _mm256_srli_si256(a, 8);
  __m256i s = _mm256_cvtepi16_epi32(b);
  return _mm256_add_epi32(t, s);
}

__m128i unknown(__m128i a, __m128i order) {
  return _mm_shuffle_epi8(a, order);
}

#ifdef __AVX512F__
__m512i hidden(__m512i a) { return _mm512_unpacklo_epi32(a, a); }
#endif
END
exits 0 simd-tidy --show-lanes a.c -- -mavx2
FileCheck --strict-whitespace --match-full-lines /dev/stdin --input-file out <<'END'
CHECK:a.c:3: column
CHECK-NEXT:    4 | __m128 top = _mm_loadu_ps(src);
CHECK-NEXT:    5 | __m128 lo = _mm_unpacklo_ps(top, _mm_loadu_ps(src + stride));  f32: top[0] a0 top[1] a1
CHECK-NEXT:      |                                                                  a = src + stride
CHECK-NEXT:    6 | __m128 sum = _mm_add_ps(lo, c);
CHECK-NEXT:    7 | _mm_storeu_ps(out, _mm_shuffle_ps(sum, c, 0x1b));              f32: sum[3] sum[2] c1 c0
CHECK:a.c:10: wide
CHECK-NEXT:   11 | __m256i t = _mm256_srli_si256(a, 8);   u64: a1 0 | a3 0
CHECK-NEXT:   12 | __m256i s = _mm256_cvtepi16_epi32(b);  u16: b0 sign(b0) b1 sign(b1) b2 sign(b2) b3 sign(b3) | b4 {{.*}}
CHECK:   17 | return _mm_shuffle_epi8(a, order);
END
has err 'behind an inactive #if'
cp out plain

# One function.
exits 0 simd-tidy --show-lanes a.c:12 -- -mavx2
has out 'a.c:10: wide'
lacks out column
refuses 'no function with vector code is at a.c:9' --show-lanes a.c:9 -- -mavx2

exits 0 simd-tidy --show-lanes --format=json a.c -- -mavx2
jq -e '[.functions[].function] == ["column", "wide", "unknown"]' out
jq -e '.functions[0].statements[1] | .line == 5 and .moves_lanes and .results == [{
  name: "lo", type: "f32", lanes: ["top[0]", "a0", "top[1]", "a1"], map: "top[0] a0 top[1] a1",
  legend: ["a = src + stride"], unread: {bits: 32, lanes: [0, 1]}}]' out

# --lanes takes what is shown.
exits 0 simd-tidy --lanes='u64: a1 0 | a3 0' --isa=avx2
has out _mm256_

# A file as it is saved elsewhere.
mkdir 'odd: é'
{ printf '\357\273\277' && sed 's/$/\r/; s/^  /\t/' a.c; } >'odd: é/a.c'
(cd 'odd: é' && exits 0 simd-tidy --show-lanes a.c -- -mavx2 && diff out ../plain)
exits 0 simd-tidy --show-lanes 'odd: é/a.c:12' -- -mavx2
has out wide

# Only what holds for every instance of a template.
cat >t.cpp <<'END'
#include <immintrin.h>
template <int Order> __m128 pick(__m128 a, __m128 b) {
  __m128 t = _mm_unpacklo_ps(a, b);
  return _mm_shuffle_ps(t, t, Order);
}
template __m128 pick<0x1b>(__m128, __m128);
template __m128 pick<0>(__m128, __m128);
END
exits 0 simd-tidy --show-lanes t.cpp
has out 'a0 b0 a1 b1'
lacks out 'b1 a1 b0 a0'
sed -i 's/t, Order/t, 0x1b/' t.cpp
exits 0 simd-tidy --show-lanes t.cpp
has out 'b1 a1 b0 a0'

echo 'int plain;' >none.c
exits 0 simd-tidy --show-lanes none.c
has err 'no function has vector code'
echo '__m128 broken(' >>a.c
refuses 'a.c' --show-lanes a.c -- -mavx2
refuses 'missing.c' --show-lanes missing.c
refuses '--show-lanes' --show-lanes --fix t.cpp
refuses '--show-lanes' --show-lanes --format=sarif t.cpp

# No lane takes the name of a later variable, and a pack has a map.
cat >packs.c <<'END'
#include <immintrin.h>
void high_bytes(__m128i *o, const __m128i *p) {
  __m128i x = _mm_srli_epi16(_mm_loadu_si128(p), 8);
  __m128i y = _mm_srli_epi16(_mm_loadu_si128(p + 1), 8);
  __m128i r = _mm_packus_epi16(x, y);
  _mm_storeu_si128(o, r);
}
__m256i narrow(__m256i a, __m256i b) { return _mm256_packus_epi16(a, b); }
END
exits 0 simd-tidy --show-lanes packs.c -- -mavx2
has out 'a13 0 a15 0'
lacks out r15
has out 'sat(b7) | sat(a8)'
