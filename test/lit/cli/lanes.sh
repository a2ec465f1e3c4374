# shellcheck shell=bash
# --lanes answers for each level at which the answer changes.
exits 0 simd-tidy --lanes='u16: a3 a4 a5 a6 a7 b0 b1 b2'
[ "$(grep -c '^// .*: the search' out)" -eq 2 ]
has out '// sse2: the search was guided, not exhaustive'
has out '// ssse3: the search was exhaustive'
has out '__m128i result = _mm_alignr_epi8(b, a, 6);'
has out 'on skylake (uops 1, latency 1, constants 0)'

# It takes a finding's own notation.
exits 0 simd-tidy --lanes='64-bit lanes, low first: left[1] 0'
has out '__m128i result = _mm_srli_si128(left, 8);'

exits 0 simd-tidy --isa=avx --lanes='f32: a1 _ a3 _ a5 _ a7 _'
has out '__m256 result = _mm256_movehdup_ps(a);'

# A higher level never costs more.
exits 0 simd-tidy --cpu=icelake-server --lanes='u8: a0 a4 a8 a12 b0 b4 b8 b12 c0 c4 c8 c12 d0 d4 d8 d12'
grep -o 'cost [0-9.]*' out | cut -d' ' -f2 | sort -c -rn

# Every answer can be pasted.
exits 0 simd-tidy --isa=avx2 --lanes='u32: a7 b0 c5 d2 0 a1 d6 c3'
{
  echo '#include <immintrin.h>'
  echo '__m256i f(__m256i a, __m256i b, __m256i c, __m256i d) {'
  cat out
  echo 'return result; }'
} >pasted.c
gcc -mavx2 -Wall -Werror -fsyntax-only pasted.c

refuses 'a has lanes 0 to 3' --lanes='u32: a0 a4 0 0'
diff <(tail -n 2 err) - <<'END'
  u32: a0 a4 0 0
          ^~
END
refuses 'start with a lane type' --lanes='u24: a0'
refuses 'a vector has 4, 8 or 16 such lanes, not 3' --lanes='u32: a0 a1 a2'
refuses 'a lane is an input and an index' --lanes='u64: a0 7x'
refuses 'at most 4 inputs' --lanes='u16: a0 b0 c0 d0 e0 0 0 0'
refuses '__m256i needs avx' --isa=sse2 --lanes='u64: a0 a1 a2 a3'

# It reads all that the tool prints.
exits 0 simd-tidy --isa=sse4.1 --lanes='u16: a0 sign(a0) a1 sign(a1) a2 sign(a2) a3 sign(a3)'
has out 'result = _mm_cvtepi16_epi32(a);'
exits 0 simd-tidy --isa=sse4.1 --lanes='f32: a0 a1 a2 1'
has out '_mm_setr_ps(0.0f, 0.0f, 0.0f, 1.0f)'
exits 0 simd-tidy --isa=sse2 --lanes='u32: a0+a1 a2+a3 b0+b1 b2+b3'
has out 'result = _mm_add_epi32('
exits 0 simd-tidy --isa=sse2 --lanes='i16: sat(a0) sat(a1) sat(a2) sat(a3) sat(b0) sat(b1) sat(b2) sat(b3)'
has out 'result = _mm_packs_epi32(a, b);'
refuses 'does not fit in 32 bits' --lanes='u32: a0 0x100000000 0 0'
refuses 'only floats can be divided' --lanes='u64: a0/a1 0'
refuses 'no instruction does that arithmetic' --lanes="u8: $(printf 'a0*b0 %.0s' $(seq 16))"

# Several orders share steps: a transpose takes eight, and not twelve.
exits 0 simd-tidy --isa=sse2 --lanes='f32: '{'a0 b0 c0 d0','a1 b1 c1 d1','a2 b2 c2 d2','a3 b3 c3 d3'}
[ "$(grep -c '^__m128 result[0-3] = ' out)" -eq 4 ] && [ "$(grep -c '^__m128 ' out)" -eq 8 ]
refuses 'this is a __m128i, but the first order is a __m128' --lanes='f32: a0 0 0 0' --lanes='u64: a0 0'
