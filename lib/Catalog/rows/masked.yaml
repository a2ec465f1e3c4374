# The mask forms of arithmetic.
_mm_mask_add_epi8: {type: m128i(m128i k16 m128i m128i), is: Lanewise, mask: Merge, op: Add, element: 1, per: 1, needs: avx512bw avx512vl, code: VPADDBZ128rrk, simde: avx512/add.h, neon: 4}
_mm_maskz_add_epi8: {type: m128i(k16 m128i m128i), is: Lanewise, mask: Zero, op: Add, element: 1, per: 1, needs: avx512bw avx512vl, code: VPADDBZ128rrkz, simde: avx512/add.h, neon: 5}
_mm256_mask_add_epi8: {type: m256i(m256i k32 m256i m256i), is: Lanewise, mask: Merge, op: Add, element: 1, per: 1, needs: avx512bw avx512vl, code: VPADDBZ256rrk}
_mm256_maskz_add_epi8: {type: m256i(k32 m256i m256i), is: Lanewise, mask: Zero, op: Add, element: 1, per: 1, needs: avx512bw avx512vl, code: VPADDBZ256rrkz}
_mm512_mask_add_epi8: {type: m512i(m512i k64 m512i m512i), is: Lanewise, mask: Merge, op: Add, element: 1, per: 1, needs: avx512bw, code: VPADDBZrrk, simde: avx512/add.h, neon: 44}
_mm512_maskz_add_epi8: {type: m512i(k64 m512i m512i), is: Lanewise, mask: Zero, op: Add, element: 1, per: 1, needs: avx512bw, code: VPADDBZrrkz, simde: avx512/add.h, neon: 19}
_mm_mask_add_epi16: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: Add, element: 2, per: 2, needs: avx512bw avx512vl, code: VPADDWZ128rrk, simde: avx512/add.h, neon: 4}
_mm_maskz_add_epi16: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: Add, element: 2, per: 2, needs: avx512bw avx512vl, code: VPADDWZ128rrkz, simde: avx512/add.h, neon: 5}
_mm256_mask_add_epi16: {type: m256i(m256i k16 m256i m256i), is: Lanewise, mask: Merge, op: Add, element: 2, per: 2, needs: avx512bw avx512vl, code: VPADDWZ256rrk, simde: avx512/add.h, neon: 8}
_mm256_maskz_add_epi16: {type: m256i(k16 m256i m256i), is: Lanewise, mask: Zero, op: Add, element: 2, per: 2, needs: avx512bw avx512vl, code: VPADDWZ256rrkz, simde: avx512/add.h, neon: 8}
_mm512_mask_add_epi16: {type: m512i(m512i k32 m512i m512i), is: Lanewise, mask: Merge, op: Add, element: 2, per: 2, needs: avx512bw, code: VPADDWZrrk, simde: avx512/add.h, neon: 22}
_mm512_maskz_add_epi16: {type: m512i(k32 m512i m512i), is: Lanewise, mask: Zero, op: Add, element: 2, per: 2, needs: avx512bw, code: VPADDWZrrkz, simde: avx512/add.h, neon: 15}
_mm_mask_add_epi32: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: Add, element: 4, per: 4, needs: avx512f avx512vl, code: VPADDDZ128rrk, simde: avx512/add.h, neon: 2}
_mm_maskz_add_epi32: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: Add, element: 4, per: 4, needs: avx512f avx512vl, code: VPADDDZ128rrkz, simde: avx512/add.h, neon: 3}
_mm256_mask_add_epi32: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: Add, element: 4, per: 4, needs: avx512f avx512vl, code: VPADDDZ256rrk, simde: avx512/add.h, neon: 4}
_mm256_maskz_add_epi32: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: Add, element: 4, per: 4, needs: avx512f avx512vl, code: VPADDDZ256rrkz, simde: avx512/add.h, neon: 5}
_mm512_mask_add_epi32: {type: m512i(m512i k16 m512i m512i), is: Lanewise, mask: Merge, op: Add, element: 4, per: 4, needs: avx512f, code: VPADDDZrrk, simde: avx512/add.h, neon: 9}
_mm512_maskz_add_epi32: {type: m512i(k16 m512i m512i), is: Lanewise, mask: Zero, op: Add, element: 4, per: 4, needs: avx512f, code: VPADDDZrrkz, simde: avx512/add.h, neon: 10}
_mm_mask_add_epi64: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: Add, element: 8, per: 8, needs: avx512f avx512vl, code: VPADDQZ128rrk, simde: avx512/add.h}
_mm_maskz_add_epi64: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: Add, element: 8, per: 8, needs: avx512f avx512vl, code: VPADDQZ128rrkz, simde: avx512/add.h, neon: 1}
_mm256_mask_add_epi64: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: Add, element: 8, per: 8, needs: avx512f avx512vl, code: VPADDQZ256rrk, simde: avx512/add.h, neon: 3}
_mm256_maskz_add_epi64: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: Add, element: 8, per: 8, needs: avx512f avx512vl, code: VPADDQZ256rrkz, simde: avx512/add.h, neon: 3}
_mm512_mask_add_epi64: {type: m512i(m512i k8 m512i m512i), is: Lanewise, mask: Merge, op: Add, element: 8, per: 8, needs: avx512f, code: VPADDQZrrk, simde: avx512/add.h, neon: 6}
_mm512_maskz_add_epi64: {type: m512i(k8 m512i m512i), is: Lanewise, mask: Zero, op: Add, element: 8, per: 8, needs: avx512f, code: VPADDQZrrkz, simde: avx512/add.h, neon: 8}
_mm_mask_sub_epi8: {type: m128i(m128i k16 m128i m128i), is: Lanewise, mask: Merge, op: Sub, element: 1, per: 1, needs: avx512bw avx512vl, code: VPSUBBZ128rrk}
_mm_maskz_sub_epi8: {type: m128i(k16 m128i m128i), is: Lanewise, mask: Zero, op: Sub, element: 1, per: 1, needs: avx512bw avx512vl, code: VPSUBBZ128rrkz}
_mm256_mask_sub_epi8: {type: m256i(m256i k32 m256i m256i), is: Lanewise, mask: Merge, op: Sub, element: 1, per: 1, needs: avx512bw avx512vl, code: VPSUBBZ256rrk}
_mm256_maskz_sub_epi8: {type: m256i(k32 m256i m256i), is: Lanewise, mask: Zero, op: Sub, element: 1, per: 1, needs: avx512bw avx512vl, code: VPSUBBZ256rrkz}
_mm512_mask_sub_epi8: {type: m512i(m512i k64 m512i m512i), is: Lanewise, mask: Merge, op: Sub, element: 1, per: 1, needs: avx512bw, code: VPSUBBZrrk, simde: avx512/sub.h, neon: 36}
_mm512_maskz_sub_epi8: {type: m512i(k64 m512i m512i), is: Lanewise, mask: Zero, op: Sub, element: 1, per: 1, needs: avx512bw, code: VPSUBBZrrkz, simde: avx512/sub.h, neon: 21}
_mm_mask_sub_epi16: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: Sub, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSUBWZ128rrk}
_mm_maskz_sub_epi16: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: Sub, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSUBWZ128rrkz}
_mm256_mask_sub_epi16: {type: m256i(m256i k16 m256i m256i), is: Lanewise, mask: Merge, op: Sub, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSUBWZ256rrk}
_mm256_maskz_sub_epi16: {type: m256i(k16 m256i m256i), is: Lanewise, mask: Zero, op: Sub, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSUBWZ256rrkz}
_mm512_mask_sub_epi16: {type: m512i(m512i k32 m512i m512i), is: Lanewise, mask: Merge, op: Sub, element: 2, per: 2, needs: avx512bw, code: VPSUBWZrrk}
_mm512_maskz_sub_epi16: {type: m512i(k32 m512i m512i), is: Lanewise, mask: Zero, op: Sub, element: 2, per: 2, needs: avx512bw, code: VPSUBWZrrkz}
_mm_mask_sub_epi32: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: Sub, element: 4, per: 4, needs: avx512f avx512vl, code: VPSUBDZ128rrk}
_mm_maskz_sub_epi32: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: Sub, element: 4, per: 4, needs: avx512f avx512vl, code: VPSUBDZ128rrkz}
_mm256_mask_sub_epi32: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: Sub, element: 4, per: 4, needs: avx512f avx512vl, code: VPSUBDZ256rrk}
_mm256_maskz_sub_epi32: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: Sub, element: 4, per: 4, needs: avx512f avx512vl, code: VPSUBDZ256rrkz}
_mm512_mask_sub_epi32: {type: m512i(m512i k16 m512i m512i), is: Lanewise, mask: Merge, op: Sub, element: 4, per: 4, needs: avx512f, code: VPSUBDZrrk, simde: avx512/sub.h, neon: 10}
_mm512_maskz_sub_epi32: {type: m512i(k16 m512i m512i), is: Lanewise, mask: Zero, op: Sub, element: 4, per: 4, needs: avx512f, code: VPSUBDZrrkz, simde: avx512/sub.h, neon: 11}
_mm_mask_sub_epi64: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: Sub, element: 8, per: 8, needs: avx512f avx512vl, code: VPSUBQZ128rrk}
_mm_maskz_sub_epi64: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: Sub, element: 8, per: 8, needs: avx512f avx512vl, code: VPSUBQZ128rrkz}
_mm256_mask_sub_epi64: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: Sub, element: 8, per: 8, needs: avx512f avx512vl, code: VPSUBQZ256rrk}
_mm256_maskz_sub_epi64: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: Sub, element: 8, per: 8, needs: avx512f avx512vl, code: VPSUBQZ256rrkz}
_mm512_mask_sub_epi64: {type: m512i(m512i k8 m512i m512i), is: Lanewise, mask: Merge, op: Sub, element: 8, per: 8, needs: avx512f, code: VPSUBQZrrk, simde: avx512/sub.h, neon: 4}
_mm512_maskz_sub_epi64: {type: m512i(k8 m512i m512i), is: Lanewise, mask: Zero, op: Sub, element: 8, per: 8, needs: avx512f, code: VPSUBQZrrkz, simde: avx512/sub.h, neon: 8}
_mm_mask_abs_epi8: {type: m128i(m128i k16 m128i), is: Lanewise, mask: Merge, op: Abs, element: 1, per: 1, needs: avx512bw avx512vl, code: VPABSBZ128rrk, simde: avx512/abs.h, neon: 4}
_mm_maskz_abs_epi8: {type: m128i(k16 m128i), is: Lanewise, mask: Zero, op: Abs, element: 1, per: 1, needs: avx512bw avx512vl, code: VPABSBZ128rrkz, simde: avx512/abs.h, neon: 5}
_mm256_mask_abs_epi8: {type: m256i(m256i k32 m256i), is: Lanewise, mask: Merge, op: Abs, element: 1, per: 1, needs: avx512bw avx512vl, code: VPABSBZ256rrk}
_mm256_maskz_abs_epi8: {type: m256i(k32 m256i), is: Lanewise, mask: Zero, op: Abs, element: 1, per: 1, needs: avx512bw avx512vl, code: VPABSBZ256rrkz}
_mm512_mask_abs_epi8: {type: m512i(m512i k64 m512i), is: Lanewise, mask: Merge, op: Abs, element: 1, per: 1, needs: avx512bw, code: VPABSBZrrk, simde: avx512/abs.h, neon: 24}
_mm512_maskz_abs_epi8: {type: m512i(k64 m512i), is: Lanewise, mask: Zero, op: Abs, element: 1, per: 1, needs: avx512bw, code: VPABSBZrrkz, simde: avx512/abs.h, neon: 17}
_mm_mask_abs_epi16: {type: m128i(m128i k8 m128i), is: Lanewise, mask: Merge, op: Abs, element: 2, per: 2, needs: avx512bw avx512vl, code: VPABSWZ128rrk, simde: avx512/abs.h, neon: 4}
_mm_maskz_abs_epi16: {type: m128i(k8 m128i), is: Lanewise, mask: Zero, op: Abs, element: 2, per: 2, needs: avx512bw avx512vl, code: VPABSWZ128rrkz, simde: avx512/abs.h, neon: 5}
_mm256_mask_abs_epi16: {type: m256i(m256i k16 m256i), is: Lanewise, mask: Merge, op: Abs, element: 2, per: 2, needs: avx512bw avx512vl, code: VPABSWZ256rrk}
_mm256_maskz_abs_epi16: {type: m256i(k16 m256i), is: Lanewise, mask: Zero, op: Abs, element: 2, per: 2, needs: avx512bw avx512vl, code: VPABSWZ256rrkz}
_mm512_mask_abs_epi16: {type: m512i(m512i k32 m512i), is: Lanewise, mask: Merge, op: Abs, element: 2, per: 2, needs: avx512bw, code: VPABSWZrrk, simde: avx512/abs.h, neon: 15}
_mm512_maskz_abs_epi16: {type: m512i(k32 m512i), is: Lanewise, mask: Zero, op: Abs, element: 2, per: 2, needs: avx512bw, code: VPABSWZrrkz, simde: avx512/abs.h, neon: 15}
_mm_mask_abs_epi32: {type: m128i(m128i k8 m128i), is: Lanewise, mask: Merge, op: Abs, element: 4, per: 4, needs: avx512f avx512vl, code: VPABSDZ128rrk, simde: avx512/abs.h, neon: 2}
_mm_maskz_abs_epi32: {type: m128i(k8 m128i), is: Lanewise, mask: Zero, op: Abs, element: 4, per: 4, needs: avx512f avx512vl, code: VPABSDZ128rrkz, simde: avx512/abs.h, neon: 4}
_mm256_mask_abs_epi32: {type: m256i(m256i k8 m256i), is: Lanewise, mask: Merge, op: Abs, element: 4, per: 4, needs: avx512f avx512vl, code: VPABSDZ256rrk}
_mm256_maskz_abs_epi32: {type: m256i(k8 m256i), is: Lanewise, mask: Zero, op: Abs, element: 4, per: 4, needs: avx512f avx512vl, code: VPABSDZ256rrkz}
_mm512_mask_abs_epi32: {type: m512i(m512i k16 m512i), is: Lanewise, mask: Merge, op: Abs, element: 4, per: 4, needs: avx512f, code: VPABSDZrrk, simde: avx512/abs.h, neon: 8}
_mm512_maskz_abs_epi32: {type: m512i(k16 m512i), is: Lanewise, mask: Zero, op: Abs, element: 4, per: 4, needs: avx512f, code: VPABSDZrrkz, simde: avx512/abs.h, neon: 10}
_mm_mask_abs_epi64: {type: m128i(m128i k8 m128i), is: Lanewise, mask: Merge, op: Abs, element: 8, per: 8, needs: avx512f avx512vl, code: VPABSQZ128rrk, simde: avx512/abs.h, neon: 1}
_mm_maskz_abs_epi64: {type: m128i(k8 m128i), is: Lanewise, mask: Zero, op: Abs, element: 8, per: 8, needs: avx512f avx512vl, code: VPABSQZ128rrkz, simde: avx512/abs.h, neon: 2}
_mm256_mask_abs_epi64: {type: m256i(m256i k8 m256i), is: Lanewise, mask: Merge, op: Abs, element: 8, per: 8, needs: avx512f avx512vl, code: VPABSQZ256rrk, simde: avx512/abs.h, neon: 2}
_mm256_maskz_abs_epi64: {type: m256i(k8 m256i), is: Lanewise, mask: Zero, op: Abs, element: 8, per: 8, needs: avx512f avx512vl, code: VPABSQZ256rrkz, simde: avx512/abs.h, neon: 2}
_mm512_mask_abs_epi64: {type: m512i(m512i k8 m512i), is: Lanewise, mask: Merge, op: Abs, element: 8, per: 8, needs: avx512f, code: VPABSQZrrk, simde: avx512/abs.h, neon: 4}
_mm512_maskz_abs_epi64: {type: m512i(k8 m512i), is: Lanewise, mask: Zero, op: Abs, element: 8, per: 8, needs: avx512f, code: VPABSQZrrkz, simde: avx512/abs.h, neon: 8}
_mm_mask_min_epi8: {type: m128i(m128i k16 m128i m128i), is: Lanewise, mask: Merge, op: MinS, element: 1, per: 1, needs: avx512bw avx512vl, code: VPMINSBZ128rrk}
_mm_maskz_min_epi8: {type: m128i(k16 m128i m128i), is: Lanewise, mask: Zero, op: MinS, element: 1, per: 1, needs: avx512bw avx512vl, code: VPMINSBZ128rrkz}
_mm256_mask_min_epi8: {type: m256i(m256i k32 m256i m256i), is: Lanewise, mask: Merge, op: MinS, element: 1, per: 1, needs: avx512bw avx512vl, code: VPMINSBZ256rrk}
_mm256_maskz_min_epi8: {type: m256i(k32 m256i m256i), is: Lanewise, mask: Zero, op: MinS, element: 1, per: 1, needs: avx512bw avx512vl, code: VPMINSBZ256rrkz}
_mm512_mask_min_epi8: {type: m512i(m512i k64 m512i m512i), is: Lanewise, mask: Merge, op: MinS, element: 1, per: 1, needs: avx512bw, code: VPMINSBZrrk, simde: avx512/min.h, neon: 176}
_mm512_maskz_min_epi8: {type: m512i(k64 m512i m512i), is: Lanewise, mask: Zero, op: MinS, element: 1, per: 1, needs: avx512bw, code: VPMINSBZrrkz, simde: avx512/min.h, neon: 111}
_mm_mask_min_epi16: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: MinS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMINSWZ128rrk}
_mm_maskz_min_epi16: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: MinS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMINSWZ128rrkz}
_mm256_mask_min_epi16: {type: m256i(m256i k16 m256i m256i), is: Lanewise, mask: Merge, op: MinS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMINSWZ256rrk}
_mm256_maskz_min_epi16: {type: m256i(k16 m256i m256i), is: Lanewise, mask: Zero, op: MinS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMINSWZ256rrkz}
_mm512_mask_min_epi16: {type: m512i(m512i k32 m512i m512i), is: Lanewise, mask: Merge, op: MinS, element: 2, per: 2, needs: avx512bw, code: VPMINSWZrrk, simde: avx512/min.h, neon: 75}
_mm512_maskz_min_epi16: {type: m512i(k32 m512i m512i), is: Lanewise, mask: Zero, op: MinS, element: 2, per: 2, needs: avx512bw, code: VPMINSWZrrkz, simde: avx512/min.h, neon: 49}
_mm_mask_min_epi32: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: MinS, element: 4, per: 4, needs: avx512f avx512vl, code: VPMINSDZ128rrk}
_mm_maskz_min_epi32: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: MinS, element: 4, per: 4, needs: avx512f avx512vl, code: VPMINSDZ128rrkz}
_mm256_mask_min_epi32: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: MinS, element: 4, per: 4, needs: avx512f avx512vl, code: VPMINSDZ256rrk}
_mm256_maskz_min_epi32: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: MinS, element: 4, per: 4, needs: avx512f avx512vl, code: VPMINSDZ256rrkz}
_mm512_mask_min_epi32: {type: m512i(m512i k16 m512i m512i), is: Lanewise, mask: Merge, op: MinS, element: 4, per: 4, needs: avx512f, code: VPMINSDZrrk, simde: avx512/min.h, neon: 19}
_mm512_maskz_min_epi32: {type: m512i(k16 m512i m512i), is: Lanewise, mask: Zero, op: MinS, element: 4, per: 4, needs: avx512f, code: VPMINSDZrrkz}
_mm_mask_min_epi64: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: MinS, element: 8, per: 8, needs: avx512f avx512vl, code: VPMINSQZ128rrk}
_mm_maskz_min_epi64: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: MinS, element: 8, per: 8, needs: avx512f avx512vl, code: VPMINSQZ128rrkz}
_mm256_mask_min_epi64: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: MinS, element: 8, per: 8, needs: avx512f avx512vl, code: VPMINSQZ256rrk}
_mm256_maskz_min_epi64: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: MinS, element: 8, per: 8, needs: avx512f avx512vl, code: VPMINSQZ256rrkz}
_mm512_mask_min_epi64: {type: m512i(m512i k8 m512i m512i), is: Lanewise, mask: Merge, op: MinS, element: 8, per: 8, needs: avx512f, code: VPMINSQZrrk, simde: avx512/min.h, neon: 13}
_mm512_maskz_min_epi64: {type: m512i(k8 m512i m512i), is: Lanewise, mask: Zero, op: MinS, element: 8, per: 8, needs: avx512f, code: VPMINSQZrrkz, simde: avx512/min.h, neon: 16}
_mm_mask_max_epi8: {type: m128i(m128i k16 m128i m128i), is: Lanewise, mask: Merge, op: MaxS, element: 1, per: 1, needs: avx512bw avx512vl, code: VPMAXSBZ128rrk}
_mm_maskz_max_epi8: {type: m128i(k16 m128i m128i), is: Lanewise, mask: Zero, op: MaxS, element: 1, per: 1, needs: avx512bw avx512vl, code: VPMAXSBZ128rrkz}
_mm256_mask_max_epi8: {type: m256i(m256i k32 m256i m256i), is: Lanewise, mask: Merge, op: MaxS, element: 1, per: 1, needs: avx512bw avx512vl, code: VPMAXSBZ256rrk}
_mm256_maskz_max_epi8: {type: m256i(k32 m256i m256i), is: Lanewise, mask: Zero, op: MaxS, element: 1, per: 1, needs: avx512bw avx512vl, code: VPMAXSBZ256rrkz}
_mm512_mask_max_epi8: {type: m512i(m512i k64 m512i m512i), is: Lanewise, mask: Merge, op: MaxS, element: 1, per: 1, needs: avx512bw, code: VPMAXSBZrrk, simde: avx512/max.h, neon: 150}
_mm512_maskz_max_epi8: {type: m512i(k64 m512i m512i), is: Lanewise, mask: Zero, op: MaxS, element: 1, per: 1, needs: avx512bw, code: VPMAXSBZrrkz, simde: avx512/max.h, neon: 105}
_mm_mask_max_epi16: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: MaxS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMAXSWZ128rrk}
_mm_maskz_max_epi16: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: MaxS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMAXSWZ128rrkz}
_mm256_mask_max_epi16: {type: m256i(m256i k16 m256i m256i), is: Lanewise, mask: Merge, op: MaxS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMAXSWZ256rrk}
_mm256_maskz_max_epi16: {type: m256i(k16 m256i m256i), is: Lanewise, mask: Zero, op: MaxS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMAXSWZ256rrkz}
_mm512_mask_max_epi16: {type: m512i(m512i k32 m512i m512i), is: Lanewise, mask: Merge, op: MaxS, element: 2, per: 2, needs: avx512bw, code: VPMAXSWZrrk, simde: avx512/max.h, neon: 71}
_mm512_maskz_max_epi16: {type: m512i(k32 m512i m512i), is: Lanewise, mask: Zero, op: MaxS, element: 2, per: 2, needs: avx512bw, code: VPMAXSWZrrkz, simde: avx512/max.h, neon: 49}
_mm_mask_max_epi32: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: MaxS, element: 4, per: 4, needs: avx512f avx512vl, code: VPMAXSDZ128rrk}
_mm_maskz_max_epi32: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: MaxS, element: 4, per: 4, needs: avx512f avx512vl, code: VPMAXSDZ128rrkz}
_mm256_mask_max_epi32: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: MaxS, element: 4, per: 4, needs: avx512f avx512vl, code: VPMAXSDZ256rrk}
_mm256_maskz_max_epi32: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: MaxS, element: 4, per: 4, needs: avx512f avx512vl, code: VPMAXSDZ256rrkz}
_mm512_mask_max_epi32: {type: m512i(m512i k16 m512i m512i), is: Lanewise, mask: Merge, op: MaxS, element: 4, per: 4, needs: avx512f, code: VPMAXSDZrrk, simde: avx512/max.h, neon: 27}
_mm512_maskz_max_epi32: {type: m512i(k16 m512i m512i), is: Lanewise, mask: Zero, op: MaxS, element: 4, per: 4, needs: avx512f, code: VPMAXSDZrrkz, simde: avx512/max.h, neon: 21}
_mm_mask_max_epi64: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: MaxS, element: 8, per: 8, needs: avx512f avx512vl, code: VPMAXSQZ128rrk}
_mm_maskz_max_epi64: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: MaxS, element: 8, per: 8, needs: avx512f avx512vl, code: VPMAXSQZ128rrkz}
_mm256_mask_max_epi64: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: MaxS, element: 8, per: 8, needs: avx512f avx512vl, code: VPMAXSQZ256rrk}
_mm256_maskz_max_epi64: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: MaxS, element: 8, per: 8, needs: avx512f avx512vl, code: VPMAXSQZ256rrkz}
_mm512_mask_max_epi64: {type: m512i(m512i k8 m512i m512i), is: Lanewise, mask: Merge, op: MaxS, element: 8, per: 8, needs: avx512f, code: VPMAXSQZrrk, simde: avx512/max.h, neon: 12}
_mm512_maskz_max_epi64: {type: m512i(k8 m512i m512i), is: Lanewise, mask: Zero, op: MaxS, element: 8, per: 8, needs: avx512f, code: VPMAXSQZrrkz, simde: avx512/max.h, neon: 14}
_mm_mask_min_epu8: {type: m128i(m128i k16 m128i m128i), is: Lanewise, mask: Merge, op: MinU, element: 1, per: 1, needs: avx512bw avx512vl, code: VPMINUBZ128rrk}
_mm_maskz_min_epu8: {type: m128i(k16 m128i m128i), is: Lanewise, mask: Zero, op: MinU, element: 1, per: 1, needs: avx512bw avx512vl, code: VPMINUBZ128rrkz}
_mm256_mask_min_epu8: {type: m256i(m256i k32 m256i m256i), is: Lanewise, mask: Merge, op: MinU, element: 1, per: 1, needs: avx512bw avx512vl, code: VPMINUBZ256rrk}
_mm256_maskz_min_epu8: {type: m256i(k32 m256i m256i), is: Lanewise, mask: Zero, op: MinU, element: 1, per: 1, needs: avx512bw avx512vl, code: VPMINUBZ256rrkz}
_mm512_mask_min_epu8: {type: m512i(m512i k64 m512i m512i), is: Lanewise, mask: Merge, op: MinU, element: 1, per: 1, needs: avx512bw, code: VPMINUBZrrk, simde: avx512/min.h, neon: 21}
_mm512_maskz_min_epu8: {type: m512i(k64 m512i m512i), is: Lanewise, mask: Zero, op: MinU, element: 1, per: 1, needs: avx512bw, code: VPMINUBZrrkz, simde: avx512/min.h, neon: 17}
_mm_mask_min_epu16: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: MinU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMINUWZ128rrk}
_mm_maskz_min_epu16: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: MinU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMINUWZ128rrkz}
_mm256_mask_min_epu16: {type: m256i(m256i k16 m256i m256i), is: Lanewise, mask: Merge, op: MinU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMINUWZ256rrk}
_mm256_maskz_min_epu16: {type: m256i(k16 m256i m256i), is: Lanewise, mask: Zero, op: MinU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMINUWZ256rrkz}
_mm512_mask_min_epu16: {type: m512i(m512i k32 m512i m512i), is: Lanewise, mask: Merge, op: MinU, element: 2, per: 2, needs: avx512bw, code: VPMINUWZrrk, simde: avx512/min.h, neon: 16}
_mm512_maskz_min_epu16: {type: m512i(k32 m512i m512i), is: Lanewise, mask: Zero, op: MinU, element: 2, per: 2, needs: avx512bw, code: VPMINUWZrrkz, simde: avx512/min.h, neon: 17}
_mm_mask_min_epu32: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: MinU, element: 4, per: 4, needs: avx512f avx512vl, code: VPMINUDZ128rrk}
_mm_maskz_min_epu32: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: MinU, element: 4, per: 4, needs: avx512f avx512vl, code: VPMINUDZ128rrkz}
_mm256_mask_min_epu32: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: MinU, element: 4, per: 4, needs: avx512f avx512vl, code: VPMINUDZ256rrk}
_mm256_maskz_min_epu32: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: MinU, element: 4, per: 4, needs: avx512f avx512vl, code: VPMINUDZ256rrkz}
_mm512_mask_min_epu32: {type: m512i(m512i k16 m512i m512i), is: Lanewise, mask: Merge, op: MinU, element: 4, per: 4, needs: avx512f, code: VPMINUDZrrk, simde: avx512/min.h, neon: 24}
_mm512_maskz_min_epu32: {type: m512i(k16 m512i m512i), is: Lanewise, mask: Zero, op: MinU, element: 4, per: 4, needs: avx512f, code: VPMINUDZrrkz, simde: avx512/min.h, neon: 20}
_mm_mask_min_epu64: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: MinU, element: 8, per: 8, needs: avx512f avx512vl, code: VPMINUQZ128rrk}
_mm_maskz_min_epu64: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: MinU, element: 8, per: 8, needs: avx512f avx512vl, code: VPMINUQZ128rrkz}
_mm256_mask_min_epu64: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: MinU, element: 8, per: 8, needs: avx512f avx512vl, code: VPMINUQZ256rrk}
_mm256_maskz_min_epu64: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: MinU, element: 8, per: 8, needs: avx512f avx512vl, code: VPMINUQZ256rrkz}
_mm512_mask_min_epu64: {type: m512i(m512i k8 m512i m512i), is: Lanewise, mask: Merge, op: MinU, element: 8, per: 8, needs: avx512f, code: VPMINUQZrrk, simde: avx512/min.h, neon: 12}
_mm512_maskz_min_epu64: {type: m512i(k8 m512i m512i), is: Lanewise, mask: Zero, op: MinU, element: 8, per: 8, needs: avx512f, code: VPMINUQZrrkz, simde: avx512/min.h, neon: 15}
_mm_mask_max_epu8: {type: m128i(m128i k16 m128i m128i), is: Lanewise, mask: Merge, op: MaxU, element: 1, per: 1, needs: avx512bw avx512vl, code: VPMAXUBZ128rrk}
_mm_maskz_max_epu8: {type: m128i(k16 m128i m128i), is: Lanewise, mask: Zero, op: MaxU, element: 1, per: 1, needs: avx512bw avx512vl, code: VPMAXUBZ128rrkz}
_mm256_mask_max_epu8: {type: m256i(m256i k32 m256i m256i), is: Lanewise, mask: Merge, op: MaxU, element: 1, per: 1, needs: avx512bw avx512vl, code: VPMAXUBZ256rrk}
_mm256_maskz_max_epu8: {type: m256i(k32 m256i m256i), is: Lanewise, mask: Zero, op: MaxU, element: 1, per: 1, needs: avx512bw avx512vl, code: VPMAXUBZ256rrkz}
_mm512_mask_max_epu8: {type: m512i(m512i k64 m512i m512i), is: Lanewise, mask: Merge, op: MaxU, element: 1, per: 1, needs: avx512bw, code: VPMAXUBZrrk, simde: avx512/max.h, neon: 16}
_mm512_maskz_max_epu8: {type: m512i(k64 m512i m512i), is: Lanewise, mask: Zero, op: MaxU, element: 1, per: 1, needs: avx512bw, code: VPMAXUBZrrkz, simde: avx512/max.h, neon: 17}
_mm_mask_max_epu16: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: MaxU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMAXUWZ128rrk}
_mm_maskz_max_epu16: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: MaxU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMAXUWZ128rrkz}
_mm256_mask_max_epu16: {type: m256i(m256i k16 m256i m256i), is: Lanewise, mask: Merge, op: MaxU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMAXUWZ256rrk}
_mm256_maskz_max_epu16: {type: m256i(k16 m256i m256i), is: Lanewise, mask: Zero, op: MaxU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMAXUWZ256rrkz}
_mm512_mask_max_epu16: {type: m512i(m512i k32 m512i m512i), is: Lanewise, mask: Merge, op: MaxU, element: 2, per: 2, needs: avx512bw, code: VPMAXUWZrrk, simde: avx512/max.h, neon: 16}
_mm512_maskz_max_epu16: {type: m512i(k32 m512i m512i), is: Lanewise, mask: Zero, op: MaxU, element: 2, per: 2, needs: avx512bw, code: VPMAXUWZrrkz, simde: avx512/max.h, neon: 17}
_mm_mask_max_epu32: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: MaxU, element: 4, per: 4, needs: avx512f avx512vl, code: VPMAXUDZ128rrk}
_mm_maskz_max_epu32: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: MaxU, element: 4, per: 4, needs: avx512f avx512vl, code: VPMAXUDZ128rrkz}
_mm256_mask_max_epu32: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: MaxU, element: 4, per: 4, needs: avx512f avx512vl, code: VPMAXUDZ256rrk}
_mm256_maskz_max_epu32: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: MaxU, element: 4, per: 4, needs: avx512f avx512vl, code: VPMAXUDZ256rrkz}
_mm512_mask_max_epu32: {type: m512i(m512i k16 m512i m512i), is: Lanewise, mask: Merge, op: MaxU, element: 4, per: 4, needs: avx512f, code: VPMAXUDZrrk, simde: avx512/max.h, neon: 18}
_mm512_maskz_max_epu32: {type: m512i(k16 m512i m512i), is: Lanewise, mask: Zero, op: MaxU, element: 4, per: 4, needs: avx512f, code: VPMAXUDZrrkz, simde: avx512/max.h, neon: 15}
_mm_mask_max_epu64: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: MaxU, element: 8, per: 8, needs: avx512f avx512vl, code: VPMAXUQZ128rrk}
_mm_maskz_max_epu64: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: MaxU, element: 8, per: 8, needs: avx512f avx512vl, code: VPMAXUQZ128rrkz}
_mm256_mask_max_epu64: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: MaxU, element: 8, per: 8, needs: avx512f avx512vl, code: VPMAXUQZ256rrk}
_mm256_maskz_max_epu64: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: MaxU, element: 8, per: 8, needs: avx512f avx512vl, code: VPMAXUQZ256rrkz}
_mm512_mask_max_epu64: {type: m512i(m512i k8 m512i m512i), is: Lanewise, mask: Merge, op: MaxU, element: 8, per: 8, needs: avx512f, code: VPMAXUQZrrk, simde: avx512/max.h, neon: 15}
_mm512_maskz_max_epu64: {type: m512i(k8 m512i m512i), is: Lanewise, mask: Zero, op: MaxU, element: 8, per: 8, needs: avx512f, code: VPMAXUQZrrkz, simde: avx512/max.h, neon: 15}
_mm_mask_adds_epi8: {type: m128i(m128i k16 m128i m128i), is: Lanewise, mask: Merge, op: AddSatS, element: 1, per: 1, needs: avx512bw avx512vl, code: VPADDSBZ128rrk, simde: avx512/adds.h, neon: 4}
_mm_maskz_adds_epi8: {type: m128i(k16 m128i m128i), is: Lanewise, mask: Zero, op: AddSatS, element: 1, per: 1, needs: avx512bw avx512vl, code: VPADDSBZ128rrkz, simde: avx512/adds.h, neon: 5}
_mm256_mask_adds_epi8: {type: m256i(m256i k32 m256i m256i), is: Lanewise, mask: Merge, op: AddSatS, element: 1, per: 1, needs: avx512bw avx512vl, code: VPADDSBZ256rrk, simde: avx512/adds.h, neon: 8}
_mm256_maskz_adds_epi8: {type: m256i(k32 m256i m256i), is: Lanewise, mask: Zero, op: AddSatS, element: 1, per: 1, needs: avx512bw avx512vl, code: VPADDSBZ256rrkz, simde: avx512/adds.h, neon: 9}
_mm512_mask_adds_epi8: {type: m512i(m512i k64 m512i m512i), is: Lanewise, mask: Merge, op: AddSatS, element: 1, per: 1, needs: avx512bw, code: VPADDSBZrrk, simde: avx512/adds.h, neon: 18}
_mm512_maskz_adds_epi8: {type: m512i(k64 m512i m512i), is: Lanewise, mask: Zero, op: AddSatS, element: 1, per: 1, needs: avx512bw, code: VPADDSBZrrkz, simde: avx512/adds.h, neon: 17}
_mm_mask_adds_epi16: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: AddSatS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPADDSWZ128rrk, simde: avx512/adds.h, neon: 4}
_mm_maskz_adds_epi16: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: AddSatS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPADDSWZ128rrkz, simde: avx512/adds.h, neon: 5}
_mm256_mask_adds_epi16: {type: m256i(m256i k16 m256i m256i), is: Lanewise, mask: Merge, op: AddSatS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPADDSWZ256rrk, simde: avx512/adds.h, neon: 8}
_mm256_maskz_adds_epi16: {type: m256i(k16 m256i m256i), is: Lanewise, mask: Zero, op: AddSatS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPADDSWZ256rrkz, simde: avx512/adds.h, neon: 9}
_mm512_mask_adds_epi16: {type: m512i(m512i k32 m512i m512i), is: Lanewise, mask: Merge, op: AddSatS, element: 2, per: 2, needs: avx512bw, code: VPADDSWZrrk, simde: avx512/adds.h, neon: 14}
_mm512_maskz_adds_epi16: {type: m512i(k32 m512i m512i), is: Lanewise, mask: Zero, op: AddSatS, element: 2, per: 2, needs: avx512bw, code: VPADDSWZrrkz, simde: avx512/adds.h, neon: 16}
_mm_mask_adds_epu8: {type: m128i(m128i k16 m128i m128i), is: Lanewise, mask: Merge, op: AddSatU, element: 1, per: 1, needs: avx512bw avx512vl, code: VPADDUSBZ128rrk}
_mm_maskz_adds_epu8: {type: m128i(k16 m128i m128i), is: Lanewise, mask: Zero, op: AddSatU, element: 1, per: 1, needs: avx512bw avx512vl, code: VPADDUSBZ128rrkz}
_mm256_mask_adds_epu8: {type: m256i(m256i k32 m256i m256i), is: Lanewise, mask: Merge, op: AddSatU, element: 1, per: 1, needs: avx512bw avx512vl, code: VPADDUSBZ256rrk}
_mm256_maskz_adds_epu8: {type: m256i(k32 m256i m256i), is: Lanewise, mask: Zero, op: AddSatU, element: 1, per: 1, needs: avx512bw avx512vl, code: VPADDUSBZ256rrkz}
_mm512_mask_adds_epu8: {type: m512i(m512i k64 m512i m512i), is: Lanewise, mask: Merge, op: AddSatU, element: 1, per: 1, needs: avx512bw, code: VPADDUSBZrrk, simde: avx512/adds.h, neon: 24}
_mm512_maskz_adds_epu8: {type: m512i(k64 m512i m512i), is: Lanewise, mask: Zero, op: AddSatU, element: 1, per: 1, needs: avx512bw, code: VPADDUSBZrrkz, simde: avx512/adds.h, neon: 17}
_mm_mask_adds_epu16: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: AddSatU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPADDUSWZ128rrk}
_mm_maskz_adds_epu16: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: AddSatU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPADDUSWZ128rrkz}
_mm256_mask_adds_epu16: {type: m256i(m256i k16 m256i m256i), is: Lanewise, mask: Merge, op: AddSatU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPADDUSWZ256rrk}
_mm256_maskz_adds_epu16: {type: m256i(k16 m256i m256i), is: Lanewise, mask: Zero, op: AddSatU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPADDUSWZ256rrkz}
_mm512_mask_adds_epu16: {type: m512i(m512i k32 m512i m512i), is: Lanewise, mask: Merge, op: AddSatU, element: 2, per: 2, needs: avx512bw, code: VPADDUSWZrrk, simde: avx512/adds.h, neon: 15}
_mm512_maskz_adds_epu16: {type: m512i(k32 m512i m512i), is: Lanewise, mask: Zero, op: AddSatU, element: 2, per: 2, needs: avx512bw, code: VPADDUSWZrrkz, simde: avx512/adds.h, neon: 17}
_mm_mask_subs_epi8: {type: m128i(m128i k16 m128i m128i), is: Lanewise, mask: Merge, op: SubSatS, element: 1, per: 1, needs: avx512bw avx512vl, code: VPSUBSBZ128rrk}
_mm_maskz_subs_epi8: {type: m128i(k16 m128i m128i), is: Lanewise, mask: Zero, op: SubSatS, element: 1, per: 1, needs: avx512bw avx512vl, code: VPSUBSBZ128rrkz}
_mm256_mask_subs_epi8: {type: m256i(m256i k32 m256i m256i), is: Lanewise, mask: Merge, op: SubSatS, element: 1, per: 1, needs: avx512bw avx512vl, code: VPSUBSBZ256rrk}
_mm256_maskz_subs_epi8: {type: m256i(k32 m256i m256i), is: Lanewise, mask: Zero, op: SubSatS, element: 1, per: 1, needs: avx512bw avx512vl, code: VPSUBSBZ256rrkz}
_mm512_mask_subs_epi8: {type: m512i(m512i k64 m512i m512i), is: Lanewise, mask: Merge, op: SubSatS, element: 1, per: 1, needs: avx512bw, code: VPSUBSBZrrk, simde: avx512/subs.h, neon: 16}
_mm512_maskz_subs_epi8: {type: m512i(k64 m512i m512i), is: Lanewise, mask: Zero, op: SubSatS, element: 1, per: 1, needs: avx512bw, code: VPSUBSBZrrkz, simde: avx512/subs.h, neon: 17}
_mm_mask_subs_epi16: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: SubSatS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSUBSWZ128rrk}
_mm_maskz_subs_epi16: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: SubSatS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSUBSWZ128rrkz}
_mm256_mask_subs_epi16: {type: m256i(m256i k16 m256i m256i), is: Lanewise, mask: Merge, op: SubSatS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSUBSWZ256rrk}
_mm256_maskz_subs_epi16: {type: m256i(k16 m256i m256i), is: Lanewise, mask: Zero, op: SubSatS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSUBSWZ256rrkz}
_mm512_mask_subs_epi16: {type: m512i(m512i k32 m512i m512i), is: Lanewise, mask: Merge, op: SubSatS, element: 2, per: 2, needs: avx512bw, code: VPSUBSWZrrk}
_mm512_maskz_subs_epi16: {type: m512i(k32 m512i m512i), is: Lanewise, mask: Zero, op: SubSatS, element: 2, per: 2, needs: avx512bw, code: VPSUBSWZrrkz}
_mm_mask_subs_epu8: {type: m128i(m128i k16 m128i m128i), is: Lanewise, mask: Merge, op: SubSatU, element: 1, per: 1, needs: avx512bw avx512vl, code: VPSUBUSBZ128rrk}
_mm_maskz_subs_epu8: {type: m128i(k16 m128i m128i), is: Lanewise, mask: Zero, op: SubSatU, element: 1, per: 1, needs: avx512bw avx512vl, code: VPSUBUSBZ128rrkz}
_mm256_mask_subs_epu8: {type: m256i(m256i k32 m256i m256i), is: Lanewise, mask: Merge, op: SubSatU, element: 1, per: 1, needs: avx512bw avx512vl, code: VPSUBUSBZ256rrk}
_mm256_maskz_subs_epu8: {type: m256i(k32 m256i m256i), is: Lanewise, mask: Zero, op: SubSatU, element: 1, per: 1, needs: avx512bw avx512vl, code: VPSUBUSBZ256rrkz}
_mm512_mask_subs_epu8: {type: m512i(m512i k64 m512i m512i), is: Lanewise, mask: Merge, op: SubSatU, element: 1, per: 1, needs: avx512bw, code: VPSUBUSBZrrk, simde: avx512/subs.h, neon: 21}
_mm512_maskz_subs_epu8: {type: m512i(k64 m512i m512i), is: Lanewise, mask: Zero, op: SubSatU, element: 1, per: 1, needs: avx512bw, code: VPSUBUSBZrrkz, simde: avx512/subs.h, neon: 17}
_mm_mask_subs_epu16: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: SubSatU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSUBUSWZ128rrk}
_mm_maskz_subs_epu16: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: SubSatU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSUBUSWZ128rrkz}
_mm256_mask_subs_epu16: {type: m256i(m256i k16 m256i m256i), is: Lanewise, mask: Merge, op: SubSatU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSUBUSWZ256rrk}
_mm256_maskz_subs_epu16: {type: m256i(k16 m256i m256i), is: Lanewise, mask: Zero, op: SubSatU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSUBUSWZ256rrkz}
_mm512_mask_subs_epu16: {type: m512i(m512i k32 m512i m512i), is: Lanewise, mask: Merge, op: SubSatU, element: 2, per: 2, needs: avx512bw, code: VPSUBUSWZrrk}
_mm512_maskz_subs_epu16: {type: m512i(k32 m512i m512i), is: Lanewise, mask: Zero, op: SubSatU, element: 2, per: 2, needs: avx512bw, code: VPSUBUSWZrrkz}
_mm_mask_avg_epu8: {type: m128i(m128i k16 m128i m128i), is: Lanewise, mask: Merge, op: Average, element: 1, per: 1, needs: avx512bw avx512vl, code: VPAVGBZ128rrk, simde: avx512/avg.h, neon: 4}
_mm_maskz_avg_epu8: {type: m128i(k16 m128i m128i), is: Lanewise, mask: Zero, op: Average, element: 1, per: 1, needs: avx512bw avx512vl, code: VPAVGBZ128rrkz, simde: avx512/avg.h, neon: 5}
_mm256_mask_avg_epu8: {type: m256i(m256i k32 m256i m256i), is: Lanewise, mask: Merge, op: Average, element: 1, per: 1, needs: avx512bw avx512vl, code: VPAVGBZ256rrk, simde: avx512/avg.h, neon: 100}
_mm256_maskz_avg_epu8: {type: m256i(k32 m256i m256i), is: Lanewise, mask: Zero, op: Average, element: 1, per: 1, needs: avx512bw avx512vl, code: VPAVGBZ256rrkz, simde: avx512/avg.h, neon: 78}
_mm512_mask_avg_epu8: {type: m512i(m512i k64 m512i m512i), is: Lanewise, mask: Merge, op: Average, element: 1, per: 1, needs: avx512bw, code: VPAVGBZrrk, simde: avx512/avg.h, neon: 217}
_mm512_maskz_avg_epu8: {type: m512i(k64 m512i m512i), is: Lanewise, mask: Zero, op: Average, element: 1, per: 1, needs: avx512bw, code: VPAVGBZrrkz, simde: avx512/avg.h, neon: 150}
_mm_mask_avg_epu16: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: Average, element: 2, per: 2, needs: avx512bw avx512vl, code: VPAVGWZ128rrk, simde: avx512/avg.h, neon: 4}
_mm_maskz_avg_epu16: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: Average, element: 2, per: 2, needs: avx512bw avx512vl, code: VPAVGWZ128rrkz, simde: avx512/avg.h, neon: 5}
_mm256_mask_avg_epu16: {type: m256i(m256i k16 m256i m256i), is: Lanewise, mask: Merge, op: Average, element: 2, per: 2, needs: avx512bw avx512vl, code: VPAVGWZ256rrk, simde: avx512/avg.h, neon: 42}
_mm256_maskz_avg_epu16: {type: m256i(k16 m256i m256i), is: Lanewise, mask: Zero, op: Average, element: 2, per: 2, needs: avx512bw avx512vl, code: VPAVGWZ256rrkz, simde: avx512/avg.h, neon: 40}
_mm512_mask_avg_epu16: {type: m512i(m512i k32 m512i m512i), is: Lanewise, mask: Merge, op: Average, element: 2, per: 2, needs: avx512bw, code: VPAVGWZrrk, simde: avx512/avg.h, neon: 79}
_mm512_maskz_avg_epu16: {type: m512i(k32 m512i m512i), is: Lanewise, mask: Zero, op: Average, element: 2, per: 2, needs: avx512bw, code: VPAVGWZrrkz, simde: avx512/avg.h, neon: 81}
_mm_mask_mullo_epi16: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: Mul, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMULLWZ128rrk}
_mm_maskz_mullo_epi16: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: Mul, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMULLWZ128rrkz}
_mm256_mask_mullo_epi16: {type: m256i(m256i k16 m256i m256i), is: Lanewise, mask: Merge, op: Mul, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMULLWZ256rrk}
_mm256_maskz_mullo_epi16: {type: m256i(k16 m256i m256i), is: Lanewise, mask: Zero, op: Mul, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMULLWZ256rrkz}
_mm512_mask_mullo_epi16: {type: m512i(m512i k32 m512i m512i), is: Lanewise, mask: Merge, op: Mul, element: 2, per: 2, needs: avx512bw, code: VPMULLWZrrk}
_mm512_maskz_mullo_epi16: {type: m512i(k32 m512i m512i), is: Lanewise, mask: Zero, op: Mul, element: 2, per: 2, needs: avx512bw, code: VPMULLWZrrkz}
_mm_mask_mullo_epi32: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: Mul, element: 4, per: 4, needs: avx512f avx512vl, code: VPMULLDZ128rrk}
_mm_maskz_mullo_epi32: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: Mul, element: 4, per: 4, needs: avx512f avx512vl, code: VPMULLDZ128rrkz}
_mm256_mask_mullo_epi32: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: Mul, element: 4, per: 4, needs: avx512f avx512vl, code: VPMULLDZ256rrk}
_mm256_maskz_mullo_epi32: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: Mul, element: 4, per: 4, needs: avx512f avx512vl, code: VPMULLDZ256rrkz}
_mm512_mask_mullo_epi32: {type: m512i(m512i k16 m512i m512i), is: Lanewise, mask: Merge, op: Mul, element: 4, per: 4, needs: avx512f, code: VPMULLDZrrk, simde: avx512/mullo.h, neon: 9}
_mm512_maskz_mullo_epi32: {type: m512i(k16 m512i m512i), is: Lanewise, mask: Zero, op: Mul, element: 4, per: 4, needs: avx512f, code: VPMULLDZrrkz, simde: avx512/mullo.h, neon: 10}
_mm_mask_mulhi_epi16: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: MulHighS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMULHWZ128rrk}
_mm_maskz_mulhi_epi16: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: MulHighS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMULHWZ128rrkz}
_mm256_mask_mulhi_epi16: {type: m256i(m256i k16 m256i m256i), is: Lanewise, mask: Merge, op: MulHighS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMULHWZ256rrk}
_mm256_maskz_mulhi_epi16: {type: m256i(k16 m256i m256i), is: Lanewise, mask: Zero, op: MulHighS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMULHWZ256rrkz}
_mm512_mask_mulhi_epi16: {type: m512i(m512i k32 m512i m512i), is: Lanewise, mask: Merge, op: MulHighS, element: 2, per: 2, needs: avx512bw, code: VPMULHWZrrk}
_mm512_maskz_mulhi_epi16: {type: m512i(k32 m512i m512i), is: Lanewise, mask: Zero, op: MulHighS, element: 2, per: 2, needs: avx512bw, code: VPMULHWZrrkz}
_mm_mask_mulhi_epu16: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: MulHighU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMULHUWZ128rrk}
_mm_maskz_mulhi_epu16: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: MulHighU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMULHUWZ128rrkz}
_mm256_mask_mulhi_epu16: {type: m256i(m256i k16 m256i m256i), is: Lanewise, mask: Merge, op: MulHighU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMULHUWZ256rrk}
_mm256_maskz_mulhi_epu16: {type: m256i(k16 m256i m256i), is: Lanewise, mask: Zero, op: MulHighU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMULHUWZ256rrkz}
_mm512_mask_mulhi_epu16: {type: m512i(m512i k32 m512i m512i), is: Lanewise, mask: Merge, op: MulHighU, element: 2, per: 2, needs: avx512bw, code: VPMULHUWZrrk}
_mm512_maskz_mulhi_epu16: {type: m512i(k32 m512i m512i), is: Lanewise, mask: Zero, op: MulHighU, element: 2, per: 2, needs: avx512bw, code: VPMULHUWZrrkz}
_mm_mask_mulhrs_epi16: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: MulHighRound, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMULHRSWZ128rrk}
_mm_maskz_mulhrs_epi16: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: MulHighRound, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMULHRSWZ128rrkz}
_mm256_mask_mulhrs_epi16: {type: m256i(m256i k16 m256i m256i), is: Lanewise, mask: Merge, op: MulHighRound, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMULHRSWZ256rrk}
_mm256_maskz_mulhrs_epi16: {type: m256i(k16 m256i m256i), is: Lanewise, mask: Zero, op: MulHighRound, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMULHRSWZ256rrkz}
_mm512_mask_mulhrs_epi16: {type: m512i(m512i k32 m512i m512i), is: Lanewise, mask: Merge, op: MulHighRound, element: 2, per: 2, needs: avx512bw, code: VPMULHRSWZrrk}
_mm512_maskz_mulhrs_epi16: {type: m512i(k32 m512i m512i), is: Lanewise, mask: Zero, op: MulHighRound, element: 2, per: 2, needs: avx512bw, code: VPMULHRSWZrrkz}
_mm_mask_madd_epi16: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: MulAddWords, element: 4, per: 4, needs: avx512bw avx512vl, code: VPMADDWDZ128rrk, simde: avx512/madd.h, neon: 4}
_mm_maskz_madd_epi16: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: MulAddWords, element: 4, per: 4, needs: avx512bw avx512vl, code: VPMADDWDZ128rrkz, simde: avx512/madd.h, neon: 5}
_mm256_mask_madd_epi16: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: MulAddWords, element: 4, per: 4, needs: avx512bw avx512vl, code: VPMADDWDZ256rrk, simde: avx512/madd.h, neon: 8}
_mm256_maskz_madd_epi16: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: MulAddWords, element: 4, per: 4, needs: avx512bw avx512vl, code: VPMADDWDZ256rrkz, simde: avx512/madd.h, neon: 10}
_mm512_mask_madd_epi16: {type: m512i(m512i k16 m512i m512i), is: Lanewise, mask: Merge, op: MulAddWords, element: 4, per: 4, needs: avx512bw, code: VPMADDWDZrrk, simde: avx512/madd.h, neon: 100}
_mm512_maskz_madd_epi16: {type: m512i(k16 m512i m512i), is: Lanewise, mask: Zero, op: MulAddWords, element: 4, per: 4, needs: avx512bw, code: VPMADDWDZrrkz, simde: avx512/madd.h, neon: 75}
_mm_mask_maddubs_epi16: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: MulAddBytes, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMADDUBSWZ128rrk, simde: avx512/maddubs.h, neon: 11}
_mm_maskz_maddubs_epi16: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: MulAddBytes, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMADDUBSWZ128rrkz, simde: avx512/maddubs.h, neon: 12}
_mm256_mask_maddubs_epi16: {type: m256i(m256i k16 m256i m256i), is: Lanewise, mask: Merge, op: MulAddBytes, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMADDUBSWZ256rrk, simde: avx512/maddubs.h, neon: 22}
_mm256_maskz_maddubs_epi16: {type: m256i(k16 m256i m256i), is: Lanewise, mask: Zero, op: MulAddBytes, element: 2, per: 2, needs: avx512bw avx512vl, code: VPMADDUBSWZ256rrkz, simde: avx512/maddubs.h, neon: 22}
_mm512_mask_maddubs_epi16: {type: m512i(m512i k32 m512i m512i), is: Lanewise, mask: Merge, op: MulAddBytes, element: 2, per: 2, needs: avx512bw, code: VPMADDUBSWZrrk, simde: avx512/maddubs.h, neon: 44}
_mm512_maskz_maddubs_epi16: {type: m512i(k32 m512i m512i), is: Lanewise, mask: Zero, op: MulAddBytes, element: 2, per: 2, needs: avx512bw, code: VPMADDUBSWZrrkz, simde: avx512/maddubs.h, neon: 44}
_mm_mask_sllv_epi16: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: ShiftLeftBy, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSLLVWZ128rrk}
_mm_maskz_sllv_epi16: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: ShiftLeftBy, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSLLVWZ128rrkz}
_mm256_mask_sllv_epi16: {type: m256i(m256i k16 m256i m256i), is: Lanewise, mask: Merge, op: ShiftLeftBy, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSLLVWZ256rrk}
_mm256_maskz_sllv_epi16: {type: m256i(k16 m256i m256i), is: Lanewise, mask: Zero, op: ShiftLeftBy, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSLLVWZ256rrkz}
_mm512_mask_sllv_epi16: {type: m512i(m512i k32 m512i m512i), is: Lanewise, mask: Merge, op: ShiftLeftBy, element: 2, per: 2, needs: avx512bw, code: VPSLLVWZrrk}
_mm512_maskz_sllv_epi16: {type: m512i(k32 m512i m512i), is: Lanewise, mask: Zero, op: ShiftLeftBy, element: 2, per: 2, needs: avx512bw, code: VPSLLVWZrrkz}
_mm_mask_sllv_epi32: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: ShiftLeftBy, element: 4, per: 4, needs: avx512f avx512vl, code: VPSLLVDZ128rrk}
_mm_maskz_sllv_epi32: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: ShiftLeftBy, element: 4, per: 4, needs: avx512f avx512vl, code: VPSLLVDZ128rrkz}
_mm256_mask_sllv_epi32: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: ShiftLeftBy, element: 4, per: 4, needs: avx512f avx512vl, code: VPSLLVDZ256rrk}
_mm256_maskz_sllv_epi32: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: ShiftLeftBy, element: 4, per: 4, needs: avx512f avx512vl, code: VPSLLVDZ256rrkz}
_mm512_mask_sllv_epi32: {type: m512i(m512i k16 m512i m512i), is: Lanewise, mask: Merge, op: ShiftLeftBy, element: 4, per: 4, needs: avx512f, code: VPSLLVDZrrk}
_mm512_maskz_sllv_epi32: {type: m512i(k16 m512i m512i), is: Lanewise, mask: Zero, op: ShiftLeftBy, element: 4, per: 4, needs: avx512f, code: VPSLLVDZrrkz}
_mm_mask_sllv_epi64: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: ShiftLeftBy, element: 8, per: 8, needs: avx512f avx512vl, code: VPSLLVQZ128rrk}
_mm_maskz_sllv_epi64: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: ShiftLeftBy, element: 8, per: 8, needs: avx512f avx512vl, code: VPSLLVQZ128rrkz}
_mm256_mask_sllv_epi64: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: ShiftLeftBy, element: 8, per: 8, needs: avx512f avx512vl, code: VPSLLVQZ256rrk}
_mm256_maskz_sllv_epi64: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: ShiftLeftBy, element: 8, per: 8, needs: avx512f avx512vl, code: VPSLLVQZ256rrkz}
_mm512_mask_sllv_epi64: {type: m512i(m512i k8 m512i m512i), is: Lanewise, mask: Merge, op: ShiftLeftBy, element: 8, per: 8, needs: avx512f, code: VPSLLVQZrrk}
_mm512_maskz_sllv_epi64: {type: m512i(k8 m512i m512i), is: Lanewise, mask: Zero, op: ShiftLeftBy, element: 8, per: 8, needs: avx512f, code: VPSLLVQZrrkz}
_mm_mask_srlv_epi16: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: ShiftRightUBy, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRLVWZ128rrk, simde: avx512/srlv.h, neon: 8}
_mm_maskz_srlv_epi16: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: ShiftRightUBy, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRLVWZ128rrkz, simde: avx512/srlv.h, neon: 9}
_mm256_mask_srlv_epi16: {type: m256i(m256i k16 m256i m256i), is: Lanewise, mask: Merge, op: ShiftRightUBy, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRLVWZ256rrk}
_mm256_maskz_srlv_epi16: {type: m256i(k16 m256i m256i), is: Lanewise, mask: Zero, op: ShiftRightUBy, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRLVWZ256rrkz}
_mm512_mask_srlv_epi16: {type: m512i(m512i k32 m512i m512i), is: Lanewise, mask: Merge, op: ShiftRightUBy, element: 2, per: 2, needs: avx512bw, code: VPSRLVWZrrk}
_mm512_maskz_srlv_epi16: {type: m512i(k32 m512i m512i), is: Lanewise, mask: Zero, op: ShiftRightUBy, element: 2, per: 2, needs: avx512bw, code: VPSRLVWZrrkz}
_mm_mask_srlv_epi32: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: ShiftRightUBy, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRLVDZ128rrk, simde: avx512/srlv.h, neon: 6}
_mm_maskz_srlv_epi32: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: ShiftRightUBy, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRLVDZ128rrkz, simde: avx512/srlv.h, neon: 7}
_mm256_mask_srlv_epi32: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: ShiftRightUBy, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRLVDZ256rrk}
_mm256_maskz_srlv_epi32: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: ShiftRightUBy, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRLVDZ256rrkz}
_mm512_mask_srlv_epi32: {type: m512i(m512i k16 m512i m512i), is: Lanewise, mask: Merge, op: ShiftRightUBy, element: 4, per: 4, needs: avx512f, code: VPSRLVDZrrk}
_mm512_maskz_srlv_epi32: {type: m512i(k16 m512i m512i), is: Lanewise, mask: Zero, op: ShiftRightUBy, element: 4, per: 4, needs: avx512f, code: VPSRLVDZrrkz}
_mm_mask_srlv_epi64: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: ShiftRightUBy, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRLVQZ128rrk, simde: avx512/srlv.h, neon: 6}
_mm_maskz_srlv_epi64: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: ShiftRightUBy, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRLVQZ128rrkz, simde: avx512/srlv.h, neon: 7}
_mm256_mask_srlv_epi64: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: ShiftRightUBy, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRLVQZ256rrk}
_mm256_maskz_srlv_epi64: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: ShiftRightUBy, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRLVQZ256rrkz}
_mm512_mask_srlv_epi64: {type: m512i(m512i k8 m512i m512i), is: Lanewise, mask: Merge, op: ShiftRightUBy, element: 8, per: 8, needs: avx512f, code: VPSRLVQZrrk}
_mm512_maskz_srlv_epi64: {type: m512i(k8 m512i m512i), is: Lanewise, mask: Zero, op: ShiftRightUBy, element: 8, per: 8, needs: avx512f, code: VPSRLVQZrrkz}
_mm_mask_srav_epi16: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: ShiftRightSBy, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRAVWZ128rrk}
_mm_maskz_srav_epi16: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: ShiftRightSBy, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRAVWZ128rrkz}
_mm256_mask_srav_epi16: {type: m256i(m256i k16 m256i m256i), is: Lanewise, mask: Merge, op: ShiftRightSBy, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRAVWZ256rrk}
_mm256_maskz_srav_epi16: {type: m256i(k16 m256i m256i), is: Lanewise, mask: Zero, op: ShiftRightSBy, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRAVWZ256rrkz}
_mm512_mask_srav_epi16: {type: m512i(m512i k32 m512i m512i), is: Lanewise, mask: Merge, op: ShiftRightSBy, element: 2, per: 2, needs: avx512bw, code: VPSRAVWZrrk}
_mm512_maskz_srav_epi16: {type: m512i(k32 m512i m512i), is: Lanewise, mask: Zero, op: ShiftRightSBy, element: 2, per: 2, needs: avx512bw, code: VPSRAVWZrrkz}
_mm_mask_srav_epi32: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: ShiftRightSBy, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRAVDZ128rrk}
_mm_maskz_srav_epi32: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: ShiftRightSBy, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRAVDZ128rrkz}
_mm256_mask_srav_epi32: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: ShiftRightSBy, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRAVDZ256rrk}
_mm256_maskz_srav_epi32: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: ShiftRightSBy, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRAVDZ256rrkz}
_mm512_mask_srav_epi32: {type: m512i(m512i k16 m512i m512i), is: Lanewise, mask: Merge, op: ShiftRightSBy, element: 4, per: 4, needs: avx512f, code: VPSRAVDZrrk}
_mm512_maskz_srav_epi32: {type: m512i(k16 m512i m512i), is: Lanewise, mask: Zero, op: ShiftRightSBy, element: 4, per: 4, needs: avx512f, code: VPSRAVDZrrkz}
_mm_mask_srav_epi64: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: ShiftRightSBy, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRAVQZ128rrk}
_mm_maskz_srav_epi64: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: ShiftRightSBy, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRAVQZ128rrkz}
_mm256_mask_srav_epi64: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: ShiftRightSBy, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRAVQZ256rrk}
_mm256_maskz_srav_epi64: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: ShiftRightSBy, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRAVQZ256rrkz}
_mm512_mask_srav_epi64: {type: m512i(m512i k8 m512i m512i), is: Lanewise, mask: Merge, op: ShiftRightSBy, element: 8, per: 8, needs: avx512f, code: VPSRAVQZrrk}
_mm512_maskz_srav_epi64: {type: m512i(k8 m512i m512i), is: Lanewise, mask: Zero, op: ShiftRightSBy, element: 8, per: 8, needs: avx512f, code: VPSRAVQZrrkz}
_mm_mask_add_ps: {type: m128(m128 k8 m128 m128), is: Lanewise, mask: Merge, op: FAdd, element: 4, per: 4, needs: avx512f avx512vl, code: VADDPSZ128rrk}
_mm_maskz_add_ps: {type: m128(k8 m128 m128), is: Lanewise, mask: Zero, op: FAdd, element: 4, per: 4, needs: avx512f avx512vl, code: VADDPSZ128rrkz}
_mm256_mask_add_ps: {type: m256(m256 k8 m256 m256), is: Lanewise, mask: Merge, op: FAdd, element: 4, per: 4, needs: avx512f avx512vl, code: VADDPSZ256rrk}
_mm256_maskz_add_ps: {type: m256(k8 m256 m256), is: Lanewise, mask: Zero, op: FAdd, element: 4, per: 4, needs: avx512f avx512vl, code: VADDPSZ256rrkz}
_mm512_mask_add_ps: {type: m512(m512 k16 m512 m512), is: Lanewise, mask: Merge, op: FAdd, element: 4, per: 4, needs: avx512f, code: VADDPSZrrk, simde: avx512/add.h, neon: 8}
_mm512_maskz_add_ps: {type: m512(k16 m512 m512), is: Lanewise, mask: Zero, op: FAdd, element: 4, per: 4, needs: avx512f, code: VADDPSZrrkz, simde: avx512/add.h, neon: 11}
_mm_mask_add_pd: {type: m128d(m128d k8 m128d m128d), is: Lanewise, mask: Merge, op: FAdd, element: 8, per: 8, needs: avx512f avx512vl, code: VADDPDZ128rrk}
_mm_maskz_add_pd: {type: m128d(k8 m128d m128d), is: Lanewise, mask: Zero, op: FAdd, element: 8, per: 8, needs: avx512f avx512vl, code: VADDPDZ128rrkz}
_mm256_mask_add_pd: {type: m256d(m256d k8 m256d m256d), is: Lanewise, mask: Merge, op: FAdd, element: 8, per: 8, needs: avx512f avx512vl, code: VADDPDZ256rrk}
_mm256_maskz_add_pd: {type: m256d(k8 m256d m256d), is: Lanewise, mask: Zero, op: FAdd, element: 8, per: 8, needs: avx512f avx512vl, code: VADDPDZ256rrkz}
_mm512_mask_add_pd: {type: m512d(m512d k8 m512d m512d), is: Lanewise, mask: Merge, op: FAdd, element: 8, per: 8, needs: avx512f, code: VADDPDZrrk, simde: avx512/add.h, neon: 6}
_mm512_maskz_add_pd: {type: m512d(k8 m512d m512d), is: Lanewise, mask: Zero, op: FAdd, element: 8, per: 8, needs: avx512f, code: VADDPDZrrkz, simde: avx512/add.h, neon: 8}
_mm_mask_sub_ps: {type: m128(m128 k8 m128 m128), is: Lanewise, mask: Merge, op: FSub, element: 4, per: 4, needs: avx512f avx512vl, code: VSUBPSZ128rrk}
_mm_maskz_sub_ps: {type: m128(k8 m128 m128), is: Lanewise, mask: Zero, op: FSub, element: 4, per: 4, needs: avx512f avx512vl, code: VSUBPSZ128rrkz}
_mm256_mask_sub_ps: {type: m256(m256 k8 m256 m256), is: Lanewise, mask: Merge, op: FSub, element: 4, per: 4, needs: avx512f avx512vl, code: VSUBPSZ256rrk}
_mm256_maskz_sub_ps: {type: m256(k8 m256 m256), is: Lanewise, mask: Zero, op: FSub, element: 4, per: 4, needs: avx512f avx512vl, code: VSUBPSZ256rrkz}
_mm512_mask_sub_ps: {type: m512(m512 k16 m512 m512), is: Lanewise, mask: Merge, op: FSub, element: 4, per: 4, needs: avx512f, code: VSUBPSZrrk, simde: avx512/sub.h, neon: 9}
_mm512_maskz_sub_ps: {type: m512(k16 m512 m512), is: Lanewise, mask: Zero, op: FSub, element: 4, per: 4, needs: avx512f, code: VSUBPSZrrkz, simde: avx512/sub.h, neon: 10}
_mm_mask_sub_pd: {type: m128d(m128d k8 m128d m128d), is: Lanewise, mask: Merge, op: FSub, element: 8, per: 8, needs: avx512f avx512vl, code: VSUBPDZ128rrk}
_mm_maskz_sub_pd: {type: m128d(k8 m128d m128d), is: Lanewise, mask: Zero, op: FSub, element: 8, per: 8, needs: avx512f avx512vl, code: VSUBPDZ128rrkz}
_mm256_mask_sub_pd: {type: m256d(m256d k8 m256d m256d), is: Lanewise, mask: Merge, op: FSub, element: 8, per: 8, needs: avx512f avx512vl, code: VSUBPDZ256rrk}
_mm256_maskz_sub_pd: {type: m256d(k8 m256d m256d), is: Lanewise, mask: Zero, op: FSub, element: 8, per: 8, needs: avx512f avx512vl, code: VSUBPDZ256rrkz}
_mm512_mask_sub_pd: {type: m512d(m512d k8 m512d m512d), is: Lanewise, mask: Merge, op: FSub, element: 8, per: 8, needs: avx512f, code: VSUBPDZrrk, simde: avx512/sub.h, neon: 6}
_mm512_maskz_sub_pd: {type: m512d(k8 m512d m512d), is: Lanewise, mask: Zero, op: FSub, element: 8, per: 8, needs: avx512f, code: VSUBPDZrrkz, simde: avx512/sub.h, neon: 7}
_mm_mask_mul_ps: {type: m128(m128 k8 m128 m128), is: Lanewise, mask: Merge, op: FMul, element: 4, per: 4, needs: avx512f avx512vl, code: VMULPSZ128rrk}
_mm_maskz_mul_ps: {type: m128(k8 m128 m128), is: Lanewise, mask: Zero, op: FMul, element: 4, per: 4, needs: avx512f avx512vl, code: VMULPSZ128rrkz}
_mm256_mask_mul_ps: {type: m256(m256 k8 m256 m256), is: Lanewise, mask: Merge, op: FMul, element: 4, per: 4, needs: avx512f avx512vl, code: VMULPSZ256rrk}
_mm256_maskz_mul_ps: {type: m256(k8 m256 m256), is: Lanewise, mask: Zero, op: FMul, element: 4, per: 4, needs: avx512f avx512vl, code: VMULPSZ256rrkz}
_mm512_mask_mul_ps: {type: m512(m512 k16 m512 m512), is: Lanewise, mask: Merge, op: FMul, element: 4, per: 4, needs: avx512f, code: VMULPSZrrk, simde: avx512/mul.h, neon: 8}
_mm512_maskz_mul_ps: {type: m512(k16 m512 m512), is: Lanewise, mask: Zero, op: FMul, element: 4, per: 4, needs: avx512f, code: VMULPSZrrkz, simde: avx512/mul.h, neon: 10}
_mm_mask_mul_pd: {type: m128d(m128d k8 m128d m128d), is: Lanewise, mask: Merge, op: FMul, element: 8, per: 8, needs: avx512f avx512vl, code: VMULPDZ128rrk}
_mm_maskz_mul_pd: {type: m128d(k8 m128d m128d), is: Lanewise, mask: Zero, op: FMul, element: 8, per: 8, needs: avx512f avx512vl, code: VMULPDZ128rrkz}
_mm256_mask_mul_pd: {type: m256d(m256d k8 m256d m256d), is: Lanewise, mask: Merge, op: FMul, element: 8, per: 8, needs: avx512f avx512vl, code: VMULPDZ256rrk}
_mm256_maskz_mul_pd: {type: m256d(k8 m256d m256d), is: Lanewise, mask: Zero, op: FMul, element: 8, per: 8, needs: avx512f avx512vl, code: VMULPDZ256rrkz}
_mm512_mask_mul_pd: {type: m512d(m512d k8 m512d m512d), is: Lanewise, mask: Merge, op: FMul, element: 8, per: 8, needs: avx512f, code: VMULPDZrrk, simde: avx512/mul.h, neon: 6}
_mm512_maskz_mul_pd: {type: m512d(k8 m512d m512d), is: Lanewise, mask: Zero, op: FMul, element: 8, per: 8, needs: avx512f, code: VMULPDZrrkz, simde: avx512/mul.h, neon: 8}
_mm_mask_div_ps: {type: m128(m128 k8 m128 m128), is: Lanewise, mask: Merge, op: FDiv, element: 4, per: 4, needs: avx512f avx512vl, code: VDIVPSZ128rrk}
_mm_maskz_div_ps: {type: m128(k8 m128 m128), is: Lanewise, mask: Zero, op: FDiv, element: 4, per: 4, needs: avx512f avx512vl, code: VDIVPSZ128rrkz}
_mm256_mask_div_ps: {type: m256(m256 k8 m256 m256), is: Lanewise, mask: Merge, op: FDiv, element: 4, per: 4, needs: avx512f avx512vl, code: VDIVPSZ256rrk}
_mm256_maskz_div_ps: {type: m256(k8 m256 m256), is: Lanewise, mask: Zero, op: FDiv, element: 4, per: 4, needs: avx512f avx512vl, code: VDIVPSZ256rrkz}
_mm512_mask_div_ps: {type: m512(m512 k16 m512 m512), is: Lanewise, mask: Merge, op: FDiv, element: 4, per: 4, needs: avx512f, code: VDIVPSZrrk, simde: avx512/div.h, neon: 8}
_mm512_maskz_div_ps: {type: m512(k16 m512 m512), is: Lanewise, mask: Zero, op: FDiv, element: 4, per: 4, needs: avx512f, code: VDIVPSZrrkz, simde: avx512/div.h, neon: 10}
_mm_mask_div_pd: {type: m128d(m128d k8 m128d m128d), is: Lanewise, mask: Merge, op: FDiv, element: 8, per: 8, needs: avx512f avx512vl, code: VDIVPDZ128rrk}
_mm_maskz_div_pd: {type: m128d(k8 m128d m128d), is: Lanewise, mask: Zero, op: FDiv, element: 8, per: 8, needs: avx512f avx512vl, code: VDIVPDZ128rrkz}
_mm256_mask_div_pd: {type: m256d(m256d k8 m256d m256d), is: Lanewise, mask: Merge, op: FDiv, element: 8, per: 8, needs: avx512f avx512vl, code: VDIVPDZ256rrk}
_mm256_maskz_div_pd: {type: m256d(k8 m256d m256d), is: Lanewise, mask: Zero, op: FDiv, element: 8, per: 8, needs: avx512f avx512vl, code: VDIVPDZ256rrkz}
_mm512_mask_div_pd: {type: m512d(m512d k8 m512d m512d), is: Lanewise, mask: Merge, op: FDiv, element: 8, per: 8, needs: avx512f, code: VDIVPDZrrk, simde: avx512/div.h, neon: 5}
_mm512_maskz_div_pd: {type: m512d(k8 m512d m512d), is: Lanewise, mask: Zero, op: FDiv, element: 8, per: 8, needs: avx512f, code: VDIVPDZrrkz, simde: avx512/div.h, neon: 8}
_mm_mask_min_ps: {type: m128(m128 k8 m128 m128), is: Lanewise, mask: Merge, op: FMin, element: 4, per: 4, needs: avx512f avx512vl, code: VMINPSZ128rrk}
_mm_maskz_min_ps: {type: m128(k8 m128 m128), is: Lanewise, mask: Zero, op: FMin, element: 4, per: 4, needs: avx512f avx512vl, code: VMINPSZ128rrkz}
_mm256_mask_min_ps: {type: m256(m256 k8 m256 m256), is: Lanewise, mask: Merge, op: FMin, element: 4, per: 4, needs: avx512f avx512vl, code: VMINPSZ256rrk}
_mm256_maskz_min_ps: {type: m256(k8 m256 m256), is: Lanewise, mask: Zero, op: FMin, element: 4, per: 4, needs: avx512f avx512vl, code: VMINPSZ256rrkz}
_mm512_mask_min_ps: {type: m512(m512 k16 m512 m512), is: Lanewise, mask: Merge, op: FMin, element: 4, per: 4, needs: avx512f, code: VMINPSZrrk, simde: avx512/min.h, neon: 34}
_mm512_maskz_min_ps: {type: m512(k16 m512 m512), is: Lanewise, mask: Zero, op: FMin, element: 4, per: 4, needs: avx512f, code: VMINPSZrrkz, simde: avx512/min.h, neon: 35}
_mm_mask_min_pd: {type: m128d(m128d k8 m128d m128d), is: Lanewise, mask: Merge, op: FMin, element: 8, per: 8, needs: avx512f avx512vl, code: VMINPDZ128rrk}
_mm_maskz_min_pd: {type: m128d(k8 m128d m128d), is: Lanewise, mask: Zero, op: FMin, element: 8, per: 8, needs: avx512f avx512vl, code: VMINPDZ128rrkz}
_mm256_mask_min_pd: {type: m256d(m256d k8 m256d m256d), is: Lanewise, mask: Merge, op: FMin, element: 8, per: 8, needs: avx512f avx512vl, code: VMINPDZ256rrk}
_mm256_maskz_min_pd: {type: m256d(k8 m256d m256d), is: Lanewise, mask: Zero, op: FMin, element: 8, per: 8, needs: avx512f avx512vl, code: VMINPDZ256rrkz}
_mm512_mask_min_pd: {type: m512d(m512d k8 m512d m512d), is: Lanewise, mask: Merge, op: FMin, element: 8, per: 8, needs: avx512f, code: VMINPDZrrk, simde: avx512/min.h, neon: 10}
_mm512_maskz_min_pd: {type: m512d(k8 m512d m512d), is: Lanewise, mask: Zero, op: FMin, element: 8, per: 8, needs: avx512f, code: VMINPDZrrkz, simde: avx512/min.h, neon: 15}
_mm_mask_max_ps: {type: m128(m128 k8 m128 m128), is: Lanewise, mask: Merge, op: FMax, element: 4, per: 4, needs: avx512f avx512vl, code: VMAXPSZ128rrk}
_mm_maskz_max_ps: {type: m128(k8 m128 m128), is: Lanewise, mask: Zero, op: FMax, element: 4, per: 4, needs: avx512f avx512vl, code: VMAXPSZ128rrkz}
_mm256_mask_max_ps: {type: m256(m256 k8 m256 m256), is: Lanewise, mask: Merge, op: FMax, element: 4, per: 4, needs: avx512f avx512vl, code: VMAXPSZ256rrk}
_mm256_maskz_max_ps: {type: m256(k8 m256 m256), is: Lanewise, mask: Zero, op: FMax, element: 4, per: 4, needs: avx512f avx512vl, code: VMAXPSZ256rrkz}
_mm512_mask_max_ps: {type: m512(m512 k16 m512 m512), is: Lanewise, mask: Merge, op: FMax, element: 4, per: 4, needs: avx512f, code: VMAXPSZrrk, simde: avx512/max.h, neon: 33}
_mm512_maskz_max_ps: {type: m512(k16 m512 m512), is: Lanewise, mask: Zero, op: FMax, element: 4, per: 4, needs: avx512f, code: VMAXPSZrrkz, simde: avx512/max.h, neon: 29}
_mm_mask_max_pd: {type: m128d(m128d k8 m128d m128d), is: Lanewise, mask: Merge, op: FMax, element: 8, per: 8, needs: avx512f avx512vl, code: VMAXPDZ128rrk}
_mm_maskz_max_pd: {type: m128d(k8 m128d m128d), is: Lanewise, mask: Zero, op: FMax, element: 8, per: 8, needs: avx512f avx512vl, code: VMAXPDZ128rrkz}
_mm256_mask_max_pd: {type: m256d(m256d k8 m256d m256d), is: Lanewise, mask: Merge, op: FMax, element: 8, per: 8, needs: avx512f avx512vl, code: VMAXPDZ256rrk}
_mm256_maskz_max_pd: {type: m256d(k8 m256d m256d), is: Lanewise, mask: Zero, op: FMax, element: 8, per: 8, needs: avx512f avx512vl, code: VMAXPDZ256rrkz}
_mm512_mask_max_pd: {type: m512d(m512d k8 m512d m512d), is: Lanewise, mask: Merge, op: FMax, element: 8, per: 8, needs: avx512f, code: VMAXPDZrrk, simde: avx512/max.h, neon: 13}
_mm512_maskz_max_pd: {type: m512d(k8 m512d m512d), is: Lanewise, mask: Zero, op: FMax, element: 8, per: 8, needs: avx512f, code: VMAXPDZrrkz, simde: avx512/max.h, neon: 22}
_mm_mask_sqrt_ps: {type: m128(m128 k8 m128), is: Lanewise, mask: Merge, op: FSqrt, element: 4, per: 4, needs: avx512f avx512vl, code: VSQRTPSZ128rk}
_mm_maskz_sqrt_ps: {type: m128(k8 m128), is: Lanewise, mask: Zero, op: FSqrt, element: 4, per: 4, needs: avx512f avx512vl, code: VSQRTPSZ128rkz}
_mm256_mask_sqrt_ps: {type: m256(m256 k8 m256), is: Lanewise, mask: Merge, op: FSqrt, element: 4, per: 4, needs: avx512f avx512vl, code: VSQRTPSZ256rk}
_mm256_maskz_sqrt_ps: {type: m256(k8 m256), is: Lanewise, mask: Zero, op: FSqrt, element: 4, per: 4, needs: avx512f avx512vl, code: VSQRTPSZ256rkz}
_mm512_mask_sqrt_ps: {type: m512(m512 k16 m512), is: Lanewise, mask: Merge, op: FSqrt, element: 4, per: 4, needs: avx512f, code: VSQRTPSZrk, simde: avx512/sqrt.h, neon: 15}
_mm512_maskz_sqrt_ps: {type: m512(k16 m512), is: Lanewise, mask: Zero, op: FSqrt, element: 4, per: 4, needs: avx512f, code: VSQRTPSZrkz}
_mm_mask_sqrt_pd: {type: m128d(m128d k8 m128d), is: Lanewise, mask: Merge, op: FSqrt, element: 8, per: 8, needs: avx512f avx512vl, code: VSQRTPDZ128rk}
_mm_maskz_sqrt_pd: {type: m128d(k8 m128d), is: Lanewise, mask: Zero, op: FSqrt, element: 8, per: 8, needs: avx512f avx512vl, code: VSQRTPDZ128rkz}
_mm256_mask_sqrt_pd: {type: m256d(m256d k8 m256d), is: Lanewise, mask: Merge, op: FSqrt, element: 8, per: 8, needs: avx512f avx512vl, code: VSQRTPDZ256rk}
_mm256_maskz_sqrt_pd: {type: m256d(k8 m256d), is: Lanewise, mask: Zero, op: FSqrt, element: 8, per: 8, needs: avx512f avx512vl, code: VSQRTPDZ256rkz}
_mm512_mask_sqrt_pd: {type: m512d(m512d k8 m512d), is: Lanewise, mask: Merge, op: FSqrt, element: 8, per: 8, needs: avx512f, code: VSQRTPDZrk, simde: avx512/sqrt.h, neon: 7}
_mm512_maskz_sqrt_pd: {type: m512d(k8 m512d), is: Lanewise, mask: Zero, op: FSqrt, element: 8, per: 8, needs: avx512f, code: VSQRTPDZrkz}
