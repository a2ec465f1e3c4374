# Shuffles whose indices are a vector.
_mm_shuffle_epi8: {type: m128i(m128i m128i), is: ShuffleBytes, element: 1, needs: ssse3, code: PSHUFBrr, call: ssse3.pshuf.b.128, simde: ssse3.h, neon: 3}
_mm_mask_shuffle_epi8: {type: m128i(m128i k16 m128i m128i), is: ShuffleBytes, mask: Merge, element: 1, per: 1, needs: avx512bw avx512vl, code: VPSHUFBZ128rrk}
_mm_maskz_shuffle_epi8: {type: m128i(k16 m128i m128i), is: ShuffleBytes, mask: Zero, element: 1, per: 1, needs: avx512bw avx512vl, code: VPSHUFBZ128rrkz}
_mm_permutevar_ps: {type: m128(m128 m128i), is: PermuteInBlock, element: 4, needs: avx, code: VPERMILPSrr, simde: avx.h, neon: 2}
_mm_mask_permutevar_ps: {type: m128(m128 k8 m128 m128i), is: PermuteInBlock, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMILPSZ128rrk}
_mm_maskz_permutevar_ps: {type: m128(k8 m128 m128i), is: PermuteInBlock, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMILPSZ128rrkz}
_mm_permutevar_pd: {type: m128d(m128d m128i), is: PermuteInBlock, element: 8, needs: avx, code: VPERMILPDrr, simde: avx.h, neon: 1}
_mm_mask_permutevar_pd: {type: m128d(m128d k8 m128d m128i), is: PermuteInBlock, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMILPDZ128rrk}
_mm_maskz_permutevar_pd: {type: m128d(k8 m128d m128i), is: PermuteInBlock, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMILPDZ128rrkz}
_mm_permutexvar_epi8: {type: m128i(m128i m128i), is: PermuteIndexFirst, element: 1, needs: avx512vbmi avx512vl, code: VPERMBZ128rr, simde: avx512/permutexvar.h, neon: 3}
_mm_mask_permutexvar_epi8: {type: m128i(m128i k16 m128i m128i), is: PermuteIndexFirst, mask: Merge, element: 1, per: 1, needs: avx512vbmi avx512vl, code: VPERMBZ128rrk, simde: avx512/permutexvar.h, neon: 3}
_mm_maskz_permutexvar_epi8: {type: m128i(k16 m128i m128i), is: PermuteIndexFirst, mask: Zero, element: 1, per: 1, needs: avx512vbmi avx512vl, code: VPERMBZ128rrkz, simde: avx512/permutexvar.h, neon: 3}
_mm_permutex2var_epi8: {type: m128i(m128i m128i m128i), is: PermuteTwo, element: 1, needs: avx512vbmi avx512vl, code: VPERMT2BZ128rr, simde: avx512/permutex2var.h, neon: 3}
_mm_mask_permutex2var_epi8: {type: m128i(m128i k16 m128i m128i), is: PermuteTwo, mask: MergeFirst, element: 1, per: 1, needs: avx512vbmi avx512vl, code: VPERMT2BZ128rrk, simde: avx512/permutex2var.h, neon: 3}
_mm_maskz_permutex2var_epi8: {type: m128i(k16 m128i m128i m128i), is: PermuteTwo, mask: Zero, element: 1, per: 1, needs: avx512vbmi avx512vl, code: VPERMT2BZ128rrkz, simde: avx512/permutex2var.h, neon: 8}
_mm_permutexvar_epi16: {type: m128i(m128i m128i), is: PermuteIndexFirst, element: 2, needs: avx512bw avx512vl, code: VPERMWZ128rr, simde: avx512/permutexvar.h, neon: 3}
_mm_mask_permutexvar_epi16: {type: m128i(m128i k8 m128i m128i), is: PermuteIndexFirst, mask: Merge, element: 2, per: 2, needs: avx512bw avx512vl, code: VPERMWZ128rrk, simde: avx512/permutexvar.h, neon: 3}
_mm_maskz_permutexvar_epi16: {type: m128i(k8 m128i m128i), is: PermuteIndexFirst, mask: Zero, element: 2, per: 2, needs: avx512bw avx512vl, code: VPERMWZ128rrkz, simde: avx512/permutexvar.h, neon: 3}
_mm_permutex2var_epi16: {type: m128i(m128i m128i m128i), is: PermuteTwo, element: 2, needs: avx512bw avx512vl, code: VPERMT2WZ128rr, simde: avx512/permutex2var.h, neon: 3}
_mm_mask_permutex2var_epi16: {type: m128i(m128i k8 m128i m128i), is: PermuteTwo, mask: MergeFirst, element: 2, per: 2, needs: avx512bw avx512vl, code: VPERMT2WZ128rrk, simde: avx512/permutex2var.h, neon: 5}
_mm_maskz_permutex2var_epi16: {type: m128i(k8 m128i m128i m128i), is: PermuteTwo, mask: Zero, element: 2, per: 2, needs: avx512bw avx512vl, code: VPERMT2WZ128rrkz, simde: avx512/permutex2var.h, neon: 7}
_mm_permutex2var_epi32: {type: m128i(m128i m128i m128i), is: PermuteTwo, element: 4, needs: avx512f avx512vl, code: VPERMT2DZ128rr, simde: avx512/permutex2var.h, neon: 2}
_mm_mask_permutex2var_epi32: {type: m128i(m128i k8 m128i m128i), is: PermuteTwo, mask: MergeFirst, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMT2DZ128rrk, simde: avx512/permutex2var.h, neon: 2}
_mm_maskz_permutex2var_epi32: {type: m128i(k8 m128i m128i m128i), is: PermuteTwo, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMT2DZ128rrkz, simde: avx512/permutex2var.h, neon: 3}
_mm_mask_compress_epi32: {type: m128i(m128i k8 m128i), is: Compress, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VPCOMPRESSDZ128rrk}
_mm_maskz_compress_epi32: {type: m128i(k8 m128i), is: Compress, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPCOMPRESSDZ128rrkz}
_mm_mask_expand_epi32: {type: m128i(m128i k8 m128i), is: Expand, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VPEXPANDDZ128rrk}
_mm_maskz_expand_epi32: {type: m128i(k8 m128i), is: Expand, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPEXPANDDZ128rrkz}
_mm_permutex2var_epi64: {type: m128i(m128i m128i m128i), is: PermuteTwo, element: 8, needs: avx512f avx512vl, code: VPERMT2QZ128rr, simde: avx512/permutex2var.h, neon: 1}
_mm_mask_permutex2var_epi64: {type: m128i(m128i k8 m128i m128i), is: PermuteTwo, mask: MergeFirst, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMT2QZ128rrk, simde: avx512/permutex2var.h}
_mm_maskz_permutex2var_epi64: {type: m128i(k8 m128i m128i m128i), is: PermuteTwo, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMT2QZ128rrkz, simde: avx512/permutex2var.h, neon: 1}
_mm_mask_compress_epi64: {type: m128i(m128i k8 m128i), is: Compress, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VPCOMPRESSQZ128rrk}
_mm_maskz_compress_epi64: {type: m128i(k8 m128i), is: Compress, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPCOMPRESSQZ128rrkz}
_mm_mask_expand_epi64: {type: m128i(m128i k8 m128i), is: Expand, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VPEXPANDQZ128rrk}
_mm_maskz_expand_epi64: {type: m128i(k8 m128i), is: Expand, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPEXPANDQZ128rrkz}
_mm_permutex2var_ps: {type: m128(m128 m128i m128), is: PermuteTwo, element: 4, needs: avx512f avx512vl, code: VPERMT2PSZ128rr, simde: avx512/permutex2var.h, neon: 2}
_mm_mask_permutex2var_ps: {type: m128(m128 k8 m128i m128), is: PermuteTwo, mask: MergeFirst, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMT2PSZ128rrk, simde: avx512/permutex2var.h, neon: 1}
_mm_maskz_permutex2var_ps: {type: m128(k8 m128 m128i m128), is: PermuteTwo, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMT2PSZ128rrkz, simde: avx512/permutex2var.h, neon: 3}
_mm_mask_compress_ps: {type: m128(m128 k8 m128), is: Compress, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VCOMPRESSPSZ128rrk}
_mm_maskz_compress_ps: {type: m128(k8 m128), is: Compress, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VCOMPRESSPSZ128rrkz}
_mm_mask_expand_ps: {type: m128(m128 k8 m128), is: Expand, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VEXPANDPSZ128rrk}
_mm_maskz_expand_ps: {type: m128(k8 m128), is: Expand, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VEXPANDPSZ128rrkz}
_mm_permutex2var_pd: {type: m128d(m128d m128i m128d), is: PermuteTwo, element: 8, needs: avx512f avx512vl, code: VPERMT2PDZ128rr, simde: avx512/permutex2var.h, neon: 1}
_mm_mask_permutex2var_pd: {type: m128d(m128d k8 m128i m128d), is: PermuteTwo, mask: MergeFirst, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMT2PDZ128rrk, simde: avx512/permutex2var.h}
_mm_maskz_permutex2var_pd: {type: m128d(k8 m128d m128i m128d), is: PermuteTwo, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMT2PDZ128rrkz, simde: avx512/permutex2var.h, neon: 1}
_mm_mask_compress_pd: {type: m128d(m128d k8 m128d), is: Compress, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VCOMPRESSPDZ128rrk}
_mm_maskz_compress_pd: {type: m128d(k8 m128d), is: Compress, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VCOMPRESSPDZ128rrkz}
_mm_mask_expand_pd: {type: m128d(m128d k8 m128d), is: Expand, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VEXPANDPDZ128rrk}
_mm_maskz_expand_pd: {type: m128d(k8 m128d), is: Expand, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VEXPANDPDZ128rrkz}
_mm256_shuffle_epi8: {type: m256i(m256i m256i), is: ShuffleBytes, element: 1, needs: avx2, code: VPSHUFBYrr, call: avx2.pshuf.b, simde: avx2.h, neon: 6}
_mm256_mask_shuffle_epi8: {type: m256i(m256i k32 m256i m256i), is: ShuffleBytes, mask: Merge, element: 1, per: 1, needs: avx512bw avx512vl, code: VPSHUFBZ256rrk}
_mm256_maskz_shuffle_epi8: {type: m256i(k32 m256i m256i), is: ShuffleBytes, mask: Zero, element: 1, per: 1, needs: avx512bw avx512vl, code: VPSHUFBZ256rrkz}
_mm256_permutevar_ps: {type: m256(m256 m256i), is: PermuteInBlock, element: 4, needs: avx, code: VPERMILPSYrr, simde: avx.h, neon: 4}
_mm256_mask_permutevar_ps: {type: m256(m256 k8 m256 m256i), is: PermuteInBlock, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMILPSZ256rrk}
_mm256_maskz_permutevar_ps: {type: m256(k8 m256 m256i), is: PermuteInBlock, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMILPSZ256rrkz}
_mm256_permutevar_pd: {type: m256d(m256d m256i), is: PermuteInBlock, element: 8, needs: avx, code: VPERMILPDYrr, simde: avx.h, neon: 1}
_mm256_mask_permutevar_pd: {type: m256d(m256d k8 m256d m256i), is: PermuteInBlock, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMILPDZ256rrk}
_mm256_maskz_permutevar_pd: {type: m256d(k8 m256d m256i), is: PermuteInBlock, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMILPDZ256rrkz}
_mm256_permutevar8x32_epi32: {type: m256i(m256i m256i), is: Permute, element: 4, needs: avx2, code: VPERMDYrr, simde: avx2.h, neon: 5}
_mm256_permutevar8x32_ps: {type: m256(m256 m256i), is: Permute, element: 4, needs: avx2, code: VPERMPSYrr, simde: avx2.h, neon: 6}
_mm256_permutexvar_epi8: {type: m256i(m256i m256i), is: PermuteIndexFirst, element: 1, needs: avx512vbmi avx512vl, code: VPERMBZ256rr, simde: avx512/permutexvar.h, neon: 6}
_mm256_mask_permutexvar_epi8: {type: m256i(m256i k32 m256i m256i), is: PermuteIndexFirst, mask: Merge, element: 1, per: 1, needs: avx512vbmi avx512vl, code: VPERMBZ256rrk, simde: avx512/permutexvar.h, neon: 29}
_mm256_maskz_permutexvar_epi8: {type: m256i(k32 m256i m256i), is: PermuteIndexFirst, mask: Zero, element: 1, per: 1, needs: avx512vbmi avx512vl, code: VPERMBZ256rrkz, simde: avx512/permutexvar.h, neon: 21}
_mm256_permutex2var_epi8: {type: m256i(m256i m256i m256i), is: PermuteTwo, element: 1, needs: avx512vbmi avx512vl, code: VPERMT2BZ256rr, simde: avx512/permutex2var.h, neon: 12}
_mm256_mask_permutex2var_epi8: {type: m256i(m256i k32 m256i m256i), is: PermuteTwo, mask: MergeFirst, element: 1, per: 1, needs: avx512vbmi avx512vl, code: VPERMT2BZ256rrk, simde: avx512/permutex2var.h, neon: 26}
_mm256_maskz_permutex2var_epi8: {type: m256i(k32 m256i m256i m256i), is: PermuteTwo, mask: Zero, element: 1, per: 1, needs: avx512vbmi avx512vl, code: VPERMT2BZ256rrkz, simde: avx512/permutex2var.h, neon: 19}
_mm256_permutexvar_epi16: {type: m256i(m256i m256i), is: PermuteIndexFirst, element: 2, needs: avx512bw avx512vl, code: VPERMWZ256rr, simde: avx512/permutexvar.h, neon: 6}
_mm256_mask_permutexvar_epi16: {type: m256i(m256i k16 m256i m256i), is: PermuteIndexFirst, mask: Merge, element: 2, per: 2, needs: avx512bw avx512vl, code: VPERMWZ256rrk, simde: avx512/permutexvar.h, neon: 9}
_mm256_maskz_permutexvar_epi16: {type: m256i(k16 m256i m256i), is: PermuteIndexFirst, mask: Zero, element: 2, per: 2, needs: avx512bw avx512vl, code: VPERMWZ256rrkz, simde: avx512/permutexvar.h, neon: 13}
_mm256_permutex2var_epi16: {type: m256i(m256i m256i m256i), is: PermuteTwo, element: 2, needs: avx512bw avx512vl, code: VPERMT2WZ256rr, simde: avx512/permutex2var.h, neon: 12}
_mm256_mask_permutex2var_epi16: {type: m256i(m256i k16 m256i m256i), is: PermuteTwo, mask: MergeFirst, element: 2, per: 2, needs: avx512bw avx512vl, code: VPERMT2WZ256rrk, simde: avx512/permutex2var.h, neon: 17}
_mm256_maskz_permutex2var_epi16: {type: m256i(k16 m256i m256i m256i), is: PermuteTwo, mask: Zero, element: 2, per: 2, needs: avx512bw avx512vl, code: VPERMT2WZ256rrkz, simde: avx512/permutex2var.h, neon: 18}
_mm256_permutexvar_epi32: {type: m256i(m256i m256i), is: PermuteIndexFirst, element: 4, needs: avx512f avx512vl, code: VPERMDZ256rr, simde: avx512/permutexvar.h, neon: 5}
_mm256_mask_permutexvar_epi32: {type: m256i(m256i k8 m256i m256i), is: PermuteIndexFirst, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMDZ256rrk, simde: avx512/permutexvar.h, neon: 3}
_mm256_maskz_permutexvar_epi32: {type: m256i(k8 m256i m256i), is: PermuteIndexFirst, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMDZ256rrkz, simde: avx512/permutexvar.h, neon: 7}
_mm256_permutex2var_epi32: {type: m256i(m256i m256i m256i), is: PermuteTwo, element: 4, needs: avx512f avx512vl, code: VPERMT2DZ256rr, simde: avx512/permutex2var.h, neon: 9}
_mm256_mask_permutex2var_epi32: {type: m256i(m256i k8 m256i m256i), is: PermuteTwo, mask: MergeFirst, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMT2DZ256rrk, simde: avx512/permutex2var.h, neon: 9}
_mm256_maskz_permutex2var_epi32: {type: m256i(k8 m256i m256i m256i), is: PermuteTwo, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMT2DZ256rrkz, simde: avx512/permutex2var.h, neon: 10}
_mm256_mask_compress_epi32: {type: m256i(m256i k8 m256i), is: Compress, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VPCOMPRESSDZ256rrk, simde: avx512/compress.h, neon: 2}
_mm256_maskz_compress_epi32: {type: m256i(k8 m256i), is: Compress, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPCOMPRESSDZ256rrkz, simde: avx512/compress.h, neon: 4}
_mm256_mask_expand_epi32: {type: m256i(m256i k8 m256i), is: Expand, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VPEXPANDDZ256rrk, simde: avx512/expand.h, neon: 2}
_mm256_maskz_expand_epi32: {type: m256i(k8 m256i), is: Expand, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPEXPANDDZ256rrkz, simde: avx512/expand.h, neon: 4}
_mm256_permutexvar_epi64: {type: m256i(m256i m256i), is: PermuteIndexFirst, element: 8, needs: avx512f avx512vl, code: VPERMQZ256rr, simde: avx512/permutexvar.h, neon: 2}
_mm256_mask_permutexvar_epi64: {type: m256i(m256i k8 m256i m256i), is: PermuteIndexFirst, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMQZ256rrk, simde: avx512/permutexvar.h, neon: 1}
_mm256_maskz_permutexvar_epi64: {type: m256i(k8 m256i m256i), is: PermuteIndexFirst, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMQZ256rrkz, simde: avx512/permutexvar.h, neon: 3}
_mm256_permutex2var_epi64: {type: m256i(m256i m256i m256i), is: PermuteTwo, element: 8, needs: avx512f avx512vl, code: VPERMT2QZ256rr, simde: avx512/permutex2var.h, neon: 2}
_mm256_mask_permutex2var_epi64: {type: m256i(m256i k8 m256i m256i), is: PermuteTwo, mask: MergeFirst, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMT2QZ256rrk, simde: avx512/permutex2var.h, neon: 2}
_mm256_maskz_permutex2var_epi64: {type: m256i(k8 m256i m256i m256i), is: PermuteTwo, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMT2QZ256rrkz, simde: avx512/permutex2var.h, neon: 4}
_mm256_mask_compress_epi64: {type: m256i(m256i k8 m256i), is: Compress, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VPCOMPRESSQZ256rrk, simde: avx512/compress.h}
_mm256_maskz_compress_epi64: {type: m256i(k8 m256i), is: Compress, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPCOMPRESSQZ256rrkz, simde: avx512/compress.h, neon: 2}
_mm256_mask_expand_epi64: {type: m256i(m256i k8 m256i), is: Expand, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VPEXPANDQZ256rrk}
_mm256_maskz_expand_epi64: {type: m256i(k8 m256i), is: Expand, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPEXPANDQZ256rrkz}
_mm256_permutexvar_ps: {type: m256(m256i m256), is: PermuteIndexFirst, element: 4, needs: avx512f avx512vl, code: VPERMPSZ256rr, simde: avx512/permutexvar.h, neon: 6}
_mm256_mask_permutexvar_ps: {type: m256(m256 k8 m256i m256), is: PermuteIndexFirst, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMPSZ256rrk, simde: avx512/permutexvar.h, neon: 5}
_mm256_maskz_permutexvar_ps: {type: m256(k8 m256i m256), is: PermuteIndexFirst, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMPSZ256rrkz, simde: avx512/permutexvar.h, neon: 6}
_mm256_permutex2var_ps: {type: m256(m256 m256i m256), is: PermuteTwo, element: 4, needs: avx512f avx512vl, code: VPERMT2PSZ256rr, simde: avx512/permutex2var.h, neon: 8}
_mm256_mask_permutex2var_ps: {type: m256(m256 k8 m256i m256), is: PermuteTwo, mask: MergeFirst, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMT2PSZ256rrk, simde: avx512/permutex2var.h, neon: 9}
_mm256_maskz_permutex2var_ps: {type: m256(k8 m256 m256i m256), is: PermuteTwo, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMT2PSZ256rrkz, simde: avx512/permutex2var.h, neon: 8}
_mm256_mask_compress_ps: {type: m256(m256 k8 m256), is: Compress, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VCOMPRESSPSZ256rrk, simde: avx512/compress.h, neon: 2}
_mm256_maskz_compress_ps: {type: m256(k8 m256), is: Compress, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VCOMPRESSPSZ256rrkz, simde: avx512/compress.h, neon: 3}
_mm256_mask_expand_ps: {type: m256(m256 k8 m256), is: Expand, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VEXPANDPSZ256rrk}
_mm256_maskz_expand_ps: {type: m256(k8 m256), is: Expand, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VEXPANDPSZ256rrkz}
_mm256_permutexvar_pd: {type: m256d(m256i m256d), is: PermuteIndexFirst, element: 8, needs: avx512f avx512vl, code: VPERMPDZ256rr, simde: avx512/permutexvar.h, neon: 2}
_mm256_mask_permutexvar_pd: {type: m256d(m256d k8 m256i m256d), is: PermuteIndexFirst, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMPDZ256rrk, simde: avx512/permutexvar.h, neon: 1}
_mm256_maskz_permutexvar_pd: {type: m256d(k8 m256i m256d), is: PermuteIndexFirst, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMPDZ256rrkz, simde: avx512/permutexvar.h, neon: 4}
_mm256_permutex2var_pd: {type: m256d(m256d m256i m256d), is: PermuteTwo, element: 8, needs: avx512f avx512vl, code: VPERMT2PDZ256rr, simde: avx512/permutex2var.h, neon: 2}
_mm256_mask_permutex2var_pd: {type: m256d(m256d k8 m256i m256d), is: PermuteTwo, mask: MergeFirst, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMT2PDZ256rrk, simde: avx512/permutex2var.h, neon: 1}
_mm256_maskz_permutex2var_pd: {type: m256d(k8 m256d m256i m256d), is: PermuteTwo, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMT2PDZ256rrkz, simde: avx512/permutex2var.h, neon: 3}
_mm256_mask_compress_pd: {type: m256d(m256d k8 m256d), is: Compress, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VCOMPRESSPDZ256rrk, simde: avx512/compress.h, neon: 1}
_mm256_maskz_compress_pd: {type: m256d(k8 m256d), is: Compress, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VCOMPRESSPDZ256rrkz, simde: avx512/compress.h, neon: 2}
_mm256_mask_expand_pd: {type: m256d(m256d k8 m256d), is: Expand, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VEXPANDPDZ256rrk}
_mm256_maskz_expand_pd: {type: m256d(k8 m256d), is: Expand, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VEXPANDPDZ256rrkz}
_mm512_shuffle_epi8: {type: m512i(m512i m512i), is: ShuffleBytes, element: 1, needs: avx512bw, code: VPSHUFBZrr, call: avx512.pshuf.b.512, simde: avx512/shuffle.h, neon: 13}
_mm512_mask_shuffle_epi8: {type: m512i(m512i k64 m512i m512i), is: ShuffleBytes, mask: Merge, element: 1, per: 1, needs: avx512bw, code: VPSHUFBZrrk, simde: avx512/shuffle.h, neon: 32}
_mm512_maskz_shuffle_epi8: {type: m512i(k64 m512i m512i), is: ShuffleBytes, mask: Zero, element: 1, per: 1, needs: avx512bw, code: VPSHUFBZrrkz, simde: avx512/shuffle.h, neon: 26}
_mm512_permutevar_ps: {type: m512(m512 m512i), is: PermuteInBlock, element: 4, needs: avx512f, code: VPERMILPSZrr}
_mm512_mask_permutevar_ps: {type: m512(m512 k16 m512 m512i), is: PermuteInBlock, mask: Merge, element: 4, per: 4, needs: avx512f, code: VPERMILPSZrrk}
_mm512_maskz_permutevar_ps: {type: m512(k16 m512 m512i), is: PermuteInBlock, mask: Zero, element: 4, per: 4, needs: avx512f, code: VPERMILPSZrrkz}
_mm512_permutevar_pd: {type: m512d(m512d m512i), is: PermuteInBlock, element: 8, needs: avx512f, code: VPERMILPDZrr}
_mm512_mask_permutevar_pd: {type: m512d(m512d k8 m512d m512i), is: PermuteInBlock, mask: Merge, element: 8, per: 8, needs: avx512f, code: VPERMILPDZrrk}
_mm512_maskz_permutevar_pd: {type: m512d(k8 m512d m512i), is: PermuteInBlock, mask: Zero, element: 8, per: 8, needs: avx512f, code: VPERMILPDZrrkz}
_mm512_permutevar_epi32: {type: m512i(m512i m512i), is: PermuteIndexFirst, element: 4, needs: avx512f, code: VPERMDZrr, fixes: false}
_mm512_permutexvar_epi8: {type: m512i(m512i m512i), is: PermuteIndexFirst, element: 1, needs: avx512vbmi, code: VPERMBZrr, simde: avx512/permutexvar.h, neon: 13}
_mm512_mask_permutexvar_epi8: {type: m512i(m512i k64 m512i m512i), is: PermuteIndexFirst, mask: Merge, element: 1, per: 1, needs: avx512vbmi, code: VPERMBZrrk, simde: avx512/permutexvar.h, neon: 34}
_mm512_maskz_permutexvar_epi8: {type: m512i(k64 m512i m512i), is: PermuteIndexFirst, mask: Zero, element: 1, per: 1, needs: avx512vbmi, code: VPERMBZrrkz, simde: avx512/permutexvar.h, neon: 26}
_mm512_permutex2var_epi8: {type: m512i(m512i m512i m512i), is: PermuteTwo, element: 1, needs: avx512vbmi, code: VPERMT2BZrr, simde: avx512/permutex2var.h, neon: 22}
_mm512_mask_permutex2var_epi8: {type: m512i(m512i k64 m512i m512i), is: PermuteTwo, mask: MergeFirst, element: 1, per: 1, needs: avx512vbmi, code: VPERMT2BZrrk, simde: avx512/permutex2var.h, neon: 39}
_mm512_maskz_permutex2var_epi8: {type: m512i(k64 m512i m512i m512i), is: PermuteTwo, mask: Zero, element: 1, per: 1, needs: avx512vbmi, code: VPERMT2BZrrkz, simde: avx512/permutex2var.h, neon: 35}
_mm512_permutexvar_epi16: {type: m512i(m512i m512i), is: PermuteIndexFirst, element: 2, needs: avx512bw, code: VPERMWZrr, simde: avx512/permutexvar.h, neon: 22}
_mm512_mask_permutexvar_epi16: {type: m512i(m512i k32 m512i m512i), is: PermuteIndexFirst, mask: Merge, element: 2, per: 2, needs: avx512bw, code: VPERMWZrrk, simde: avx512/permutexvar.h, neon: 37}
_mm512_maskz_permutexvar_epi16: {type: m512i(k32 m512i m512i), is: PermuteIndexFirst, mask: Zero, element: 2, per: 2, needs: avx512bw, code: VPERMWZrrkz, simde: avx512/permutexvar.h, neon: 34}
_mm512_permutex2var_epi16: {type: m512i(m512i m512i m512i), is: PermuteTwo, element: 2, needs: avx512bw, code: VPERMT2WZrr, simde: avx512/permutex2var.h, neon: 32}
_mm512_mask_permutex2var_epi16: {type: m512i(m512i k32 m512i m512i), is: PermuteTwo, mask: MergeFirst, element: 2, per: 2, needs: avx512bw, code: VPERMT2WZrrk, simde: avx512/permutex2var.h, neon: 43}
_mm512_maskz_permutex2var_epi16: {type: m512i(k32 m512i m512i m512i), is: PermuteTwo, mask: Zero, element: 2, per: 2, needs: avx512bw, code: VPERMT2WZrrkz, simde: avx512/permutex2var.h, neon: 44}
_mm512_permutexvar_epi32: {type: m512i(m512i m512i), is: PermuteIndexFirst, element: 4, needs: avx512f, code: VPERMDZrr, simde: avx512/permutexvar.h, neon: 21}
_mm512_mask_permutexvar_epi32: {type: m512i(m512i k16 m512i m512i), is: PermuteIndexFirst, mask: Merge, element: 4, per: 4, needs: avx512f, code: VPERMDZrrk, simde: avx512/permutexvar.h, neon: 27}
_mm512_maskz_permutexvar_epi32: {type: m512i(k16 m512i m512i), is: PermuteIndexFirst, mask: Zero, element: 4, per: 4, needs: avx512f, code: VPERMDZrrkz, simde: avx512/permutexvar.h, neon: 26}
_mm512_permutex2var_epi32: {type: m512i(m512i m512i m512i), is: PermuteTwo, element: 4, needs: avx512f, code: VPERMT2DZrr, simde: avx512/permutex2var.h, neon: 31}
_mm512_mask_permutex2var_epi32: {type: m512i(m512i k16 m512i m512i), is: PermuteTwo, mask: MergeFirst, element: 4, per: 4, needs: avx512f, code: VPERMT2DZrrk, simde: avx512/permutex2var.h, neon: 35}
_mm512_maskz_permutex2var_epi32: {type: m512i(k16 m512i m512i m512i), is: PermuteTwo, mask: Zero, element: 4, per: 4, needs: avx512f, code: VPERMT2DZrrkz, simde: avx512/permutex2var.h, neon: 38}
_mm512_mask_compress_epi32: {type: m512i(m512i k16 m512i), is: Compress, mask: Merge, element: 4, per: 4, needs: avx512f, code: VPCOMPRESSDZrrk, simde: avx512/compress.h, neon: 6}
_mm512_maskz_compress_epi32: {type: m512i(k16 m512i), is: Compress, mask: Zero, element: 4, per: 4, needs: avx512f, code: VPCOMPRESSDZrrkz, simde: avx512/compress.h, neon: 6}
_mm512_mask_expand_epi32: {type: m512i(m512i k16 m512i), is: Expand, mask: Merge, element: 4, per: 4, needs: avx512f, code: VPEXPANDDZrrk}
_mm512_maskz_expand_epi32: {type: m512i(k16 m512i), is: Expand, mask: Zero, element: 4, per: 4, needs: avx512f, code: VPEXPANDDZrrkz}
_mm512_permutexvar_epi64: {type: m512i(m512i m512i), is: PermuteIndexFirst, element: 8, needs: avx512f, code: VPERMQZrr, simde: avx512/permutexvar.h, neon: 4}
_mm512_mask_permutexvar_epi64: {type: m512i(m512i k8 m512i m512i), is: PermuteIndexFirst, mask: Merge, element: 8, per: 8, needs: avx512f, code: VPERMQZrrk, simde: avx512/permutexvar.h, neon: 3}
_mm512_maskz_permutexvar_epi64: {type: m512i(k8 m512i m512i), is: PermuteIndexFirst, mask: Zero, element: 8, per: 8, needs: avx512f, code: VPERMQZrrkz, simde: avx512/permutexvar.h, neon: 7}
_mm512_permutex2var_epi64: {type: m512i(m512i m512i m512i), is: PermuteTwo, element: 8, needs: avx512f, code: VPERMT2QZrr, simde: avx512/permutex2var.h, neon: 119}
_mm512_mask_permutex2var_epi64: {type: m512i(m512i k8 m512i m512i), is: PermuteTwo, mask: MergeFirst, element: 8, per: 8, needs: avx512f, code: VPERMT2QZrrk, simde: avx512/permutex2var.h, neon: 3}
_mm512_maskz_permutex2var_epi64: {type: m512i(k8 m512i m512i m512i), is: PermuteTwo, mask: Zero, element: 8, per: 8, needs: avx512f, code: VPERMT2QZrrkz, simde: avx512/permutex2var.h, neon: 6}
_mm512_mask_compress_epi64: {type: m512i(m512i k8 m512i), is: Compress, mask: Merge, element: 8, per: 8, needs: avx512f, code: VPCOMPRESSQZrrk, simde: avx512/compress.h, neon: 2}
_mm512_maskz_compress_epi64: {type: m512i(k8 m512i), is: Compress, mask: Zero, element: 8, per: 8, needs: avx512f, code: VPCOMPRESSQZrrkz, simde: avx512/compress.h, neon: 2}
_mm512_mask_expand_epi64: {type: m512i(m512i k8 m512i), is: Expand, mask: Merge, element: 8, per: 8, needs: avx512f, code: VPEXPANDQZrrk}
_mm512_maskz_expand_epi64: {type: m512i(k8 m512i), is: Expand, mask: Zero, element: 8, per: 8, needs: avx512f, code: VPEXPANDQZrrkz}
_mm512_permutexvar_ps: {type: m512(m512i m512), is: PermuteIndexFirst, element: 4, needs: avx512f, code: VPERMPSZrr, simde: avx512/permutexvar.h, neon: 21}
_mm512_mask_permutexvar_ps: {type: m512(m512 k16 m512i m512), is: PermuteIndexFirst, mask: Merge, element: 4, per: 4, needs: avx512f, code: VPERMPSZrrk, simde: avx512/permutexvar.h, neon: 26}
_mm512_maskz_permutexvar_ps: {type: m512(k16 m512i m512), is: PermuteIndexFirst, mask: Zero, element: 4, per: 4, needs: avx512f, code: VPERMPSZrrkz, simde: avx512/permutexvar.h, neon: 28}
_mm512_permutex2var_ps: {type: m512(m512 m512i m512), is: PermuteTwo, element: 4, needs: avx512f, code: VPERMT2PSZrr, simde: avx512/permutex2var.h, neon: 31}
_mm512_mask_permutex2var_ps: {type: m512(m512 k16 m512i m512), is: PermuteTwo, mask: MergeFirst, element: 4, per: 4, needs: avx512f, code: VPERMT2PSZrrk, simde: avx512/permutex2var.h, neon: 36}
_mm512_maskz_permutex2var_ps: {type: m512(k16 m512 m512i m512), is: PermuteTwo, mask: Zero, element: 4, per: 4, needs: avx512f, code: VPERMT2PSZrrkz, simde: avx512/permutex2var.h, neon: 39}
_mm512_mask_compress_ps: {type: m512(m512 k16 m512), is: Compress, mask: Merge, element: 4, per: 4, needs: avx512f, code: VCOMPRESSPSZrrk, simde: avx512/compress.h, neon: 4}
_mm512_maskz_compress_ps: {type: m512(k16 m512), is: Compress, mask: Zero, element: 4, per: 4, needs: avx512f, code: VCOMPRESSPSZrrkz, simde: avx512/compress.h, neon: 7}
_mm512_mask_expand_ps: {type: m512(m512 k16 m512), is: Expand, mask: Merge, element: 4, per: 4, needs: avx512f, code: VEXPANDPSZrrk}
_mm512_maskz_expand_ps: {type: m512(k16 m512), is: Expand, mask: Zero, element: 4, per: 4, needs: avx512f, code: VEXPANDPSZrrkz}
_mm512_permutexvar_pd: {type: m512d(m512i m512d), is: PermuteIndexFirst, element: 8, needs: avx512f, code: VPERMPDZrr, simde: avx512/permutexvar.h, neon: 4}
_mm512_mask_permutexvar_pd: {type: m512d(m512d k8 m512i m512d), is: PermuteIndexFirst, mask: Merge, element: 8, per: 8, needs: avx512f, code: VPERMPDZrrk, simde: avx512/permutexvar.h, neon: 4}
_mm512_maskz_permutexvar_pd: {type: m512d(k8 m512i m512d), is: PermuteIndexFirst, mask: Zero, element: 8, per: 8, needs: avx512f, code: VPERMPDZrrkz, simde: avx512/permutexvar.h, neon: 4}
_mm512_permutex2var_pd: {type: m512d(m512d m512i m512d), is: PermuteTwo, element: 8, needs: avx512f, code: VPERMT2PDZrr, simde: avx512/permutex2var.h, neon: 119}
_mm512_mask_permutex2var_pd: {type: m512d(m512d k8 m512i m512d), is: PermuteTwo, mask: MergeFirst, element: 8, per: 8, needs: avx512f, code: VPERMT2PDZrrk, simde: avx512/permutex2var.h, neon: 3}
_mm512_maskz_permutex2var_pd: {type: m512d(k8 m512d m512i m512d), is: PermuteTwo, mask: Zero, element: 8, per: 8, needs: avx512f, code: VPERMT2PDZrrkz, simde: avx512/permutex2var.h, neon: 5}
_mm512_mask_compress_pd: {type: m512d(m512d k8 m512d), is: Compress, mask: Merge, element: 8, per: 8, needs: avx512f, code: VCOMPRESSPDZrrk, simde: avx512/compress.h, neon: 2}
_mm512_maskz_compress_pd: {type: m512d(k8 m512d), is: Compress, mask: Zero, element: 8, per: 8, needs: avx512f, code: VCOMPRESSPDZrrkz, simde: avx512/compress.h, neon: 3}
_mm512_mask_expand_pd: {type: m512d(m512d k8 m512d), is: Expand, mask: Merge, element: 8, per: 8, needs: avx512f, code: VEXPANDPDZrrk}
_mm512_maskz_expand_pd: {type: m512d(k8 m512d), is: Expand, mask: Zero, element: 8, per: 8, needs: avx512f, code: VEXPANDPDZrrkz}
_mm512_mask_permutevar_epi32: {type: m512i(m512i k16 m512i m512i), is: PermuteIndexFirst, mask: Merge, element: 4, per: 4, needs: avx512f, code: VPERMDZrrk, fixes: false}
_mm_mask2_permutex2var_epi8: {type: m128i(m128i m128i k16 m128i), is: PermuteTwo, mask: MergeSecond, element: 1, per: 1, needs: avx512vbmi avx512vl, code: VPERMI2BZ128rrk, fixes: false, simde: avx512/permutex2var.h, neon: 9}
_mm_mask2_permutex2var_epi16: {type: m128i(m128i m128i k8 m128i), is: PermuteTwo, mask: MergeSecond, element: 2, per: 2, needs: avx512bw avx512vl, code: VPERMI2WZ128rrk, fixes: false, simde: avx512/permutex2var.h, neon: 13}
_mm_mask2_permutex2var_epi32: {type: m128i(m128i m128i k8 m128i), is: PermuteTwo, mask: MergeSecond, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMI2DZ128rrk, fixes: false, simde: avx512/permutex2var.h, neon: 13}
_mm_mask2_permutex2var_epi64: {type: m128i(m128i m128i k8 m128i), is: PermuteTwo, mask: MergeSecond, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMI2QZ128rrk, fixes: false, simde: avx512/permutex2var.h, neon: 13}
_mm_mask2_permutex2var_ps: {type: m128(m128 m128i k8 m128), is: PermuteTwo, mask: MergeSecond, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMI2PSZ128rrk, fixes: false, simde: avx512/permutex2var.h, neon: 13}
_mm_mask2_permutex2var_pd: {type: m128d(m128d m128i k8 m128d), is: PermuteTwo, mask: MergeSecond, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMI2PDZ128rrk, fixes: false, simde: avx512/permutex2var.h, neon: 22}
_mm256_mask2_permutex2var_epi8: {type: m256i(m256i m256i k32 m256i), is: PermuteTwo, mask: MergeSecond, element: 1, per: 1, needs: avx512vbmi avx512vl, code: VPERMI2BZ256rrk, fixes: false, simde: avx512/permutex2var.h, neon: 23}
_mm256_mask2_permutex2var_epi16: {type: m256i(m256i m256i k16 m256i), is: PermuteTwo, mask: MergeSecond, element: 2, per: 2, needs: avx512bw avx512vl, code: VPERMI2WZ256rrk, fixes: false, simde: avx512/permutex2var.h, neon: 21}
_mm256_mask2_permutex2var_epi32: {type: m256i(m256i m256i k8 m256i), is: PermuteTwo, mask: MergeSecond, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMI2DZ256rrk, fixes: false, simde: avx512/permutex2var.h, neon: 18}
_mm256_mask2_permutex2var_epi64: {type: m256i(m256i m256i k8 m256i), is: PermuteTwo, mask: MergeSecond, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMI2QZ256rrk, fixes: false, simde: avx512/permutex2var.h, neon: 37}
_mm256_mask2_permutex2var_ps: {type: m256(m256 m256i k8 m256), is: PermuteTwo, mask: MergeSecond, element: 4, per: 4, needs: avx512f avx512vl, code: VPERMI2PSZ256rrk, fixes: false, simde: avx512/permutex2var.h, neon: 19}
_mm256_mask2_permutex2var_pd: {type: m256d(m256d m256i k8 m256d), is: PermuteTwo, mask: MergeSecond, element: 8, per: 8, needs: avx512f avx512vl, code: VPERMI2PDZ256rrk, fixes: false, simde: avx512/permutex2var.h, neon: 25}
_mm512_mask2_permutex2var_epi8: {type: m512i(m512i m512i k64 m512i), is: PermuteTwo, mask: MergeSecond, element: 1, per: 1, needs: avx512vbmi, code: VPERMI2BZrrk, fixes: false, simde: avx512/permutex2var.h, neon: 30}
_mm512_mask2_permutex2var_epi16: {type: m512i(m512i m512i k32 m512i), is: PermuteTwo, mask: MergeSecond, element: 2, per: 2, needs: avx512bw, code: VPERMI2WZrrk, fixes: false, simde: avx512/permutex2var.h, neon: 39}
_mm512_mask2_permutex2var_epi32: {type: m512i(m512i m512i k16 m512i), is: PermuteTwo, mask: MergeSecond, element: 4, per: 4, needs: avx512f, code: VPERMI2DZrrk, fixes: false, simde: avx512/permutex2var.h, neon: 31}
_mm512_mask2_permutex2var_epi64: {type: m512i(m512i m512i k8 m512i), is: PermuteTwo, mask: MergeSecond, element: 8, per: 8, needs: avx512f, code: VPERMI2QZrrk, fixes: false, simde: avx512/permutex2var.h, neon: 48}
_mm512_mask2_permutex2var_ps: {type: m512(m512 m512i k16 m512), is: PermuteTwo, mask: MergeSecond, element: 4, per: 4, needs: avx512f, code: VPERMI2PSZrrk, fixes: false, simde: avx512/permutex2var.h, neon: 33}
_mm512_mask2_permutex2var_pd: {type: m512d(m512d m512i k8 m512d), is: PermuteTwo, mask: MergeSecond, element: 8, per: 8, needs: avx512f, code: VPERMI2PDZrrk, fixes: false, simde: avx512/permutex2var.h, neon: 64}
