# Rows that tell which lanes a call reads, but that no fix removes or writes.

# Half floats
_mm_cvtph_ps: {type: m128(m128i), is: Lanewise, op: HalfToFloat, element: 2, to: 4, needs: avx, feature: f16c, foreign: true}
_mm_cvtps_ph: {type: m128i(m128 imm), is: Lanewise, op: FloatToHalf, element: 4, to: 2, needs: avx, feature: f16c, foreign: true}
_mm256_cvtph_ps: {type: m256(m128i), is: Lanewise, op: HalfToFloat, element: 2, to: 4, needs: avx, feature: f16c, foreign: true}
_mm256_cvtps_ph: {type: m128i(m256 imm), is: Lanewise, op: FloatToHalf, element: 4, to: 2, needs: avx, feature: f16c, foreign: true}
_mm512_cvtph_ps: {type: m512(m256i), is: Lanewise, op: HalfToFloat, element: 2, to: 4, needs: avx512f, foreign: true}
_mm512_cvtps_ph: {type: m256i(m512 imm), is: Lanewise, op: FloatToHalf, element: 4, to: 2, needs: avx512f, foreign: true}

# Rounding
_mm_round_ps: {type: m128(m128 imm), is: Lanewise, op: FRound, element: 4, needs: sse4.1, foreign: true}
_mm_floor_ps: {type: m128(m128), is: Lanewise, op: FRound, element: 4, param: 1, needs: sse4.1, foreign: true}
_mm_ceil_ps: {type: m128(m128), is: Lanewise, op: FRound, element: 4, param: 2, needs: sse4.1, foreign: true}
_mm_round_pd: {type: m128d(m128d imm), is: Lanewise, op: FRound, element: 8, needs: sse4.1, foreign: true}
_mm_floor_pd: {type: m128d(m128d), is: Lanewise, op: FRound, element: 8, param: 1, needs: sse4.1, foreign: true}
_mm_ceil_pd: {type: m128d(m128d), is: Lanewise, op: FRound, element: 8, param: 2, needs: sse4.1, foreign: true}
_mm256_round_ps: {type: m256(m256 imm), is: Lanewise, op: FRound, element: 4, needs: avx, foreign: true}
_mm256_floor_ps: {type: m256(m256), is: Lanewise, op: FRound, element: 4, param: 1, needs: avx, foreign: true}
_mm256_ceil_ps: {type: m256(m256), is: Lanewise, op: FRound, element: 4, param: 2, needs: avx, foreign: true}
_mm256_round_pd: {type: m256d(m256d imm), is: Lanewise, op: FRound, element: 8, needs: avx, foreign: true}
_mm256_floor_pd: {type: m256d(m256d), is: Lanewise, op: FRound, element: 8, param: 1, needs: avx, foreign: true}
_mm256_ceil_pd: {type: m256d(m256d), is: Lanewise, op: FRound, element: 8, param: 2, needs: avx, foreign: true}

# Comparisons by a predicate
_mm_cmp_epi8_mask: {type: k16(m128i m128i imm), is: CompareToMask, op: CompareS, element: 1, needs: avx512bw avx512vl, foreign: true}
_mm_cmp_epu8_mask: {type: k16(m128i m128i imm), is: CompareToMask, op: CompareU, element: 1, needs: avx512bw avx512vl, foreign: true}
_mm_cmp_epi16_mask: {type: k8(m128i m128i imm), is: CompareToMask, op: CompareS, element: 2, needs: avx512bw avx512vl, foreign: true}
_mm_cmp_epu16_mask: {type: k8(m128i m128i imm), is: CompareToMask, op: CompareU, element: 2, needs: avx512bw avx512vl, foreign: true}
_mm_cmp_epi32_mask: {type: k8(m128i m128i imm), is: CompareToMask, op: CompareS, element: 4, needs: avx512f avx512vl, foreign: true}
_mm_cmp_epu32_mask: {type: k8(m128i m128i imm), is: CompareToMask, op: CompareU, element: 4, needs: avx512f avx512vl, foreign: true}
_mm_cmp_epi64_mask: {type: k8(m128i m128i imm), is: CompareToMask, op: CompareS, element: 8, needs: avx512f avx512vl, foreign: true}
_mm_cmp_epu64_mask: {type: k8(m128i m128i imm), is: CompareToMask, op: CompareU, element: 8, needs: avx512f avx512vl, foreign: true}
_mm256_cmp_epi8_mask: {type: k32(m256i m256i imm), is: CompareToMask, op: CompareS, element: 1, needs: avx512bw avx512vl, foreign: true}
_mm256_cmp_epu8_mask: {type: k32(m256i m256i imm), is: CompareToMask, op: CompareU, element: 1, needs: avx512bw avx512vl, foreign: true}
_mm256_cmp_epi16_mask: {type: k16(m256i m256i imm), is: CompareToMask, op: CompareS, element: 2, needs: avx512bw avx512vl, foreign: true}
_mm256_cmp_epu16_mask: {type: k16(m256i m256i imm), is: CompareToMask, op: CompareU, element: 2, needs: avx512bw avx512vl, foreign: true}
_mm256_cmp_epi32_mask: {type: k8(m256i m256i imm), is: CompareToMask, op: CompareS, element: 4, needs: avx512f avx512vl, foreign: true}
_mm256_cmp_epu32_mask: {type: k8(m256i m256i imm), is: CompareToMask, op: CompareU, element: 4, needs: avx512f avx512vl, foreign: true}
_mm256_cmp_epi64_mask: {type: k8(m256i m256i imm), is: CompareToMask, op: CompareS, element: 8, needs: avx512f avx512vl, foreign: true}
_mm256_cmp_epu64_mask: {type: k8(m256i m256i imm), is: CompareToMask, op: CompareU, element: 8, needs: avx512f avx512vl, foreign: true}
_mm512_cmp_epi8_mask: {type: k64(m512i m512i imm), is: CompareToMask, op: CompareS, element: 1, needs: avx512bw, foreign: true}
_mm512_cmp_epu8_mask: {type: k64(m512i m512i imm), is: CompareToMask, op: CompareU, element: 1, needs: avx512bw, foreign: true}
_mm512_cmp_epi16_mask: {type: k32(m512i m512i imm), is: CompareToMask, op: CompareS, element: 2, needs: avx512bw, foreign: true}
_mm512_cmp_epu16_mask: {type: k32(m512i m512i imm), is: CompareToMask, op: CompareU, element: 2, needs: avx512bw, foreign: true}
_mm512_cmp_epi32_mask: {type: k16(m512i m512i imm), is: CompareToMask, op: CompareS, element: 4, needs: avx512f, foreign: true}
_mm512_cmp_epu32_mask: {type: k16(m512i m512i imm), is: CompareToMask, op: CompareU, element: 4, needs: avx512f, foreign: true}
_mm512_cmp_epi64_mask: {type: k8(m512i m512i imm), is: CompareToMask, op: CompareS, element: 8, needs: avx512f, foreign: true}
_mm512_cmp_epu64_mask: {type: k8(m512i m512i imm), is: CompareToMask, op: CompareU, element: 8, needs: avx512f, foreign: true}

# Dot products of floats
_mm_dp_ps: {type: m128(m128 m128 imm), is: FloatDot, element: 4, needs: sse4.1, foreign: true}
_mm256_dp_ps: {type: m256(m256 m256 imm), is: FloatDot, element: 4, needs: avx, foreign: true}
