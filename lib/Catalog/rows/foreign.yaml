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

# Tests of all bits
_mm_testz_si128: {type: i32(m128i m128i), is: TestZero, op: And, element: 1, needs: sse4.1, foreign: true}
_mm_testc_si128: {type: i32(m128i m128i), is: TestZero, op: AndNot, element: 1, needs: sse4.1, foreign: true}
_mm256_testz_si256: {type: i32(m256i m256i), is: TestZero, op: And, element: 1, needs: avx, foreign: true}
_mm256_testc_si256: {type: i32(m256i m256i), is: TestZero, op: AndNot, element: 1, needs: avx, foreign: true}
_mm_test_all_zeros: {type: i32(m128i m128i), is: TestZero, op: And, element: 1, needs: sse4.1, foreign: true}
_mm_test_epi8_mask: {type: k16(m128i m128i), is: CompareToMask, op: SharesBits, element: 1, needs: avx512bw avx512vl, foreign: true}
_mm_test_epi16_mask: {type: k8(m128i m128i), is: CompareToMask, op: SharesBits, element: 2, needs: avx512bw avx512vl, foreign: true}
_mm_test_epi32_mask: {type: k8(m128i m128i), is: CompareToMask, op: SharesBits, element: 4, needs: avx512f avx512vl, foreign: true}
_mm_test_epi64_mask: {type: k8(m128i m128i), is: CompareToMask, op: SharesBits, element: 8, needs: avx512f avx512vl, foreign: true}
_mm256_test_epi8_mask: {type: k32(m256i m256i), is: CompareToMask, op: SharesBits, element: 1, needs: avx512bw avx512vl, foreign: true}
_mm256_test_epi16_mask: {type: k16(m256i m256i), is: CompareToMask, op: SharesBits, element: 2, needs: avx512bw avx512vl, foreign: true}
_mm256_test_epi32_mask: {type: k8(m256i m256i), is: CompareToMask, op: SharesBits, element: 4, needs: avx512f avx512vl, foreign: true}
_mm256_test_epi64_mask: {type: k8(m256i m256i), is: CompareToMask, op: SharesBits, element: 8, needs: avx512f avx512vl, foreign: true}
_mm512_test_epi8_mask: {type: k64(m512i m512i), is: CompareToMask, op: SharesBits, element: 1, needs: avx512bw, foreign: true}
_mm512_test_epi16_mask: {type: k32(m512i m512i), is: CompareToMask, op: SharesBits, element: 2, needs: avx512bw, foreign: true}
_mm512_test_epi32_mask: {type: k16(m512i m512i), is: CompareToMask, op: SharesBits, element: 4, needs: avx512f, foreign: true}
_mm512_test_epi64_mask: {type: k8(m512i m512i), is: CompareToMask, op: SharesBits, element: 8, needs: avx512f, foreign: true}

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

# Dot products
_mm_dp_ps: {type: m128(m128 m128 imm), is: FloatDot, element: 4, needs: sse4.1, foreign: true}
_mm256_dp_ps: {type: m256(m256 m256 imm), is: FloatDot, element: 4, needs: avx, foreign: true}
_mm_dpbusd_epi32: {type: m128i(m128i m128i m128i), is: Lanewise, op: DotBytes, element: 4, needs: avx2, feature: avxvnni, foreign: true}
_mm_dpbusd_avx_epi32: {type: m128i(m128i m128i m128i), is: Lanewise, op: DotBytes, element: 4, needs: avx2, feature: avxvnni, foreign: true}
_mm_dpwssd_epi32: {type: m128i(m128i m128i m128i), is: Lanewise, op: DotWords, element: 4, needs: avx2, feature: avxvnni, foreign: true}
_mm_dpwssd_avx_epi32: {type: m128i(m128i m128i m128i), is: Lanewise, op: DotWords, element: 4, needs: avx2, feature: avxvnni, foreign: true}
_mm256_dpbusd_epi32: {type: m256i(m256i m256i m256i), is: Lanewise, op: DotBytes, element: 4, needs: avx2, feature: avxvnni, foreign: true}
_mm256_dpbusd_avx_epi32: {type: m256i(m256i m256i m256i), is: Lanewise, op: DotBytes, element: 4, needs: avx2, feature: avxvnni, foreign: true}
_mm256_dpwssd_epi32: {type: m256i(m256i m256i m256i), is: Lanewise, op: DotWords, element: 4, needs: avx2, feature: avxvnni, foreign: true}
_mm256_dpwssd_avx_epi32: {type: m256i(m256i m256i m256i), is: Lanewise, op: DotWords, element: 4, needs: avx2, feature: avxvnni, foreign: true}
_mm512_dpbusd_epi32: {type: m512i(m512i m512i m512i), is: Lanewise, op: DotBytes, element: 4, needs: avx512f, feature: avx512vnni, foreign: true}
_mm512_dpwssd_epi32: {type: m512i(m512i m512i m512i), is: Lanewise, op: DotWords, element: 4, needs: avx512f, feature: avx512vnni, foreign: true}

