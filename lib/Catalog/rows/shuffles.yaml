# Shuffles with an immediate or no control.
_mm_unpacklo_epi8: {type: m128i(m128i m128i), is: UnpackLow, element: 1, needs: sse2, code: PUNPCKLBWrr, simde: sse2.h, neon: 1}
_mm_mask_unpacklo_epi8: {type: m128i(m128i k16 m128i m128i), is: UnpackLow, mask: Merge, element: 1, per: 1, needs: avx512bw avx512vl, code: VPUNPCKLBWZ128rrk, simde: avx512/unpacklo.h, neon: 13}
_mm_maskz_unpacklo_epi8: {type: m128i(k16 m128i m128i), is: UnpackLow, mask: Zero, element: 1, per: 1, needs: avx512bw avx512vl, code: VPUNPCKLBWZ128rrkz, simde: avx512/unpacklo.h, neon: 9}
_mm_unpacklo_epi16: {type: m128i(m128i m128i), is: UnpackLow, element: 2, needs: sse2, code: PUNPCKLWDrr, simde: sse2.h, neon: 1}
_mm_mask_unpacklo_epi16: {type: m128i(m128i k8 m128i m128i), is: UnpackLow, mask: Merge, element: 2, per: 2, needs: avx512bw avx512vl, code: VPUNPCKLWDZ128rrk, simde: avx512/unpacklo.h, neon: 7}
_mm_maskz_unpacklo_epi16: {type: m128i(k8 m128i m128i), is: UnpackLow, mask: Zero, element: 2, per: 2, needs: avx512bw avx512vl, code: VPUNPCKLWDZ128rrkz, simde: avx512/unpacklo.h, neon: 6}
_mm_unpacklo_epi32: {type: m128i(m128i m128i), is: UnpackLow, element: 4, needs: sse2, code: PUNPCKLDQrr, simde: sse2.h, neon: 1}
_mm_mask_unpacklo_epi32: {type: m128i(m128i k8 m128i m128i), is: UnpackLow, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VPUNPCKLDQZ128rrk, simde: avx512/unpacklo.h, neon: 2}
_mm_maskz_unpacklo_epi32: {type: m128i(k8 m128i m128i), is: UnpackLow, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPUNPCKLDQZ128rrkz, simde: avx512/unpacklo.h, neon: 2}
_mm_unpacklo_epi64: {type: m128i(m128i m128i), is: UnpackLow, element: 8, needs: sse2, code: PUNPCKLQDQrr, simde: sse2.h, neon: 1}
_mm_mask_unpacklo_epi64: {type: m128i(m128i k8 m128i m128i), is: UnpackLow, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VPUNPCKLQDQZ128rrk, simde: avx512/unpacklo.h, neon: 1}
_mm_maskz_unpacklo_epi64: {type: m128i(k8 m128i m128i), is: UnpackLow, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPUNPCKLQDQZ128rrkz, simde: avx512/unpacklo.h, neon: 1}
_mm_unpacklo_ps: {type: m128(m128 m128), is: UnpackLow, element: 4, needs: sse, code: UNPCKLPSrr, simde: sse.h, neon: 1}
_mm_mask_unpacklo_ps: {type: m128(m128 k8 m128 m128), is: UnpackLow, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VUNPCKLPSZ128rrk, simde: avx512/unpacklo.h, neon: 3}
_mm_maskz_unpacklo_ps: {type: m128(k8 m128 m128), is: UnpackLow, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VUNPCKLPSZ128rrkz, simde: avx512/unpacklo.h, neon: 2}
_mm_unpacklo_pd: {type: m128d(m128d m128d), is: UnpackLow, element: 8, needs: sse2, code: UNPCKLPDrr, simde: sse2.h, neon: 1}
_mm_mask_unpacklo_pd: {type: m128d(m128d k8 m128d m128d), is: UnpackLow, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VUNPCKLPDZ128rrk, simde: avx512/unpacklo.h, neon: 1}
_mm_maskz_unpacklo_pd: {type: m128d(k8 m128d m128d), is: UnpackLow, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VUNPCKLPDZ128rrkz, simde: avx512/unpacklo.h, neon: 1}
_mm_unpackhi_epi8: {type: m128i(m128i m128i), is: UnpackHigh, element: 1, needs: sse2, code: PUNPCKHBWrr, simde: sse2.h, neon: 1}
_mm_mask_unpackhi_epi8: {type: m128i(m128i k16 m128i m128i), is: UnpackHigh, mask: Merge, element: 1, per: 1, needs: avx512bw avx512vl, code: VPUNPCKHBWZ128rrk, simde: avx512/unpackhi.h, neon: 10}
_mm_maskz_unpackhi_epi8: {type: m128i(k16 m128i m128i), is: UnpackHigh, mask: Zero, element: 1, per: 1, needs: avx512bw avx512vl, code: VPUNPCKHBWZ128rrkz, simde: avx512/unpackhi.h, neon: 7}
_mm_unpackhi_epi16: {type: m128i(m128i m128i), is: UnpackHigh, element: 2, needs: sse2, code: PUNPCKHWDrr, simde: sse2.h, neon: 1}
_mm_mask_unpackhi_epi16: {type: m128i(m128i k8 m128i m128i), is: UnpackHigh, mask: Merge, element: 2, per: 2, needs: avx512bw avx512vl, code: VPUNPCKHWDZ128rrk, simde: avx512/unpackhi.h, neon: 5}
_mm_maskz_unpackhi_epi16: {type: m128i(k8 m128i m128i), is: UnpackHigh, mask: Zero, element: 2, per: 2, needs: avx512bw avx512vl, code: VPUNPCKHWDZ128rrkz, simde: avx512/unpackhi.h, neon: 4}
_mm_unpackhi_epi32: {type: m128i(m128i m128i), is: UnpackHigh, element: 4, needs: sse2, code: PUNPCKHDQrr, simde: sse2.h, neon: 1}
_mm_mask_unpackhi_epi32: {type: m128i(m128i k8 m128i m128i), is: UnpackHigh, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VPUNPCKHDQZ128rrk, simde: avx512/unpackhi.h, neon: 2}
_mm_maskz_unpackhi_epi32: {type: m128i(k8 m128i m128i), is: UnpackHigh, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPUNPCKHDQZ128rrkz, simde: avx512/unpackhi.h, neon: 2}
_mm_unpackhi_epi64: {type: m128i(m128i m128i), is: UnpackHigh, element: 8, needs: sse2, code: PUNPCKHQDQrr, simde: sse2.h, neon: 1}
_mm_mask_unpackhi_epi64: {type: m128i(m128i k8 m128i m128i), is: UnpackHigh, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VPUNPCKHQDQZ128rrk, simde: avx512/unpackhi.h, neon: 1}
_mm_maskz_unpackhi_epi64: {type: m128i(k8 m128i m128i), is: UnpackHigh, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPUNPCKHQDQZ128rrkz, simde: avx512/unpackhi.h, neon: 1}
_mm_unpackhi_ps: {type: m128(m128 m128), is: UnpackHigh, element: 4, needs: sse, code: UNPCKHPSrr, simde: sse.h, neon: 1}
_mm_mask_unpackhi_ps: {type: m128(m128 k8 m128 m128), is: UnpackHigh, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VUNPCKHPSZ128rrk, simde: avx512/unpackhi.h, neon: 2}
_mm_maskz_unpackhi_ps: {type: m128(k8 m128 m128), is: UnpackHigh, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VUNPCKHPSZ128rrkz, simde: avx512/unpackhi.h, neon: 2}
_mm_unpackhi_pd: {type: m128d(m128d m128d), is: UnpackHigh, element: 8, needs: sse2, code: UNPCKHPDrr, simde: sse2.h, neon: 1}
_mm_mask_unpackhi_pd: {type: m128d(m128d k8 m128d m128d), is: UnpackHigh, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VUNPCKHPDZ128rrk, simde: avx512/unpackhi.h, neon: 1}
_mm_maskz_unpackhi_pd: {type: m128d(k8 m128d m128d), is: UnpackHigh, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VUNPCKHPDZ128rrkz, simde: avx512/unpackhi.h, neon: 1}
_mm_movelh_ps: {type: m128(m128 m128), is: UnpackLow, element: 8, needs: sse, code: MOVLHPSrr, simde: sse.h, neon: 1}
_mm_movehl_ps: {type: m128(m128 m128), is: MoveHighToLow, element: 8, needs: sse, code: MOVHLPSrr, simde: sse.h, neon: 1}
_mm_move_ss: {type: m128(m128 m128), is: MoveScalar, element: 4, needs: sse, code: MOVSSrr, simde: sse.h, neon: 1}
_mm_move_sd: {type: m128d(m128d m128d), is: MoveScalar, element: 8, needs: sse2, code: MOVSDrr, simde: sse2.h, neon: 1}
_mm_move_epi64: {type: m128i(m128i), is: KeepLow, element: 8, needs: sse2, code: MOVZPQILo2PQIrr, simde: sse2.h, neon: 1}
_mm_moveldup_ps: {type: m128(m128), is: DuplicateEven, element: 4, needs: sse3, code: MOVSLDUPrr, simde: sse3.h, neon: 1}
_mm_mask_moveldup_ps: {type: m128(m128 k8 m128), is: DuplicateEven, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VMOVSLDUPZ128rrk}
_mm_maskz_moveldup_ps: {type: m128(k8 m128), is: DuplicateEven, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VMOVSLDUPZ128rrkz}
_mm_movehdup_ps: {type: m128(m128), is: DuplicateOdd, element: 4, needs: sse3, code: MOVSHDUPrr, simde: sse3.h, neon: 1}
_mm_mask_movehdup_ps: {type: m128(m128 k8 m128), is: DuplicateOdd, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VMOVSHDUPZ128rrk}
_mm_maskz_movehdup_ps: {type: m128(k8 m128), is: DuplicateOdd, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VMOVSHDUPZ128rrkz}
_mm_movedup_pd: {type: m128d(m128d), is: DuplicateEven, element: 8, needs: sse3, code: MOVDDUPrr, simde: sse3.h, neon: 1}
_mm_mask_movedup_pd: {type: m128d(m128d k8 m128d), is: DuplicateEven, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VMOVDDUPZ128rrk}
_mm_maskz_movedup_pd: {type: m128d(k8 m128d), is: DuplicateEven, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VMOVDDUPZ128rrkz}
_mm_shuffle_epi32: {type: m128i(m128i imm), is: Shuffle4, element: 4, needs: sse2, code: PSHUFDri, simde: sse2.h, neon: 2}
_mm_mask_shuffle_epi32: {type: m128i(m128i k8 m128i imm), is: Shuffle4, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VPSHUFDZ128rik}
_mm_maskz_shuffle_epi32: {type: m128i(k8 m128i imm), is: Shuffle4, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPSHUFDZ128rikz}
_mm_shufflelo_epi16: {type: m128i(m128i imm), is: ShuffleLow, element: 2, needs: sse2, code: PSHUFLWri, simde: sse2.h, neon: 3}
_mm_mask_shufflelo_epi16: {type: m128i(m128i k8 m128i imm), is: ShuffleLow, mask: Merge, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSHUFLWZ128rik}
_mm_maskz_shufflelo_epi16: {type: m128i(k8 m128i imm), is: ShuffleLow, mask: Zero, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSHUFLWZ128rikz}
_mm_shufflehi_epi16: {type: m128i(m128i imm), is: ShuffleHigh, element: 2, needs: sse2, code: PSHUFHWri, simde: sse2.h, neon: 3}
_mm_mask_shufflehi_epi16: {type: m128i(m128i k8 m128i imm), is: ShuffleHigh, mask: Merge, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSHUFHWZ128rik}
_mm_maskz_shufflehi_epi16: {type: m128i(k8 m128i imm), is: ShuffleHigh, mask: Zero, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSHUFHWZ128rikz}
_mm_permute_ps: {type: m128(m128 imm), is: Shuffle4, element: 4, needs: avx, code: VPERMILPSri, simde: avx.h, neon: 2}
_mm_mask_permute_ps: {type: m128(m128 k8 m128 imm), is: Shuffle4, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMILPSZ128rik}
_mm_maskz_permute_ps: {type: m128(k8 m128 imm), is: Shuffle4, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMILPSZ128rikz}
_mm_permute_pd: {type: m128d(m128d imm), is: Shuffle2, element: 8, needs: avx, code: VPERMILPDri, simde: avx.h, neon: 1}
_mm_mask_permute_pd: {type: m128d(m128d k8 m128d imm), is: Shuffle2, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMILPDZ128rik}
_mm_maskz_permute_pd: {type: m128d(k8 m128d imm), is: Shuffle2, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMILPDZ128rikz}
_mm_shuffle_ps: {type: m128(m128 m128 imm), is: Shuffle4, element: 4, needs: sse, code: SHUFPSrri, simde: sse.h, neon: 2}
_mm_mask_shuffle_ps: {type: m128(m128 k8 m128 m128 imm), is: Shuffle4, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VSHUFPSZ128rrik}
_mm_maskz_shuffle_ps: {type: m128(k8 m128 m128 imm), is: Shuffle4, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VSHUFPSZ128rrikz}
_mm_shuffle_pd: {type: m128d(m128d m128d imm), is: Shuffle2, element: 8, needs: sse2, code: SHUFPDrri, simde: sse2.h, neon: 1}
_mm_mask_shuffle_pd: {type: m128d(m128d k8 m128d m128d imm), is: Shuffle2, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VSHUFPDZ128rrik}
_mm_maskz_shuffle_pd: {type: m128d(k8 m128d m128d imm), is: Shuffle2, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VSHUFPDZ128rrikz}
_mm_alignr_epi8: {type: m128i(m128i m128i imm), is: AlignBytes, element: 1, needs: ssse3, code: PALIGNRrri, simde: ssse3.h, neon: 1}
_mm_mask_alignr_epi8: {type: m128i(m128i k16 m128i m128i imm), is: AlignBytes, mask: Merge, element: 1, per: 1, needs: avx512bw avx512vl, code: VPALIGNRZ128rrik}
_mm_maskz_alignr_epi8: {type: m128i(k16 m128i m128i imm), is: AlignBytes, mask: Zero, element: 1, per: 1, needs: avx512bw avx512vl, code: VPALIGNRZ128rrikz}
_mm_alignr_epi32: {type: m128i(m128i m128i imm), is: AlignElements, element: 4, needs: avx512f avx512vl, code: VALIGNDZ128rri}
_mm_mask_alignr_epi32: {type: m128i(m128i k8 m128i m128i imm), is: AlignElements, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VALIGNDZ128rrik}
_mm_maskz_alignr_epi32: {type: m128i(k8 m128i m128i imm), is: AlignElements, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VALIGNDZ128rrikz}
_mm_alignr_epi64: {type: m128i(m128i m128i imm), is: AlignElements, element: 8, needs: avx512f avx512vl, code: VALIGNQZ128rri}
_mm_mask_alignr_epi64: {type: m128i(m128i k8 m128i m128i imm), is: AlignElements, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VALIGNQZ128rrik}
_mm_maskz_alignr_epi64: {type: m128i(k8 m128i m128i imm), is: AlignElements, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VALIGNQZ128rrikz}
_mm_slli_si128: {type: m128i(m128i imm), is: ShiftBytesLeft, element: 1, needs: sse2, code: PSLLDQri, simde: sse2.h, neon: 2}
_mm_bslli_si128: {type: m128i(m128i imm), is: ShiftBytesLeft, element: 1, needs: sse2, code: PSLLDQri, fixes: false, simde: sse2.h, neon: 2}
_mm_srli_si128: {type: m128i(m128i imm), is: ShiftBytesRight, element: 1, needs: sse2, code: PSRLDQri, simde: sse2.h, neon: 2}
_mm_bsrli_si128: {type: m128i(m128i imm), is: ShiftBytesRight, element: 1, needs: sse2, code: PSRLDQri, fixes: false, simde: sse2.h, neon: 2}
_mm256_unpacklo_epi8: {type: m256i(m256i m256i), is: UnpackLow, element: 1, needs: avx2, code: VPUNPCKLBWYrr, simde: avx2.h, neon: 2}
_mm256_mask_unpacklo_epi8: {type: m256i(m256i k32 m256i m256i), is: UnpackLow, mask: Merge, element: 1, per: 1, needs: avx512bw avx512vl, code: VPUNPCKLBWZ256rrk, simde: avx512/unpacklo.h, neon: 24}
_mm256_maskz_unpacklo_epi8: {type: m256i(k32 m256i m256i), is: UnpackLow, mask: Zero, element: 1, per: 1, needs: avx512bw avx512vl, code: VPUNPCKLBWZ256rrkz, simde: avx512/unpacklo.h, neon: 9}
_mm256_unpacklo_epi16: {type: m256i(m256i m256i), is: UnpackLow, element: 2, needs: avx2, code: VPUNPCKLWDYrr, simde: avx2.h, neon: 2}
_mm256_mask_unpacklo_epi16: {type: m256i(m256i k16 m256i m256i), is: UnpackLow, mask: Merge, element: 2, per: 2, needs: avx512bw avx512vl, code: VPUNPCKLWDZ256rrk, simde: avx512/unpacklo.h, neon: 10}
_mm256_maskz_unpacklo_epi16: {type: m256i(k16 m256i m256i), is: UnpackLow, mask: Zero, element: 2, per: 2, needs: avx512bw avx512vl, code: VPUNPCKLWDZ256rrkz, simde: avx512/unpacklo.h, neon: 9}
_mm256_unpacklo_epi32: {type: m256i(m256i m256i), is: UnpackLow, element: 4, needs: avx2, code: VPUNPCKLDQYrr, simde: avx2.h, neon: 2}
_mm256_mask_unpacklo_epi32: {type: m256i(m256i k8 m256i m256i), is: UnpackLow, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VPUNPCKLDQZ256rrk, simde: avx512/unpacklo.h, neon: 3}
_mm256_maskz_unpacklo_epi32: {type: m256i(k8 m256i m256i), is: UnpackLow, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPUNPCKLDQZ256rrkz, simde: avx512/unpacklo.h, neon: 4}
_mm256_unpacklo_epi64: {type: m256i(m256i m256i), is: UnpackLow, element: 8, needs: avx2, code: VPUNPCKLQDQYrr, simde: avx2.h, neon: 2}
_mm256_mask_unpacklo_epi64: {type: m256i(m256i k8 m256i m256i), is: UnpackLow, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VPUNPCKLQDQZ256rrk, simde: avx512/unpacklo.h, neon: 2}
_mm256_maskz_unpacklo_epi64: {type: m256i(k8 m256i m256i), is: UnpackLow, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPUNPCKLQDQZ256rrkz, simde: avx512/unpacklo.h, neon: 2}
_mm256_unpacklo_ps: {type: m256(m256 m256), is: UnpackLow, element: 4, needs: avx, code: VUNPCKLPSYrr, simde: avx.h, neon: 2}
_mm256_mask_unpacklo_ps: {type: m256(m256 k8 m256 m256), is: UnpackLow, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VUNPCKLPSZ256rrk, simde: avx512/unpacklo.h, neon: 5}
_mm256_maskz_unpacklo_ps: {type: m256(k8 m256 m256), is: UnpackLow, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VUNPCKLPSZ256rrkz, simde: avx512/unpacklo.h, neon: 4}
_mm256_unpacklo_pd: {type: m256d(m256d m256d), is: UnpackLow, element: 8, needs: avx, code: VUNPCKLPDYrr, simde: avx.h, neon: 2}
_mm256_mask_unpacklo_pd: {type: m256d(m256d k8 m256d m256d), is: UnpackLow, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VUNPCKLPDZ256rrk, simde: avx512/unpacklo.h, neon: 1}
_mm256_maskz_unpacklo_pd: {type: m256d(k8 m256d m256d), is: UnpackLow, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VUNPCKLPDZ256rrkz, simde: avx512/unpacklo.h, neon: 3}
_mm256_unpackhi_epi8: {type: m256i(m256i m256i), is: UnpackHigh, element: 1, needs: avx2, code: VPUNPCKHBWYrr, simde: avx2.h, neon: 2}
_mm256_mask_unpackhi_epi8: {type: m256i(m256i k32 m256i m256i), is: UnpackHigh, mask: Merge, element: 1, per: 1, needs: avx512bw avx512vl, code: VPUNPCKHBWZ256rrk, simde: avx512/unpackhi.h, neon: 16}
_mm256_maskz_unpackhi_epi8: {type: m256i(k32 m256i m256i), is: UnpackHigh, mask: Zero, element: 1, per: 1, needs: avx512bw avx512vl, code: VPUNPCKHBWZ256rrkz, simde: avx512/unpackhi.h, neon: 9}
_mm256_unpackhi_epi16: {type: m256i(m256i m256i), is: UnpackHigh, element: 2, needs: avx2, code: VPUNPCKHWDYrr, simde: avx2.h, neon: 2}
_mm256_mask_unpackhi_epi16: {type: m256i(m256i k16 m256i m256i), is: UnpackHigh, mask: Merge, element: 2, per: 2, needs: avx512bw avx512vl, code: VPUNPCKHWDZ256rrk, simde: avx512/unpackhi.h, neon: 8}
_mm256_maskz_unpackhi_epi16: {type: m256i(k16 m256i m256i), is: UnpackHigh, mask: Zero, element: 2, per: 2, needs: avx512bw avx512vl, code: VPUNPCKHWDZ256rrkz, simde: avx512/unpackhi.h, neon: 9}
_mm256_unpackhi_epi32: {type: m256i(m256i m256i), is: UnpackHigh, element: 4, needs: avx2, code: VPUNPCKHDQYrr, simde: avx2.h, neon: 2}
_mm256_mask_unpackhi_epi32: {type: m256i(m256i k8 m256i m256i), is: UnpackHigh, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VPUNPCKHDQZ256rrk, simde: avx512/unpackhi.h, neon: 5}
_mm256_maskz_unpackhi_epi32: {type: m256i(k8 m256i m256i), is: UnpackHigh, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPUNPCKHDQZ256rrkz, simde: avx512/unpackhi.h, neon: 6}
_mm256_unpackhi_epi64: {type: m256i(m256i m256i), is: UnpackHigh, element: 8, needs: avx2, code: VPUNPCKHQDQYrr, simde: avx2.h, neon: 2}
_mm256_mask_unpackhi_epi64: {type: m256i(m256i k8 m256i m256i), is: UnpackHigh, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VPUNPCKHQDQZ256rrk, simde: avx512/unpackhi.h, neon: 1}
_mm256_maskz_unpackhi_epi64: {type: m256i(k8 m256i m256i), is: UnpackHigh, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPUNPCKHQDQZ256rrkz, simde: avx512/unpackhi.h, neon: 3}
_mm256_unpackhi_ps: {type: m256(m256 m256), is: UnpackHigh, element: 4, needs: avx, code: VUNPCKHPSYrr, simde: avx.h, neon: 2}
_mm256_mask_unpackhi_ps: {type: m256(m256 k8 m256 m256), is: UnpackHigh, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VUNPCKHPSZ256rrk, simde: avx512/unpackhi.h, neon: 4}
_mm256_maskz_unpackhi_ps: {type: m256(k8 m256 m256), is: UnpackHigh, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VUNPCKHPSZ256rrkz, simde: avx512/unpackhi.h, neon: 5}
_mm256_unpackhi_pd: {type: m256d(m256d m256d), is: UnpackHigh, element: 8, needs: avx, code: VUNPCKHPDYrr, simde: avx.h, neon: 2}
_mm256_mask_unpackhi_pd: {type: m256d(m256d k8 m256d m256d), is: UnpackHigh, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VUNPCKHPDZ256rrk, simde: avx512/unpackhi.h, neon: 2}
_mm256_maskz_unpackhi_pd: {type: m256d(k8 m256d m256d), is: UnpackHigh, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VUNPCKHPDZ256rrkz, simde: avx512/unpackhi.h, neon: 2}
_mm256_moveldup_ps: {type: m256(m256), is: DuplicateEven, element: 4, needs: avx, code: VMOVSLDUPYrr, simde: avx.h, neon: 2}
_mm256_mask_moveldup_ps: {type: m256(m256 k8 m256), is: DuplicateEven, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VMOVSLDUPZ256rrk}
_mm256_maskz_moveldup_ps: {type: m256(k8 m256), is: DuplicateEven, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VMOVSLDUPZ256rrkz}
_mm256_movehdup_ps: {type: m256(m256), is: DuplicateOdd, element: 4, needs: avx, code: VMOVSHDUPYrr, simde: avx.h, neon: 2}
_mm256_mask_movehdup_ps: {type: m256(m256 k8 m256), is: DuplicateOdd, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VMOVSHDUPZ256rrk}
_mm256_maskz_movehdup_ps: {type: m256(k8 m256), is: DuplicateOdd, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VMOVSHDUPZ256rrkz}
_mm256_movedup_pd: {type: m256d(m256d), is: DuplicateEven, element: 8, needs: avx, code: VMOVDDUPYrr, simde: avx.h, neon: 2}
_mm256_mask_movedup_pd: {type: m256d(m256d k8 m256d), is: DuplicateEven, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VMOVDDUPZ256rrk}
_mm256_maskz_movedup_pd: {type: m256d(k8 m256d), is: DuplicateEven, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VMOVDDUPZ256rrkz}
_mm256_shuffle_epi32: {type: m256i(m256i imm), is: Shuffle4, element: 4, needs: avx2, code: VPSHUFDYri, simde: avx2.h, neon: 4}
_mm256_mask_shuffle_epi32: {type: m256i(m256i k8 m256i imm), is: Shuffle4, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VPSHUFDZ256rik}
_mm256_maskz_shuffle_epi32: {type: m256i(k8 m256i imm), is: Shuffle4, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPSHUFDZ256rikz}
_mm256_shufflelo_epi16: {type: m256i(m256i imm), is: ShuffleLow, element: 2, needs: avx2, code: VPSHUFLWYri, simde: avx2.h, neon: 4}
_mm256_mask_shufflelo_epi16: {type: m256i(m256i k16 m256i imm), is: ShuffleLow, mask: Merge, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSHUFLWZ256rik}
_mm256_maskz_shufflelo_epi16: {type: m256i(k16 m256i imm), is: ShuffleLow, mask: Zero, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSHUFLWZ256rikz}
_mm256_shufflehi_epi16: {type: m256i(m256i imm), is: ShuffleHigh, element: 2, needs: avx2, code: VPSHUFHWYri, simde: avx2.h, neon: 4}
_mm256_mask_shufflehi_epi16: {type: m256i(m256i k16 m256i imm), is: ShuffleHigh, mask: Merge, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSHUFHWZ256rik}
_mm256_maskz_shufflehi_epi16: {type: m256i(k16 m256i imm), is: ShuffleHigh, mask: Zero, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSHUFHWZ256rikz}
_mm256_permute_ps: {type: m256(m256 imm), is: Shuffle4, element: 4, needs: avx, code: VPERMILPSYri, simde: avx.h, neon: 4}
_mm256_mask_permute_ps: {type: m256(m256 k8 m256 imm), is: Shuffle4, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMILPSZ256rik}
_mm256_maskz_permute_ps: {type: m256(k8 m256 imm), is: Shuffle4, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMILPSZ256rikz}
_mm256_permute_pd: {type: m256d(m256d imm), is: Shuffle2, element: 8, needs: avx, code: VPERMILPDYri, simde: avx.h, neon: 1}
_mm256_mask_permute_pd: {type: m256d(m256d k8 m256d imm), is: Shuffle2, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMILPDZ256rik}
_mm256_maskz_permute_pd: {type: m256d(k8 m256d imm), is: Shuffle2, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMILPDZ256rikz}
_mm256_shuffle_ps: {type: m256(m256 m256 imm), is: Shuffle4, element: 4, needs: avx, code: VSHUFPSYrri, simde: avx.h, neon: 4}
_mm256_mask_shuffle_ps: {type: m256(m256 k8 m256 m256 imm), is: Shuffle4, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VSHUFPSZ256rrik}
_mm256_maskz_shuffle_ps: {type: m256(k8 m256 m256 imm), is: Shuffle4, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VSHUFPSZ256rrikz}
_mm256_shuffle_pd: {type: m256d(m256d m256d imm), is: Shuffle2, element: 8, needs: avx, code: VSHUFPDYrri, wrong: simde, simde: avx.h, neon: 2}
_mm256_mask_shuffle_pd: {type: m256d(m256d k8 m256d m256d imm), is: Shuffle2, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VSHUFPDZ256rrik}
_mm256_maskz_shuffle_pd: {type: m256d(k8 m256d m256d imm), is: Shuffle2, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VSHUFPDZ256rrikz}
_mm256_alignr_epi8: {type: m256i(m256i m256i imm), is: AlignBytes, element: 1, needs: avx2, code: VPALIGNRYrri, simde: avx2.h, neon: 2}
_mm256_mask_alignr_epi8: {type: m256i(m256i k32 m256i m256i imm), is: AlignBytes, mask: Merge, element: 1, per: 1, needs: avx512bw avx512vl, code: VPALIGNRZ256rrik}
_mm256_maskz_alignr_epi8: {type: m256i(k32 m256i m256i imm), is: AlignBytes, mask: Zero, element: 1, per: 1, needs: avx512bw avx512vl, code: VPALIGNRZ256rrikz}
_mm256_alignr_epi32: {type: m256i(m256i m256i imm), is: AlignElements, element: 4, needs: avx512f avx512vl, code: VALIGNDZ256rri}
_mm256_mask_alignr_epi32: {type: m256i(m256i k8 m256i m256i imm), is: AlignElements, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VALIGNDZ256rrik}
_mm256_maskz_alignr_epi32: {type: m256i(k8 m256i m256i imm), is: AlignElements, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VALIGNDZ256rrikz}
_mm256_alignr_epi64: {type: m256i(m256i m256i imm), is: AlignElements, element: 8, needs: avx512f avx512vl, code: VALIGNQZ256rri}
_mm256_mask_alignr_epi64: {type: m256i(m256i k8 m256i m256i imm), is: AlignElements, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VALIGNQZ256rrik}
_mm256_maskz_alignr_epi64: {type: m256i(k8 m256i m256i imm), is: AlignElements, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VALIGNQZ256rrikz}
_mm256_slli_si256: {type: m256i(m256i imm), is: ShiftBytesLeft, element: 1, needs: avx2, code: VPSLLDQYri, simde: avx2.h, neon: 3}
_mm256_bslli_epi128: {type: m256i(m256i imm), is: ShiftBytesLeft, element: 1, needs: avx2, code: VPSLLDQYri, fixes: false, simde: avx2.h, neon: 4}
_mm256_srli_si256: {type: m256i(m256i imm), is: ShiftBytesRight, element: 1, needs: avx2, code: VPSRLDQYri, simde: avx2.h, neon: 3}
_mm256_bsrli_epi128: {type: m256i(m256i imm), is: ShiftBytesRight, element: 1, needs: avx2, code: VPSRLDQYri, fixes: false, simde: avx2.h, neon: 4}
_mm256_permute2x128_si256: {type: m256i(m256i m256i imm), is: PermuteBlocks, element: 16, needs: avx2, code: VPERM2I128rri, simde: avx2.h}
_mm256_permute2f128_ps: {type: m256(m256 m256 imm), is: PermuteBlocks, element: 16, needs: avx, code: VPERM2F128rri, simde: avx.h}
_mm256_permute2f128_pd: {type: m256d(m256d m256d imm), is: PermuteBlocks, element: 16, needs: avx, code: VPERM2F128rri, simde: avx.h}
_mm256_permute2f128_si256: {type: m256i(m256i m256i imm), is: PermuteBlocks, element: 16, needs: avx, code: VPERM2F128rri, simde: avx.h}
_mm256_permute4x64_epi64: {type: m256i(m256i imm), is: Shuffle4, element: 8, needs: avx2, code: VPERMQYri, simde: avx2.h, neon: 2}
_mm256_permute4x64_pd: {type: m256d(m256d imm), is: Shuffle4, element: 8, needs: avx2, code: VPERMPDYri, simde: avx2.h, neon: 1}
_mm256_permutex_epi64: {type: m256i(m256i imm), is: Shuffle4, element: 8, needs: avx512f avx512vl, code: VPERMQZ256ri}
_mm256_mask_permutex_epi64: {type: m256i(m256i k8 m256i imm), is: Shuffle4, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMQZ256rik}
_mm256_maskz_permutex_epi64: {type: m256i(k8 m256i imm), is: Shuffle4, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMQZ256rikz}
_mm256_permutex_pd: {type: m256d(m256d imm), is: Shuffle4, element: 8, needs: avx512f avx512vl, code: VPERMPDZ256ri}
_mm256_mask_permutex_pd: {type: m256d(m256d k8 m256d imm), is: Shuffle4, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMPDZ256rik}
_mm256_maskz_permutex_pd: {type: m256d(k8 m256d imm), is: Shuffle4, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMPDZ256rikz}
_mm256_shuffle_i32x4: {type: m256i(m256i m256i imm), is: Shuffle2, element: 16, needs: avx512f avx512vl, code: VSHUFI32X4Z256rri, simde: avx512/shuffle.h}
_mm256_mask_shuffle_i32x4: {type: m256i(m256i k8 m256i m256i imm), is: Shuffle2, mask: Merge, element: 16, per: 4, needs: avx512f avx512vl, code: VSHUFI32X4Z256rrik, simde: avx512/shuffle.h, neon: 2}
_mm256_maskz_shuffle_i32x4: {type: m256i(k8 m256i m256i imm), is: Shuffle2, mask: Zero, element: 16, per: 4, needs: avx512f avx512vl, code: VSHUFI32X4Z256rrikz, simde: avx512/shuffle.h, neon: 3}
_mm256_shuffle_i64x2: {type: m256i(m256i m256i imm), is: Shuffle2, element: 16, needs: avx512f avx512vl, code: VSHUFI64X2Z256rri, simde: avx512/shuffle.h}
_mm256_mask_shuffle_i64x2: {type: m256i(m256i k8 m256i m256i imm), is: Shuffle2, mask: Merge, element: 16, per: 8, needs: avx512f avx512vl, code: VSHUFI64X2Z256rrik, simde: avx512/shuffle.h, neon: 1}
_mm256_maskz_shuffle_i64x2: {type: m256i(k8 m256i m256i imm), is: Shuffle2, mask: Zero, element: 16, per: 8, needs: avx512f avx512vl, code: VSHUFI64X2Z256rrikz, simde: avx512/shuffle.h, neon: 1}
_mm256_shuffle_f32x4: {type: m256(m256 m256 imm), is: Shuffle2, element: 16, needs: avx512f avx512vl, code: VSHUFF32X4Z256rri, simde: avx512/shuffle.h}
_mm256_mask_shuffle_f32x4: {type: m256(m256 k8 m256 m256 imm), is: Shuffle2, mask: Merge, element: 16, per: 4, needs: avx512f avx512vl, code: VSHUFF32X4Z256rrik, simde: avx512/shuffle.h, neon: 2}
_mm256_maskz_shuffle_f32x4: {type: m256(k8 m256 m256 imm), is: Shuffle2, mask: Zero, element: 16, per: 4, needs: avx512f avx512vl, code: VSHUFF32X4Z256rrikz, simde: avx512/shuffle.h, neon: 4}
_mm256_shuffle_f64x2: {type: m256d(m256d m256d imm), is: Shuffle2, element: 16, needs: avx512f avx512vl, code: VSHUFF64X2Z256rri, simde: avx512/shuffle.h}
_mm256_mask_shuffle_f64x2: {type: m256d(m256d k8 m256d m256d imm), is: Shuffle2, mask: Merge, element: 16, per: 8, needs: avx512f avx512vl, code: VSHUFF64X2Z256rrik, simde: avx512/shuffle.h, neon: 1}
_mm256_maskz_shuffle_f64x2: {type: m256d(k8 m256d m256d imm), is: Shuffle2, mask: Zero, element: 16, per: 8, needs: avx512f avx512vl, code: VSHUFF64X2Z256rrikz, simde: avx512/shuffle.h, neon: 2}
_mm512_unpacklo_epi8: {type: m512i(m512i m512i), is: UnpackLow, element: 1, needs: avx512bw, code: VPUNPCKLBWZrr, simde: avx512/unpacklo.h, neon: 4}
_mm512_mask_unpacklo_epi8: {type: m512i(m512i k64 m512i m512i), is: UnpackLow, mask: Merge, element: 1, per: 1, needs: avx512bw, code: VPUNPCKLBWZrrk, simde: avx512/unpacklo.h, neon: 52}
_mm512_maskz_unpacklo_epi8: {type: m512i(k64 m512i m512i), is: UnpackLow, mask: Zero, element: 1, per: 1, needs: avx512bw, code: VPUNPCKLBWZrrkz, simde: avx512/unpacklo.h, neon: 37}
_mm512_unpacklo_epi16: {type: m512i(m512i m512i), is: UnpackLow, element: 2, needs: avx512bw, code: VPUNPCKLWDZrr, simde: avx512/unpacklo.h, neon: 4}
_mm512_mask_unpacklo_epi16: {type: m512i(m512i k32 m512i m512i), is: UnpackLow, mask: Merge, element: 2, per: 2, needs: avx512bw, code: VPUNPCKLWDZrrk, simde: avx512/unpacklo.h, neon: 19}
_mm512_maskz_unpacklo_epi16: {type: m512i(k32 m512i m512i), is: UnpackLow, mask: Zero, element: 2, per: 2, needs: avx512bw, code: VPUNPCKLWDZrrkz, simde: avx512/unpacklo.h, neon: 15}
_mm512_unpacklo_epi32: {type: m512i(m512i m512i), is: UnpackLow, element: 4, needs: avx512f, code: VPUNPCKLDQZrr, simde: avx512/unpacklo.h, neon: 4}
_mm512_mask_unpacklo_epi32: {type: m512i(m512i k16 m512i m512i), is: UnpackLow, mask: Merge, element: 4, per: 4, needs: avx512f, code: VPUNPCKLDQZrrk, simde: avx512/unpacklo.h, neon: 8}
_mm512_maskz_unpacklo_epi32: {type: m512i(k16 m512i m512i), is: UnpackLow, mask: Zero, element: 4, per: 4, needs: avx512f, code: VPUNPCKLDQZrrkz, simde: avx512/unpacklo.h, neon: 11}
_mm512_unpacklo_epi64: {type: m512i(m512i m512i), is: UnpackLow, element: 8, needs: avx512f, code: VPUNPCKLQDQZrr, simde: avx512/unpacklo.h, neon: 4}
_mm512_mask_unpacklo_epi64: {type: m512i(m512i k8 m512i m512i), is: UnpackLow, mask: Merge, element: 8, per: 8, needs: avx512f, code: VPUNPCKLQDQZrrk, simde: avx512/unpacklo.h, neon: 3}
_mm512_maskz_unpacklo_epi64: {type: m512i(k8 m512i m512i), is: UnpackLow, mask: Zero, element: 8, per: 8, needs: avx512f, code: VPUNPCKLQDQZrrkz, simde: avx512/unpacklo.h, neon: 7}
_mm512_unpacklo_ps: {type: m512(m512 m512), is: UnpackLow, element: 4, needs: avx512f, code: VUNPCKLPSZrr, simde: avx512/unpacklo.h, neon: 4}
_mm512_mask_unpacklo_ps: {type: m512(m512 k16 m512 m512), is: UnpackLow, mask: Merge, element: 4, per: 4, needs: avx512f, code: VUNPCKLPSZrrk, simde: avx512/unpacklo.h, neon: 8}
_mm512_maskz_unpacklo_ps: {type: m512(k16 m512 m512), is: UnpackLow, mask: Zero, element: 4, per: 4, needs: avx512f, code: VUNPCKLPSZrrkz, simde: avx512/unpacklo.h, neon: 10}
_mm512_unpacklo_pd: {type: m512d(m512d m512d), is: UnpackLow, element: 8, needs: avx512f, code: VUNPCKLPDZrr, simde: avx512/unpacklo.h, neon: 4}
_mm512_mask_unpacklo_pd: {type: m512d(m512d k8 m512d m512d), is: UnpackLow, mask: Merge, element: 8, per: 8, needs: avx512f, code: VUNPCKLPDZrrk, simde: avx512/unpacklo.h, neon: 4}
_mm512_maskz_unpacklo_pd: {type: m512d(k8 m512d m512d), is: UnpackLow, mask: Zero, element: 8, per: 8, needs: avx512f, code: VUNPCKLPDZrrkz, simde: avx512/unpacklo.h, neon: 8}
_mm512_unpackhi_epi8: {type: m512i(m512i m512i), is: UnpackHigh, element: 1, needs: avx512bw, code: VPUNPCKHBWZrr, simde: avx512/unpackhi.h, neon: 4}
_mm512_mask_unpackhi_epi8: {type: m512i(m512i k64 m512i m512i), is: UnpackHigh, mask: Merge, element: 1, per: 1, needs: avx512bw, code: VPUNPCKHBWZrrk, simde: avx512/unpackhi.h, neon: 50}
_mm512_maskz_unpackhi_epi8: {type: m512i(k64 m512i m512i), is: UnpackHigh, mask: Zero, element: 1, per: 1, needs: avx512bw, code: VPUNPCKHBWZrrkz, simde: avx512/unpackhi.h, neon: 33}
_mm512_unpackhi_epi16: {type: m512i(m512i m512i), is: UnpackHigh, element: 2, needs: avx512bw, code: VPUNPCKHWDZrr, simde: avx512/unpackhi.h, neon: 4}
_mm512_mask_unpackhi_epi16: {type: m512i(m512i k32 m512i m512i), is: UnpackHigh, mask: Merge, element: 2, per: 2, needs: avx512bw, code: VPUNPCKHWDZrrk, simde: avx512/unpackhi.h, neon: 19}
_mm512_maskz_unpackhi_epi16: {type: m512i(k32 m512i m512i), is: UnpackHigh, mask: Zero, element: 2, per: 2, needs: avx512bw, code: VPUNPCKHWDZrrkz, simde: avx512/unpackhi.h, neon: 24}
_mm512_unpackhi_epi32: {type: m512i(m512i m512i), is: UnpackHigh, element: 4, needs: avx512f, code: VPUNPCKHDQZrr, simde: avx512/unpackhi.h, neon: 4}
_mm512_mask_unpackhi_epi32: {type: m512i(m512i k16 m512i m512i), is: UnpackHigh, mask: Merge, element: 4, per: 4, needs: avx512f, code: VPUNPCKHDQZrrk, simde: avx512/unpackhi.h, neon: 7}
_mm512_maskz_unpackhi_epi32: {type: m512i(k16 m512i m512i), is: UnpackHigh, mask: Zero, element: 4, per: 4, needs: avx512f, code: VPUNPCKHDQZrrkz, simde: avx512/unpackhi.h, neon: 10}
_mm512_unpackhi_epi64: {type: m512i(m512i m512i), is: UnpackHigh, element: 8, needs: avx512f, code: VPUNPCKHQDQZrr, simde: avx512/unpackhi.h, neon: 4}
_mm512_mask_unpackhi_epi64: {type: m512i(m512i k8 m512i m512i), is: UnpackHigh, mask: Merge, element: 8, per: 8, needs: avx512f, code: VPUNPCKHQDQZrrk, simde: avx512/unpackhi.h, neon: 3}
_mm512_maskz_unpackhi_epi64: {type: m512i(k8 m512i m512i), is: UnpackHigh, mask: Zero, element: 8, per: 8, needs: avx512f, code: VPUNPCKHQDQZrrkz, simde: avx512/unpackhi.h, neon: 6}
_mm512_unpackhi_ps: {type: m512(m512 m512), is: UnpackHigh, element: 4, needs: avx512f, code: VUNPCKHPSZrr, simde: avx512/unpackhi.h, neon: 4}
_mm512_mask_unpackhi_ps: {type: m512(m512 k16 m512 m512), is: UnpackHigh, mask: Merge, element: 4, per: 4, needs: avx512f, code: VUNPCKHPSZrrk, simde: avx512/unpackhi.h, neon: 9}
_mm512_maskz_unpackhi_ps: {type: m512(k16 m512 m512), is: UnpackHigh, mask: Zero, element: 4, per: 4, needs: avx512f, code: VUNPCKHPSZrrkz, simde: avx512/unpackhi.h, neon: 10}
_mm512_unpackhi_pd: {type: m512d(m512d m512d), is: UnpackHigh, element: 8, needs: avx512f, code: VUNPCKHPDZrr, simde: avx512/unpackhi.h, neon: 4}
_mm512_mask_unpackhi_pd: {type: m512d(m512d k8 m512d m512d), is: UnpackHigh, mask: Merge, element: 8, per: 8, needs: avx512f, code: VUNPCKHPDZrrk, simde: avx512/unpackhi.h, neon: 5}
_mm512_maskz_unpackhi_pd: {type: m512d(k8 m512d m512d), is: UnpackHigh, mask: Zero, element: 8, per: 8, needs: avx512f, code: VUNPCKHPDZrrkz, simde: avx512/unpackhi.h, neon: 7}
_mm512_moveldup_ps: {type: m512(m512), is: DuplicateEven, element: 4, needs: avx512f, code: VMOVSLDUPZrr}
_mm512_mask_moveldup_ps: {type: m512(m512 k16 m512), is: DuplicateEven, mask: Merge, element: 4, per: 4, needs: avx512f, code: VMOVSLDUPZrrk}
_mm512_maskz_moveldup_ps: {type: m512(k16 m512), is: DuplicateEven, mask: Zero, element: 4, per: 4, needs: avx512f, code: VMOVSLDUPZrrkz}
_mm512_movehdup_ps: {type: m512(m512), is: DuplicateOdd, element: 4, needs: avx512f, code: VMOVSHDUPZrr}
_mm512_mask_movehdup_ps: {type: m512(m512 k16 m512), is: DuplicateOdd, mask: Merge, element: 4, per: 4, needs: avx512f, code: VMOVSHDUPZrrk}
_mm512_maskz_movehdup_ps: {type: m512(k16 m512), is: DuplicateOdd, mask: Zero, element: 4, per: 4, needs: avx512f, code: VMOVSHDUPZrrkz}
_mm512_movedup_pd: {type: m512d(m512d), is: DuplicateEven, element: 8, needs: avx512f, code: VMOVDDUPZrr}
_mm512_mask_movedup_pd: {type: m512d(m512d k8 m512d), is: DuplicateEven, mask: Merge, element: 8, per: 8, needs: avx512f, code: VMOVDDUPZrrk}
_mm512_maskz_movedup_pd: {type: m512d(k8 m512d), is: DuplicateEven, mask: Zero, element: 8, per: 8, needs: avx512f, code: VMOVDDUPZrrkz}
_mm512_shuffle_epi32: {type: m512i(m512i imm), is: Shuffle4, element: 4, needs: avx512f, code: VPSHUFDZri}
_mm512_mask_shuffle_epi32: {type: m512i(m512i k16 m512i imm), is: Shuffle4, mask: Merge, element: 4, per: 4, needs: avx512f, code: VPSHUFDZrik}
_mm512_maskz_shuffle_epi32: {type: m512i(k16 m512i imm), is: Shuffle4, mask: Zero, element: 4, per: 4, needs: avx512f, code: VPSHUFDZrikz}
_mm512_shufflelo_epi16: {type: m512i(m512i imm), is: ShuffleLow, element: 2, needs: avx512bw, code: VPSHUFLWZri}
_mm512_mask_shufflelo_epi16: {type: m512i(m512i k32 m512i imm), is: ShuffleLow, mask: Merge, element: 2, per: 2, needs: avx512bw, code: VPSHUFLWZrik}
_mm512_maskz_shufflelo_epi16: {type: m512i(k32 m512i imm), is: ShuffleLow, mask: Zero, element: 2, per: 2, needs: avx512bw, code: VPSHUFLWZrikz}
_mm512_shufflehi_epi16: {type: m512i(m512i imm), is: ShuffleHigh, element: 2, needs: avx512bw, code: VPSHUFHWZri}
_mm512_mask_shufflehi_epi16: {type: m512i(m512i k32 m512i imm), is: ShuffleHigh, mask: Merge, element: 2, per: 2, needs: avx512bw, code: VPSHUFHWZrik}
_mm512_maskz_shufflehi_epi16: {type: m512i(k32 m512i imm), is: ShuffleHigh, mask: Zero, element: 2, per: 2, needs: avx512bw, code: VPSHUFHWZrikz}
_mm512_permute_ps: {type: m512(m512 imm), is: Shuffle4, element: 4, needs: avx512f, code: VPERMILPSZri}
_mm512_mask_permute_ps: {type: m512(m512 k16 m512 imm), is: Shuffle4, mask: Merge, element: 4, per: 4, needs: avx512f, code: VPERMILPSZrik}
_mm512_maskz_permute_ps: {type: m512(k16 m512 imm), is: Shuffle4, mask: Zero, element: 4, per: 4, needs: avx512f, code: VPERMILPSZrikz}
_mm512_permute_pd: {type: m512d(m512d imm), is: Shuffle2, element: 8, needs: avx512f, code: VPERMILPDZri}
_mm512_mask_permute_pd: {type: m512d(m512d k8 m512d imm), is: Shuffle2, mask: Merge, element: 8, per: 8, needs: avx512f, code: VPERMILPDZrik}
_mm512_maskz_permute_pd: {type: m512d(k8 m512d imm), is: Shuffle2, mask: Zero, element: 8, per: 8, needs: avx512f, code: VPERMILPDZrikz}
_mm512_shuffle_ps: {type: m512(m512 m512 imm), is: Shuffle4, element: 4, needs: avx512f, code: VSHUFPSZrri, simde: avx512/shuffle.h, neon: 12}
_mm512_mask_shuffle_ps: {type: m512(m512 k16 m512 m512 imm), is: Shuffle4, mask: Merge, element: 4, per: 4, needs: avx512f, code: VSHUFPSZrrik}
_mm512_maskz_shuffle_ps: {type: m512(k16 m512 m512 imm), is: Shuffle4, mask: Zero, element: 4, per: 4, needs: avx512f, code: VSHUFPSZrrikz}
_mm512_shuffle_pd: {type: m512d(m512d m512d imm), is: Shuffle2, element: 8, needs: avx512f, code: VSHUFPDZrri}
_mm512_mask_shuffle_pd: {type: m512d(m512d k8 m512d m512d imm), is: Shuffle2, mask: Merge, element: 8, per: 8, needs: avx512f, code: VSHUFPDZrrik}
_mm512_maskz_shuffle_pd: {type: m512d(k8 m512d m512d imm), is: Shuffle2, mask: Zero, element: 8, per: 8, needs: avx512f, code: VSHUFPDZrrikz}
_mm512_alignr_epi8: {type: m512i(m512i m512i imm), is: AlignBytes, element: 1, needs: avx512bw, code: VPALIGNRZrri}
_mm512_mask_alignr_epi8: {type: m512i(m512i k64 m512i m512i imm), is: AlignBytes, mask: Merge, element: 1, per: 1, needs: avx512bw, code: VPALIGNRZrrik}
_mm512_maskz_alignr_epi8: {type: m512i(k64 m512i m512i imm), is: AlignBytes, mask: Zero, element: 1, per: 1, needs: avx512bw, code: VPALIGNRZrrikz}
_mm512_alignr_epi32: {type: m512i(m512i m512i imm), is: AlignElements, element: 4, needs: avx512f, code: VALIGNDZrri}
_mm512_mask_alignr_epi32: {type: m512i(m512i k16 m512i m512i imm), is: AlignElements, mask: Merge, element: 4, per: 4, needs: avx512f, code: VALIGNDZrrik}
_mm512_maskz_alignr_epi32: {type: m512i(k16 m512i m512i imm), is: AlignElements, mask: Zero, element: 4, per: 4, needs: avx512f, code: VALIGNDZrrikz}
_mm512_alignr_epi64: {type: m512i(m512i m512i imm), is: AlignElements, element: 8, needs: avx512f, code: VALIGNQZrri}
_mm512_mask_alignr_epi64: {type: m512i(m512i k8 m512i m512i imm), is: AlignElements, mask: Merge, element: 8, per: 8, needs: avx512f, code: VALIGNQZrrik}
_mm512_maskz_alignr_epi64: {type: m512i(k8 m512i m512i imm), is: AlignElements, mask: Zero, element: 8, per: 8, needs: avx512f, code: VALIGNQZrrikz}
_mm512_bslli_epi128: {type: m512i(m512i imm), is: ShiftBytesLeft, element: 1, needs: avx512bw, code: VPSLLDQZri}
_mm512_bsrli_epi128: {type: m512i(m512i imm), is: ShiftBytesRight, element: 1, needs: avx512bw, code: VPSRLDQZri}
_mm512_permutex_epi64: {type: m512i(m512i imm), is: Shuffle4, element: 8, needs: avx512f, code: VPERMQZri}
_mm512_mask_permutex_epi64: {type: m512i(m512i k8 m512i imm), is: Shuffle4, mask: Merge, element: 8, per: 8, needs: avx512f, code: VPERMQZrik}
_mm512_maskz_permutex_epi64: {type: m512i(k8 m512i imm), is: Shuffle4, mask: Zero, element: 8, per: 8, needs: avx512f, code: VPERMQZrikz}
_mm512_permutex_pd: {type: m512d(m512d imm), is: Shuffle4, element: 8, needs: avx512f, code: VPERMPDZri}
_mm512_mask_permutex_pd: {type: m512d(m512d k8 m512d imm), is: Shuffle4, mask: Merge, element: 8, per: 8, needs: avx512f, code: VPERMPDZrik}
_mm512_maskz_permutex_pd: {type: m512d(k8 m512d imm), is: Shuffle4, mask: Zero, element: 8, per: 8, needs: avx512f, code: VPERMPDZrikz}
_mm512_shuffle_i32x4: {type: m512i(m512i m512i imm), is: Shuffle4, element: 16, needs: avx512f, code: VSHUFI32X4Zrri, simde: avx512/shuffle.h}
_mm512_mask_shuffle_i32x4: {type: m512i(m512i k16 m512i m512i imm), is: Shuffle4, mask: Merge, element: 16, per: 4, needs: avx512f, code: VSHUFI32X4Zrrik, simde: avx512/shuffle.h, neon: 5}
_mm512_maskz_shuffle_i32x4: {type: m512i(k16 m512i m512i imm), is: Shuffle4, mask: Zero, element: 16, per: 4, needs: avx512f, code: VSHUFI32X4Zrrikz, simde: avx512/shuffle.h, neon: 8}
_mm512_shuffle_i64x2: {type: m512i(m512i m512i imm), is: Shuffle4, element: 16, needs: avx512f, code: VSHUFI64X2Zrri, simde: avx512/shuffle.h}
_mm512_mask_shuffle_i64x2: {type: m512i(m512i k8 m512i m512i imm), is: Shuffle4, mask: Merge, element: 16, per: 8, needs: avx512f, code: VSHUFI64X2Zrrik, simde: avx512/shuffle.h, neon: 2}
_mm512_maskz_shuffle_i64x2: {type: m512i(k8 m512i m512i imm), is: Shuffle4, mask: Zero, element: 16, per: 8, needs: avx512f, code: VSHUFI64X2Zrrikz, simde: avx512/shuffle.h, neon: 2}
_mm512_shuffle_f32x4: {type: m512(m512 m512 imm), is: Shuffle4, element: 16, needs: avx512f, code: VSHUFF32X4Zrri, simde: avx512/shuffle.h}
_mm512_mask_shuffle_f32x4: {type: m512(m512 k16 m512 m512 imm), is: Shuffle4, mask: Merge, element: 16, per: 4, needs: avx512f, code: VSHUFF32X4Zrrik, simde: avx512/shuffle.h, neon: 4}
_mm512_maskz_shuffle_f32x4: {type: m512(k16 m512 m512 imm), is: Shuffle4, mask: Zero, element: 16, per: 4, needs: avx512f, code: VSHUFF32X4Zrrikz, simde: avx512/shuffle.h, neon: 8}
_mm512_shuffle_f64x2: {type: m512d(m512d m512d imm), is: Shuffle4, element: 16, needs: avx512f, code: VSHUFF64X2Zrri, simde: avx512/shuffle.h}
_mm512_mask_shuffle_f64x2: {type: m512d(m512d k8 m512d m512d imm), is: Shuffle4, mask: Merge, element: 16, per: 8, needs: avx512f, code: VSHUFF64X2Zrrik, simde: avx512/shuffle.h, neon: 3}
_mm512_maskz_shuffle_f64x2: {type: m512d(k8 m512d m512d imm), is: Shuffle4, mask: Zero, element: 16, per: 8, needs: avx512f, code: VSHUFF64X2Zrrikz, simde: avx512/shuffle.h, neon: 3}