# Ternary logic
_mm_ternarylogic_epi32: {type: m128i(m128i m128i m128i imm), is: Lanewise, op: Ternary, element: 1, needs: avx512f avx512vl, foreign: true}
_mm_ternarylogic_epi64: {type: m128i(m128i m128i m128i imm), is: Lanewise, op: Ternary, element: 1, needs: avx512f avx512vl, foreign: true}
_mm256_ternarylogic_epi32: {type: m256i(m256i m256i m256i imm), is: Lanewise, op: Ternary, element: 1, needs: avx512f avx512vl, foreign: true}
_mm256_ternarylogic_epi64: {type: m256i(m256i m256i m256i imm), is: Lanewise, op: Ternary, element: 1, needs: avx512f avx512vl, foreign: true}
_mm512_ternarylogic_epi32: {type: m512i(m512i m512i m512i imm), is: Lanewise, op: Ternary, element: 1, needs: avx512f, foreign: true}
_mm512_ternarylogic_epi64: {type: m512i(m512i m512i m512i imm), is: Lanewise, op: Ternary, element: 1, needs: avx512f, foreign: true}

# Fused adds and subtractions in turn
_mm_fmaddsub_ps: {type: m128(m128 m128 m128), is: FusedAddSub, element: 4, needs: fma, foreign: true}
_mm_fmsubadd_ps: {type: m128(m128 m128 m128), is: FusedAddSub, element: 4, swapped: true, needs: fma, foreign: true}
_mm_fmaddsub_pd: {type: m128d(m128d m128d m128d), is: FusedAddSub, element: 8, needs: fma, foreign: true}
_mm_fmsubadd_pd: {type: m128d(m128d m128d m128d), is: FusedAddSub, element: 8, swapped: true, needs: fma, foreign: true}
_mm256_fmaddsub_ps: {type: m256(m256 m256 m256), is: FusedAddSub, element: 4, needs: fma, foreign: true}
_mm256_fmsubadd_ps: {type: m256(m256 m256 m256), is: FusedAddSub, element: 4, swapped: true, needs: fma, foreign: true}
_mm256_fmaddsub_pd: {type: m256d(m256d m256d m256d), is: FusedAddSub, element: 8, needs: fma, foreign: true}
_mm256_fmsubadd_pd: {type: m256d(m256d m256d m256d), is: FusedAddSub, element: 8, swapped: true, needs: fma, foreign: true}
_mm512_fmaddsub_ps: {type: m512(m512 m512 m512), is: FusedAddSub, element: 4, needs: avx512f, foreign: true}
_mm512_fmsubadd_ps: {type: m512(m512 m512 m512), is: FusedAddSub, element: 4, swapped: true, needs: avx512f, foreign: true}
_mm512_fmaddsub_pd: {type: m512d(m512d m512d m512d), is: FusedAddSub, element: 8, needs: avx512f, foreign: true}
_mm512_fmsubadd_pd: {type: m512d(m512d m512d m512d), is: FusedAddSub, element: 8, swapped: true, needs: avx512f, foreign: true}

# Masked arithmetic, whose masks may be variables
_mm_mask_add_epi8: {type: m128i(m128i k16 m128i m128i), is: Lanewise, mask: Merge, op: Add, element: 1, per: 1, needs: avx512bw avx512vl, foreign: true}
_mm_maskz_add_epi8: {type: m128i(k16 m128i m128i), is: Lanewise, mask: Zero, op: Add, element: 1, per: 1, needs: avx512bw avx512vl, foreign: true}
_mm_mask_add_epi16: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: Add, element: 2, per: 2, needs: avx512bw avx512vl, foreign: true}
_mm_maskz_add_epi16: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: Add, element: 2, per: 2, needs: avx512bw avx512vl, foreign: true}
_mm_mask_add_epi32: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: Add, element: 4, per: 4, needs: avx512f avx512vl, foreign: true}
_mm_maskz_add_epi32: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: Add, element: 4, per: 4, needs: avx512f avx512vl, foreign: true}
_mm_mask_add_epi64: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: Add, element: 8, per: 8, needs: avx512f avx512vl, foreign: true}
_mm_maskz_add_epi64: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: Add, element: 8, per: 8, needs: avx512f avx512vl, foreign: true}
_mm_mask_sub_epi8: {type: m128i(m128i k16 m128i m128i), is: Lanewise, mask: Merge, op: Sub, element: 1, per: 1, needs: avx512bw avx512vl, foreign: true}
_mm_maskz_sub_epi8: {type: m128i(k16 m128i m128i), is: Lanewise, mask: Zero, op: Sub, element: 1, per: 1, needs: avx512bw avx512vl, foreign: true}
_mm_mask_sub_epi16: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: Sub, element: 2, per: 2, needs: avx512bw avx512vl, foreign: true}
_mm_maskz_sub_epi16: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: Sub, element: 2, per: 2, needs: avx512bw avx512vl, foreign: true}
_mm_mask_sub_epi32: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: Sub, element: 4, per: 4, needs: avx512f avx512vl, foreign: true}
_mm_maskz_sub_epi32: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: Sub, element: 4, per: 4, needs: avx512f avx512vl, foreign: true}
_mm_mask_sub_epi64: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: Sub, element: 8, per: 8, needs: avx512f avx512vl, foreign: true}
_mm_maskz_sub_epi64: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: Sub, element: 8, per: 8, needs: avx512f avx512vl, foreign: true}
_mm_mask_add_ps: {type: m128(m128 k8 m128 m128), is: Lanewise, mask: Merge, op: FAdd, element: 4, per: 4, needs: avx512f avx512vl, foreign: true}
_mm_maskz_add_ps: {type: m128(k8 m128 m128), is: Lanewise, mask: Zero, op: FAdd, element: 4, per: 4, needs: avx512f avx512vl, foreign: true}
_mm_mask_add_pd: {type: m128d(m128d k8 m128d m128d), is: Lanewise, mask: Merge, op: FAdd, element: 8, per: 8, needs: avx512f avx512vl, foreign: true}
_mm_maskz_add_pd: {type: m128d(k8 m128d m128d), is: Lanewise, mask: Zero, op: FAdd, element: 8, per: 8, needs: avx512f avx512vl, foreign: true}
_mm_mask_sub_ps: {type: m128(m128 k8 m128 m128), is: Lanewise, mask: Merge, op: FSub, element: 4, per: 4, needs: avx512f avx512vl, foreign: true}
_mm_maskz_sub_ps: {type: m128(k8 m128 m128), is: Lanewise, mask: Zero, op: FSub, element: 4, per: 4, needs: avx512f avx512vl, foreign: true}
_mm_mask_sub_pd: {type: m128d(m128d k8 m128d m128d), is: Lanewise, mask: Merge, op: FSub, element: 8, per: 8, needs: avx512f avx512vl, foreign: true}
_mm_maskz_sub_pd: {type: m128d(k8 m128d m128d), is: Lanewise, mask: Zero, op: FSub, element: 8, per: 8, needs: avx512f avx512vl, foreign: true}
_mm_mask_mul_ps: {type: m128(m128 k8 m128 m128), is: Lanewise, mask: Merge, op: FMul, element: 4, per: 4, needs: avx512f avx512vl, foreign: true}
_mm_maskz_mul_ps: {type: m128(k8 m128 m128), is: Lanewise, mask: Zero, op: FMul, element: 4, per: 4, needs: avx512f avx512vl, foreign: true}
_mm_mask_mul_pd: {type: m128d(m128d k8 m128d m128d), is: Lanewise, mask: Merge, op: FMul, element: 8, per: 8, needs: avx512f avx512vl, foreign: true}
_mm_maskz_mul_pd: {type: m128d(k8 m128d m128d), is: Lanewise, mask: Zero, op: FMul, element: 8, per: 8, needs: avx512f avx512vl, foreign: true}
_mm256_mask_add_epi8: {type: m256i(m256i k32 m256i m256i), is: Lanewise, mask: Merge, op: Add, element: 1, per: 1, needs: avx512bw avx512vl, foreign: true}
_mm256_maskz_add_epi8: {type: m256i(k32 m256i m256i), is: Lanewise, mask: Zero, op: Add, element: 1, per: 1, needs: avx512bw avx512vl, foreign: true}
_mm256_mask_add_epi16: {type: m256i(m256i k16 m256i m256i), is: Lanewise, mask: Merge, op: Add, element: 2, per: 2, needs: avx512bw avx512vl, foreign: true}
_mm256_maskz_add_epi16: {type: m256i(k16 m256i m256i), is: Lanewise, mask: Zero, op: Add, element: 2, per: 2, needs: avx512bw avx512vl, foreign: true}
_mm256_mask_add_epi32: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: Add, element: 4, per: 4, needs: avx512f avx512vl, foreign: true}
_mm256_maskz_add_epi32: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: Add, element: 4, per: 4, needs: avx512f avx512vl, foreign: true}
_mm256_mask_add_epi64: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: Add, element: 8, per: 8, needs: avx512f avx512vl, foreign: true}
_mm256_maskz_add_epi64: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: Add, element: 8, per: 8, needs: avx512f avx512vl, foreign: true}
_mm256_mask_sub_epi8: {type: m256i(m256i k32 m256i m256i), is: Lanewise, mask: Merge, op: Sub, element: 1, per: 1, needs: avx512bw avx512vl, foreign: true}
_mm256_maskz_sub_epi8: {type: m256i(k32 m256i m256i), is: Lanewise, mask: Zero, op: Sub, element: 1, per: 1, needs: avx512bw avx512vl, foreign: true}
_mm256_mask_sub_epi16: {type: m256i(m256i k16 m256i m256i), is: Lanewise, mask: Merge, op: Sub, element: 2, per: 2, needs: avx512bw avx512vl, foreign: true}
_mm256_maskz_sub_epi16: {type: m256i(k16 m256i m256i), is: Lanewise, mask: Zero, op: Sub, element: 2, per: 2, needs: avx512bw avx512vl, foreign: true}
_mm256_mask_sub_epi32: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: Sub, element: 4, per: 4, needs: avx512f avx512vl, foreign: true}
_mm256_maskz_sub_epi32: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: Sub, element: 4, per: 4, needs: avx512f avx512vl, foreign: true}
_mm256_mask_sub_epi64: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: Sub, element: 8, per: 8, needs: avx512f avx512vl, foreign: true}
_mm256_maskz_sub_epi64: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: Sub, element: 8, per: 8, needs: avx512f avx512vl, foreign: true}
_mm256_mask_add_ps: {type: m256(m256 k8 m256 m256), is: Lanewise, mask: Merge, op: FAdd, element: 4, per: 4, needs: avx512f avx512vl, foreign: true}
_mm256_maskz_add_ps: {type: m256(k8 m256 m256), is: Lanewise, mask: Zero, op: FAdd, element: 4, per: 4, needs: avx512f avx512vl, foreign: true}
_mm256_mask_add_pd: {type: m256d(m256d k8 m256d m256d), is: Lanewise, mask: Merge, op: FAdd, element: 8, per: 8, needs: avx512f avx512vl, foreign: true}
_mm256_maskz_add_pd: {type: m256d(k8 m256d m256d), is: Lanewise, mask: Zero, op: FAdd, element: 8, per: 8, needs: avx512f avx512vl, foreign: true}
_mm256_mask_sub_ps: {type: m256(m256 k8 m256 m256), is: Lanewise, mask: Merge, op: FSub, element: 4, per: 4, needs: avx512f avx512vl, foreign: true}
_mm256_maskz_sub_ps: {type: m256(k8 m256 m256), is: Lanewise, mask: Zero, op: FSub, element: 4, per: 4, needs: avx512f avx512vl, foreign: true}
_mm256_mask_sub_pd: {type: m256d(m256d k8 m256d m256d), is: Lanewise, mask: Merge, op: FSub, element: 8, per: 8, needs: avx512f avx512vl, foreign: true}
_mm256_maskz_sub_pd: {type: m256d(k8 m256d m256d), is: Lanewise, mask: Zero, op: FSub, element: 8, per: 8, needs: avx512f avx512vl, foreign: true}
_mm256_mask_mul_ps: {type: m256(m256 k8 m256 m256), is: Lanewise, mask: Merge, op: FMul, element: 4, per: 4, needs: avx512f avx512vl, foreign: true}
_mm256_maskz_mul_ps: {type: m256(k8 m256 m256), is: Lanewise, mask: Zero, op: FMul, element: 4, per: 4, needs: avx512f avx512vl, foreign: true}
_mm256_mask_mul_pd: {type: m256d(m256d k8 m256d m256d), is: Lanewise, mask: Merge, op: FMul, element: 8, per: 8, needs: avx512f avx512vl, foreign: true}
_mm256_maskz_mul_pd: {type: m256d(k8 m256d m256d), is: Lanewise, mask: Zero, op: FMul, element: 8, per: 8, needs: avx512f avx512vl, foreign: true}
_mm512_mask_add_epi8: {type: m512i(m512i k64 m512i m512i), is: Lanewise, mask: Merge, op: Add, element: 1, per: 1, needs: avx512bw, foreign: true}
_mm512_maskz_add_epi8: {type: m512i(k64 m512i m512i), is: Lanewise, mask: Zero, op: Add, element: 1, per: 1, needs: avx512bw, foreign: true}
_mm512_mask_add_epi16: {type: m512i(m512i k32 m512i m512i), is: Lanewise, mask: Merge, op: Add, element: 2, per: 2, needs: avx512bw, foreign: true}
_mm512_maskz_add_epi16: {type: m512i(k32 m512i m512i), is: Lanewise, mask: Zero, op: Add, element: 2, per: 2, needs: avx512bw, foreign: true}
_mm512_mask_add_epi32: {type: m512i(m512i k16 m512i m512i), is: Lanewise, mask: Merge, op: Add, element: 4, per: 4, needs: avx512f, foreign: true}
_mm512_maskz_add_epi32: {type: m512i(k16 m512i m512i), is: Lanewise, mask: Zero, op: Add, element: 4, per: 4, needs: avx512f, foreign: true}
_mm512_mask_add_epi64: {type: m512i(m512i k8 m512i m512i), is: Lanewise, mask: Merge, op: Add, element: 8, per: 8, needs: avx512f, foreign: true}
_mm512_maskz_add_epi64: {type: m512i(k8 m512i m512i), is: Lanewise, mask: Zero, op: Add, element: 8, per: 8, needs: avx512f, foreign: true}
_mm512_mask_sub_epi8: {type: m512i(m512i k64 m512i m512i), is: Lanewise, mask: Merge, op: Sub, element: 1, per: 1, needs: avx512bw, foreign: true}
_mm512_maskz_sub_epi8: {type: m512i(k64 m512i m512i), is: Lanewise, mask: Zero, op: Sub, element: 1, per: 1, needs: avx512bw, foreign: true}
_mm512_mask_sub_epi16: {type: m512i(m512i k32 m512i m512i), is: Lanewise, mask: Merge, op: Sub, element: 2, per: 2, needs: avx512bw, foreign: true}
_mm512_maskz_sub_epi16: {type: m512i(k32 m512i m512i), is: Lanewise, mask: Zero, op: Sub, element: 2, per: 2, needs: avx512bw, foreign: true}
_mm512_mask_sub_epi32: {type: m512i(m512i k16 m512i m512i), is: Lanewise, mask: Merge, op: Sub, element: 4, per: 4, needs: avx512f, foreign: true}
_mm512_maskz_sub_epi32: {type: m512i(k16 m512i m512i), is: Lanewise, mask: Zero, op: Sub, element: 4, per: 4, needs: avx512f, foreign: true}
_mm512_mask_sub_epi64: {type: m512i(m512i k8 m512i m512i), is: Lanewise, mask: Merge, op: Sub, element: 8, per: 8, needs: avx512f, foreign: true}
_mm512_maskz_sub_epi64: {type: m512i(k8 m512i m512i), is: Lanewise, mask: Zero, op: Sub, element: 8, per: 8, needs: avx512f, foreign: true}
_mm512_mask_add_ps: {type: m512(m512 k16 m512 m512), is: Lanewise, mask: Merge, op: FAdd, element: 4, per: 4, needs: avx512f, foreign: true}
_mm512_maskz_add_ps: {type: m512(k16 m512 m512), is: Lanewise, mask: Zero, op: FAdd, element: 4, per: 4, needs: avx512f, foreign: true}
_mm512_mask_add_pd: {type: m512d(m512d k8 m512d m512d), is: Lanewise, mask: Merge, op: FAdd, element: 8, per: 8, needs: avx512f, foreign: true}
_mm512_maskz_add_pd: {type: m512d(k8 m512d m512d), is: Lanewise, mask: Zero, op: FAdd, element: 8, per: 8, needs: avx512f, foreign: true}
_mm512_mask_sub_ps: {type: m512(m512 k16 m512 m512), is: Lanewise, mask: Merge, op: FSub, element: 4, per: 4, needs: avx512f, foreign: true}
_mm512_maskz_sub_ps: {type: m512(k16 m512 m512), is: Lanewise, mask: Zero, op: FSub, element: 4, per: 4, needs: avx512f, foreign: true}
_mm512_mask_sub_pd: {type: m512d(m512d k8 m512d m512d), is: Lanewise, mask: Merge, op: FSub, element: 8, per: 8, needs: avx512f, foreign: true}
_mm512_maskz_sub_pd: {type: m512d(k8 m512d m512d), is: Lanewise, mask: Zero, op: FSub, element: 8, per: 8, needs: avx512f, foreign: true}
_mm512_mask_mul_ps: {type: m512(m512 k16 m512 m512), is: Lanewise, mask: Merge, op: FMul, element: 4, per: 4, needs: avx512f, foreign: true}
_mm512_maskz_mul_ps: {type: m512(k16 m512 m512), is: Lanewise, mask: Zero, op: FMul, element: 4, per: 4, needs: avx512f, foreign: true}
_mm512_mask_mul_pd: {type: m512d(m512d k8 m512d m512d), is: Lanewise, mask: Merge, op: FMul, element: 8, per: 8, needs: avx512f, foreign: true}
_mm512_maskz_mul_pd: {type: m512d(k8 m512d m512d), is: Lanewise, mask: Zero, op: FMul, element: 8, per: 8, needs: avx512f, foreign: true}
