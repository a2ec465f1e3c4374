# Shifts and rotates of each element.
_mm_slli_epi16: {type: m128i(m128i imm), is: Lanewise, op: ShiftLeft, element: 2, needs: sse2, code: PSLLWri, simde: sse2.h, neon: 1}
_mm_mask_slli_epi16: {type: m128i(m128i k8 m128i imm), is: Lanewise, mask: Merge, op: ShiftLeft, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSLLWZ128rik}
_mm_maskz_slli_epi16: {type: m128i(k8 m128i imm), is: Lanewise, mask: Zero, op: ShiftLeft, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSLLWZ128rikz}
_mm_sllv_epi16: {type: m128i(m128i m128i), is: Lanewise, op: ShiftLeftBy, element: 2, needs: avx512bw avx512vl, code: VPSLLVWZ128rr, call: avx512.psllv.w.128}
_mm_srli_epi16: {type: m128i(m128i imm), is: Lanewise, op: ShiftRightU, element: 2, needs: sse2, code: PSRLWri, simde: sse2.h, neon: 1}
_mm_mask_srli_epi16: {type: m128i(m128i k8 m128i imm), is: Lanewise, mask: Merge, op: ShiftRightU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRLWZ128rik}
_mm_maskz_srli_epi16: {type: m128i(k8 m128i imm), is: Lanewise, mask: Zero, op: ShiftRightU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRLWZ128rikz}
_mm_srlv_epi16: {type: m128i(m128i m128i), is: Lanewise, op: ShiftRightUBy, element: 2, needs: avx512bw avx512vl, code: VPSRLVWZ128rr, call: avx512.psrlv.w.128, simde: avx512/srlv.h, neon: 5}
_mm_srai_epi16: {type: m128i(m128i imm), is: Lanewise, op: ShiftRightS, element: 2, needs: sse2, code: PSRAWri, simde: sse2.h, neon: 1}
_mm_mask_srai_epi16: {type: m128i(m128i k8 m128i imm), is: Lanewise, mask: Merge, op: ShiftRightS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRAWZ128rik}
_mm_maskz_srai_epi16: {type: m128i(k8 m128i imm), is: Lanewise, mask: Zero, op: ShiftRightS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRAWZ128rikz}
_mm_srav_epi16: {type: m128i(m128i m128i), is: Lanewise, op: ShiftRightSBy, element: 2, needs: avx512bw avx512vl, code: VPSRAVWZ128rr, call: avx512.psrav.w.128}
_mm_slli_epi32: {type: m128i(m128i imm), is: Lanewise, op: ShiftLeft, element: 4, needs: sse2, code: PSLLDri, simde: sse2.h, neon: 1}
_mm_mask_slli_epi32: {type: m128i(m128i k8 m128i imm), is: Lanewise, mask: Merge, op: ShiftLeft, element: 4, per: 4, needs: avx512f avx512vl, code: VPSLLDZ128rik}
_mm_maskz_slli_epi32: {type: m128i(k8 m128i imm), is: Lanewise, mask: Zero, op: ShiftLeft, element: 4, per: 4, needs: avx512f avx512vl, code: VPSLLDZ128rikz}
_mm_sllv_epi32: {type: m128i(m128i m128i), is: Lanewise, op: ShiftLeftBy, element: 4, needs: avx2, code: VPSLLVDrr, call: avx2.psllv.d, simde: avx2.h, neon: 4}
_mm_srli_epi32: {type: m128i(m128i imm), is: Lanewise, op: ShiftRightU, element: 4, needs: sse2, code: PSRLDri, simde: sse2.h, neon: 1}
_mm_mask_srli_epi32: {type: m128i(m128i k8 m128i imm), is: Lanewise, mask: Merge, op: ShiftRightU, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRLDZ128rik}
_mm_maskz_srli_epi32: {type: m128i(k8 m128i imm), is: Lanewise, mask: Zero, op: ShiftRightU, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRLDZ128rikz}
_mm_srlv_epi32: {type: m128i(m128i m128i), is: Lanewise, op: ShiftRightUBy, element: 4, needs: avx2, code: VPSRLVDrr, call: avx2.psrlv.d, simde: avx2.h, neon: 5}
_mm_srai_epi32: {type: m128i(m128i imm), is: Lanewise, op: ShiftRightS, element: 4, needs: sse2, code: PSRADri, simde: sse2.h, neon: 1}
_mm_mask_srai_epi32: {type: m128i(m128i k8 m128i imm), is: Lanewise, mask: Merge, op: ShiftRightS, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRADZ128rik}
_mm_maskz_srai_epi32: {type: m128i(k8 m128i imm), is: Lanewise, mask: Zero, op: ShiftRightS, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRADZ128rikz}
_mm_srav_epi32: {type: m128i(m128i m128i), is: Lanewise, op: ShiftRightSBy, element: 4, needs: avx2, code: VPSRAVDrr, call: avx2.psrav.d, simde: avx2.h, neon: 4}
_mm_ror_epi32: {type: m128i(m128i imm), is: Lanewise, op: RotateRight, element: 4, needs: avx512f avx512vl, code: VPRORDZ128ri, simde: avx512/ror.h, neon: 2}
_mm_mask_ror_epi32: {type: m128i(m128i k8 m128i imm), is: Lanewise, mask: Merge, op: RotateRight, element: 4, per: 4, needs: avx512f avx512vl, code: VPRORDZ128rik, simde: avx512/ror.h, neon: 3}
_mm_maskz_ror_epi32: {type: m128i(k8 m128i imm), is: Lanewise, mask: Zero, op: RotateRight, element: 4, per: 4, needs: avx512f avx512vl, code: VPRORDZ128rikz, simde: avx512/ror.h, neon: 5}
_mm_rorv_epi32: {type: m128i(m128i m128i), is: Lanewise, op: RotateRightBy, element: 4, needs: avx512f avx512vl, code: VPRORVDZ128rr, simde: avx512/rorv.h, neon: 10}
_mm_rol_epi32: {type: m128i(m128i imm), is: Lanewise, op: RotateLeft, element: 4, needs: avx512f avx512vl, code: VPROLDZ128ri, simde: avx512/rol.h, neon: 2}
_mm_mask_rol_epi32: {type: m128i(m128i k8 m128i imm), is: Lanewise, mask: Merge, op: RotateLeft, element: 4, per: 4, needs: avx512f avx512vl, code: VPROLDZ128rik, simde: avx512/rol.h, neon: 3}
_mm_maskz_rol_epi32: {type: m128i(k8 m128i imm), is: Lanewise, mask: Zero, op: RotateLeft, element: 4, per: 4, needs: avx512f avx512vl, code: VPROLDZ128rikz, simde: avx512/rol.h, neon: 4}
_mm_rolv_epi32: {type: m128i(m128i m128i), is: Lanewise, op: RotateLeftBy, element: 4, needs: avx512f avx512vl, code: VPROLVDZ128rr, simde: avx512/rolv.h, neon: 9}
_mm_slli_epi64: {type: m128i(m128i imm), is: Lanewise, op: ShiftLeft, element: 8, needs: sse2, code: PSLLQri, simde: sse2.h, neon: 1}
_mm_mask_slli_epi64: {type: m128i(m128i k8 m128i imm), is: Lanewise, mask: Merge, op: ShiftLeft, element: 8, per: 8, needs: avx512f avx512vl, code: VPSLLQZ128rik}
_mm_maskz_slli_epi64: {type: m128i(k8 m128i imm), is: Lanewise, mask: Zero, op: ShiftLeft, element: 8, per: 8, needs: avx512f avx512vl, code: VPSLLQZ128rikz}
_mm_sllv_epi64: {type: m128i(m128i m128i), is: Lanewise, op: ShiftLeftBy, element: 8, needs: avx2, code: VPSLLVQrr, call: avx2.psllv.q, simde: avx2.h, neon: 5}
_mm_srli_epi64: {type: m128i(m128i imm), is: Lanewise, op: ShiftRightU, element: 8, needs: sse2, code: PSRLQri, simde: sse2.h, neon: 1}
_mm_mask_srli_epi64: {type: m128i(m128i k8 m128i imm), is: Lanewise, mask: Merge, op: ShiftRightU, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRLQZ128rik}
_mm_maskz_srli_epi64: {type: m128i(k8 m128i imm), is: Lanewise, mask: Zero, op: ShiftRightU, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRLQZ128rikz}
_mm_srlv_epi64: {type: m128i(m128i m128i), is: Lanewise, op: ShiftRightUBy, element: 8, needs: avx2, code: VPSRLVQrr, call: avx2.psrlv.q, simde: avx2.h, neon: 6}
_mm_srai_epi64: {type: m128i(m128i imm), is: Lanewise, op: ShiftRightS, element: 8, needs: avx512f avx512vl, code: VPSRAQZ128ri}
_mm_mask_srai_epi64: {type: m128i(m128i k8 m128i imm), is: Lanewise, mask: Merge, op: ShiftRightS, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRAQZ128rik}
_mm_maskz_srai_epi64: {type: m128i(k8 m128i imm), is: Lanewise, mask: Zero, op: ShiftRightS, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRAQZ128rikz}
_mm_srav_epi64: {type: m128i(m128i m128i), is: Lanewise, op: ShiftRightSBy, element: 8, needs: avx512f avx512vl, code: VPSRAVQZ128rr, call: avx512.psrav.q.128}
_mm_ror_epi64: {type: m128i(m128i imm), is: Lanewise, op: RotateRight, element: 8, needs: avx512f avx512vl, code: VPRORQZ128ri, simde: avx512/ror.h, neon: 2}
_mm_mask_ror_epi64: {type: m128i(m128i k8 m128i imm), is: Lanewise, mask: Merge, op: RotateRight, element: 8, per: 8, needs: avx512f avx512vl, code: VPRORQZ128rik, simde: avx512/ror.h, neon: 3}
_mm_maskz_ror_epi64: {type: m128i(k8 m128i imm), is: Lanewise, mask: Zero, op: RotateRight, element: 8, per: 8, needs: avx512f avx512vl, code: VPRORQZ128rikz, simde: avx512/ror.h, neon: 2}
_mm_rorv_epi64: {type: m128i(m128i m128i), is: Lanewise, op: RotateRightBy, element: 8, needs: avx512f avx512vl, code: VPRORVQZ128rr, simde: avx512/rorv.h, neon: 12}
_mm_rol_epi64: {type: m128i(m128i imm), is: Lanewise, op: RotateLeft, element: 8, needs: avx512f avx512vl, code: VPROLQZ128ri, simde: avx512/rol.h, neon: 2}
_mm_mask_rol_epi64: {type: m128i(m128i k8 m128i imm), is: Lanewise, mask: Merge, op: RotateLeft, element: 8, per: 8, needs: avx512f avx512vl, code: VPROLQZ128rik, simde: avx512/rol.h, neon: 3}
_mm_maskz_rol_epi64: {type: m128i(k8 m128i imm), is: Lanewise, mask: Zero, op: RotateLeft, element: 8, per: 8, needs: avx512f avx512vl, code: VPROLQZ128rikz, simde: avx512/rol.h, neon: 3}
_mm_rolv_epi64: {type: m128i(m128i m128i), is: Lanewise, op: RotateLeftBy, element: 8, needs: avx512f avx512vl, code: VPROLVQZ128rr, simde: avx512/rolv.h, neon: 11}
_mm256_slli_epi16: {type: m256i(m256i imm), is: Lanewise, op: ShiftLeft, element: 2, needs: avx2, code: VPSLLWYri, simde: avx2.h, neon: 2}
_mm256_mask_slli_epi16: {type: m256i(m256i k16 m256i imm), is: Lanewise, mask: Merge, op: ShiftLeft, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSLLWZ256rik}
_mm256_maskz_slli_epi16: {type: m256i(k16 m256i imm), is: Lanewise, mask: Zero, op: ShiftLeft, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSLLWZ256rikz}
_mm256_sllv_epi16: {type: m256i(m256i m256i), is: Lanewise, op: ShiftLeftBy, element: 2, needs: avx512bw avx512vl, code: VPSLLVWZ256rr, call: avx512.psllv.w.256}
_mm256_srli_epi16: {type: m256i(m256i imm), is: Lanewise, op: ShiftRightU, element: 2, needs: avx2, code: VPSRLWYri, simde: avx2.h, neon: 2}
_mm256_mask_srli_epi16: {type: m256i(m256i k16 m256i imm), is: Lanewise, mask: Merge, op: ShiftRightU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRLWZ256rik}
_mm256_maskz_srli_epi16: {type: m256i(k16 m256i imm), is: Lanewise, mask: Zero, op: ShiftRightU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRLWZ256rikz}
_mm256_srlv_epi16: {type: m256i(m256i m256i), is: Lanewise, op: ShiftRightUBy, element: 2, needs: avx512bw avx512vl, code: VPSRLVWZ256rr, call: avx512.psrlv.w.256, simde: avx512/srlv.h, neon: 9}
_mm256_srai_epi16: {type: m256i(m256i imm), is: Lanewise, op: ShiftRightS, element: 2, needs: avx2, code: VPSRAWYri, simde: avx2.h, neon: 2}
_mm256_mask_srai_epi16: {type: m256i(m256i k16 m256i imm), is: Lanewise, mask: Merge, op: ShiftRightS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRAWZ256rik}
_mm256_maskz_srai_epi16: {type: m256i(k16 m256i imm), is: Lanewise, mask: Zero, op: ShiftRightS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRAWZ256rikz}
_mm256_srav_epi16: {type: m256i(m256i m256i), is: Lanewise, op: ShiftRightSBy, element: 2, needs: avx512bw avx512vl, code: VPSRAVWZ256rr, call: avx512.psrav.w.256}
_mm256_slli_epi32: {type: m256i(m256i imm), is: Lanewise, op: ShiftLeft, element: 4, needs: avx2, code: VPSLLDYri, simde: avx2.h, neon: 2}
_mm256_mask_slli_epi32: {type: m256i(m256i k8 m256i imm), is: Lanewise, mask: Merge, op: ShiftLeft, element: 4, per: 4, needs: avx512f avx512vl, code: VPSLLDZ256rik}
_mm256_maskz_slli_epi32: {type: m256i(k8 m256i imm), is: Lanewise, mask: Zero, op: ShiftLeft, element: 4, per: 4, needs: avx512f avx512vl, code: VPSLLDZ256rikz}
_mm256_sllv_epi32: {type: m256i(m256i m256i), is: Lanewise, op: ShiftLeftBy, element: 4, needs: avx2, code: VPSLLVDYrr, call: avx2.psllv.d.256, simde: avx2.h, neon: 7}
_mm256_srli_epi32: {type: m256i(m256i imm), is: Lanewise, op: ShiftRightU, element: 4, needs: avx2, code: VPSRLDYri, simde: avx2.h, neon: 2}
_mm256_mask_srli_epi32: {type: m256i(m256i k8 m256i imm), is: Lanewise, mask: Merge, op: ShiftRightU, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRLDZ256rik}
_mm256_maskz_srli_epi32: {type: m256i(k8 m256i imm), is: Lanewise, mask: Zero, op: ShiftRightU, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRLDZ256rikz}
_mm256_srlv_epi32: {type: m256i(m256i m256i), is: Lanewise, op: ShiftRightUBy, element: 4, needs: avx2, code: VPSRLVDYrr, call: avx2.psrlv.d.256, simde: avx2.h, neon: 9}
_mm256_srai_epi32: {type: m256i(m256i imm), is: Lanewise, op: ShiftRightS, element: 4, needs: avx2, code: VPSRADYri, simde: avx2.h, neon: 2}
_mm256_mask_srai_epi32: {type: m256i(m256i k8 m256i imm), is: Lanewise, mask: Merge, op: ShiftRightS, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRADZ256rik}
_mm256_maskz_srai_epi32: {type: m256i(k8 m256i imm), is: Lanewise, mask: Zero, op: ShiftRightS, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRADZ256rikz}
_mm256_srav_epi32: {type: m256i(m256i m256i), is: Lanewise, op: ShiftRightSBy, element: 4, needs: avx2, code: VPSRAVDYrr, call: avx2.psrav.d.256, simde: avx2.h, neon: 7}
_mm256_ror_epi32: {type: m256i(m256i imm), is: Lanewise, op: RotateRight, element: 4, needs: avx512f avx512vl, code: VPRORDZ256ri, simde: avx512/ror.h, neon: 4}
_mm256_mask_ror_epi32: {type: m256i(m256i k8 m256i imm), is: Lanewise, mask: Merge, op: RotateRight, element: 4, per: 4, needs: avx512f avx512vl, code: VPRORDZ256rik, simde: avx512/ror.h, neon: 6}
_mm256_maskz_ror_epi32: {type: m256i(k8 m256i imm), is: Lanewise, mask: Zero, op: RotateRight, element: 4, per: 4, needs: avx512f avx512vl, code: VPRORDZ256rikz, simde: avx512/ror.h, neon: 8}
_mm256_rorv_epi32: {type: m256i(m256i m256i), is: Lanewise, op: RotateRightBy, element: 4, needs: avx512f avx512vl, code: VPRORVDZ256rr, simde: avx512/rorv.h, neon: 18}
_mm256_rol_epi32: {type: m256i(m256i imm), is: Lanewise, op: RotateLeft, element: 4, needs: avx512f avx512vl, code: VPROLDZ256ri, simde: avx512/rol.h, neon: 4}
_mm256_mask_rol_epi32: {type: m256i(m256i k8 m256i imm), is: Lanewise, mask: Merge, op: RotateLeft, element: 4, per: 4, needs: avx512f avx512vl, code: VPROLDZ256rik, simde: avx512/rol.h, neon: 4}
_mm256_maskz_rol_epi32: {type: m256i(k8 m256i imm), is: Lanewise, mask: Zero, op: RotateLeft, element: 4, per: 4, needs: avx512f avx512vl, code: VPROLDZ256rikz, simde: avx512/rol.h, neon: 7}
_mm256_rolv_epi32: {type: m256i(m256i m256i), is: Lanewise, op: RotateLeftBy, element: 4, needs: avx512f avx512vl, code: VPROLVDZ256rr, simde: avx512/rolv.h, neon: 16}
_mm256_slli_epi64: {type: m256i(m256i imm), is: Lanewise, op: ShiftLeft, element: 8, needs: avx2, code: VPSLLQYri, simde: avx2.h, neon: 2}
_mm256_mask_slli_epi64: {type: m256i(m256i k8 m256i imm), is: Lanewise, mask: Merge, op: ShiftLeft, element: 8, per: 8, needs: avx512f avx512vl, code: VPSLLQZ256rik}
_mm256_maskz_slli_epi64: {type: m256i(k8 m256i imm), is: Lanewise, mask: Zero, op: ShiftLeft, element: 8, per: 8, needs: avx512f avx512vl, code: VPSLLQZ256rikz}
_mm256_sllv_epi64: {type: m256i(m256i m256i), is: Lanewise, op: ShiftLeftBy, element: 8, needs: avx2, code: VPSLLVQYrr, call: avx2.psllv.q.256, simde: avx2.h, neon: 8}
_mm256_srli_epi64: {type: m256i(m256i imm), is: Lanewise, op: ShiftRightU, element: 8, needs: avx2, code: VPSRLQYri, simde: avx2.h, neon: 2}
_mm256_mask_srli_epi64: {type: m256i(m256i k8 m256i imm), is: Lanewise, mask: Merge, op: ShiftRightU, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRLQZ256rik}
_mm256_maskz_srli_epi64: {type: m256i(k8 m256i imm), is: Lanewise, mask: Zero, op: ShiftRightU, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRLQZ256rikz}
_mm256_srlv_epi64: {type: m256i(m256i m256i), is: Lanewise, op: ShiftRightUBy, element: 8, needs: avx2, code: VPSRLVQYrr, call: avx2.psrlv.q.256, simde: avx2.h, neon: 10}
_mm256_srai_epi64: {type: m256i(m256i imm), is: Lanewise, op: ShiftRightS, element: 8, needs: avx512f avx512vl, code: VPSRAQZ256ri}
_mm256_mask_srai_epi64: {type: m256i(m256i k8 m256i imm), is: Lanewise, mask: Merge, op: ShiftRightS, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRAQZ256rik}
_mm256_maskz_srai_epi64: {type: m256i(k8 m256i imm), is: Lanewise, mask: Zero, op: ShiftRightS, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRAQZ256rikz}
_mm256_srav_epi64: {type: m256i(m256i m256i), is: Lanewise, op: ShiftRightSBy, element: 8, needs: avx512f avx512vl, code: VPSRAVQZ256rr, call: avx512.psrav.q.256}
_mm256_ror_epi64: {type: m256i(m256i imm), is: Lanewise, op: RotateRight, element: 8, needs: avx512f avx512vl, code: VPRORQZ256ri, simde: avx512/ror.h, neon: 4}
_mm256_mask_ror_epi64: {type: m256i(m256i k8 m256i imm), is: Lanewise, mask: Merge, op: RotateRight, element: 8, per: 8, needs: avx512f avx512vl, code: VPRORQZ256rik, simde: avx512/ror.h, neon: 5}
_mm256_maskz_ror_epi64: {type: m256i(k8 m256i imm), is: Lanewise, mask: Zero, op: RotateRight, element: 8, per: 8, needs: avx512f avx512vl, code: VPRORQZ256rikz, simde: avx512/ror.h, neon: 8}
_mm256_rorv_epi64: {type: m256i(m256i m256i), is: Lanewise, op: RotateRightBy, element: 8, needs: avx512f avx512vl, code: VPRORVQZ256rr, simde: avx512/rorv.h, neon: 20}
_mm256_rol_epi64: {type: m256i(m256i imm), is: Lanewise, op: RotateLeft, element: 8, needs: avx512f avx512vl, code: VPROLQZ256ri, simde: avx512/rol.h, neon: 4}
_mm256_mask_rol_epi64: {type: m256i(m256i k8 m256i imm), is: Lanewise, mask: Merge, op: RotateLeft, element: 8, per: 8, needs: avx512f avx512vl, code: VPROLQZ256rik, simde: avx512/rol.h, neon: 3}
_mm256_maskz_rol_epi64: {type: m256i(k8 m256i imm), is: Lanewise, mask: Zero, op: RotateLeft, element: 8, per: 8, needs: avx512f avx512vl, code: VPROLQZ256rikz, simde: avx512/rol.h, neon: 4}
_mm256_rolv_epi64: {type: m256i(m256i m256i), is: Lanewise, op: RotateLeftBy, element: 8, needs: avx512f avx512vl, code: VPROLVQZ256rr, simde: avx512/rolv.h, neon: 18}
_mm512_slli_epi16: {type: m512i(m512i imm), is: Lanewise, op: ShiftLeft, element: 2, needs: avx512bw, code: VPSLLWZri, simde: avx512/slli.h, neon: 4}
_mm512_mask_slli_epi16: {type: m512i(m512i k32 m512i imm), is: Lanewise, mask: Merge, op: ShiftLeft, element: 2, per: 2, needs: avx512bw, code: VPSLLWZrik}
_mm512_maskz_slli_epi16: {type: m512i(k32 m512i imm), is: Lanewise, mask: Zero, op: ShiftLeft, element: 2, per: 2, needs: avx512bw, code: VPSLLWZrikz}
_mm512_sllv_epi16: {type: m512i(m512i m512i), is: Lanewise, op: ShiftLeftBy, element: 2, needs: avx512bw, code: VPSLLVWZrr, call: avx512.psllv.w.512, simde: avx512/sllv.h, neon: 13}
_mm512_srli_epi16: {type: m512i(m512i imm), is: Lanewise, op: ShiftRightU, element: 2, needs: avx512bw, code: VPSRLWZri, simde: avx512/srli.h, neon: 4}
_mm512_mask_srli_epi16: {type: m512i(m512i k32 m512i imm), is: Lanewise, mask: Merge, op: ShiftRightU, element: 2, per: 2, needs: avx512bw, code: VPSRLWZrik}
_mm512_maskz_srli_epi16: {type: m512i(k32 m512i imm), is: Lanewise, mask: Zero, op: ShiftRightU, element: 2, per: 2, needs: avx512bw, code: VPSRLWZrikz}
_mm512_srlv_epi16: {type: m512i(m512i m512i), is: Lanewise, op: ShiftRightUBy, element: 2, needs: avx512bw, code: VPSRLVWZrr, call: avx512.psrlv.w.512, simde: avx512/srlv.h, neon: 17}
_mm512_srai_epi16: {type: m512i(m512i imm), is: Lanewise, op: ShiftRightS, element: 2, needs: avx512bw, code: VPSRAWZri, simde: avx512/srai.h, neon: 4}
_mm512_mask_srai_epi16: {type: m512i(m512i k32 m512i imm), is: Lanewise, mask: Merge, op: ShiftRightS, element: 2, per: 2, needs: avx512bw, code: VPSRAWZrik}
_mm512_maskz_srai_epi16: {type: m512i(k32 m512i imm), is: Lanewise, mask: Zero, op: ShiftRightS, element: 2, per: 2, needs: avx512bw, code: VPSRAWZrikz}
_mm512_srav_epi16: {type: m512i(m512i m512i), is: Lanewise, op: ShiftRightSBy, element: 2, needs: avx512bw, code: VPSRAVWZrr, call: avx512.psrav.w.512, simde: avx512/srav.h, neon: 43}
_mm512_slli_epi32: {type: m512i(m512i imm), is: Lanewise, op: ShiftLeft, element: 4, needs: avx512f, code: VPSLLDZri, simde: avx512/slli.h, neon: 4}
_mm512_mask_slli_epi32: {type: m512i(m512i k16 m512i imm), is: Lanewise, mask: Merge, op: ShiftLeft, element: 4, per: 4, needs: avx512f, code: VPSLLDZrik}
_mm512_maskz_slli_epi32: {type: m512i(k16 m512i imm), is: Lanewise, mask: Zero, op: ShiftLeft, element: 4, per: 4, needs: avx512f, code: VPSLLDZrikz}
_mm512_sllv_epi32: {type: m512i(m512i m512i), is: Lanewise, op: ShiftLeftBy, element: 4, needs: avx512f, code: VPSLLVDZrr, call: avx512.psllv.d.512, simde: avx512/sllv.h, neon: 13}
_mm512_srli_epi32: {type: m512i(m512i imm), is: Lanewise, op: ShiftRightU, element: 4, needs: avx512f, code: VPSRLDZri, simde: avx512/srli.h, neon: 4}
_mm512_mask_srli_epi32: {type: m512i(m512i k16 m512i imm), is: Lanewise, mask: Merge, op: ShiftRightU, element: 4, per: 4, needs: avx512f, code: VPSRLDZrik}
_mm512_maskz_srli_epi32: {type: m512i(k16 m512i imm), is: Lanewise, mask: Zero, op: ShiftRightU, element: 4, per: 4, needs: avx512f, code: VPSRLDZrikz}
_mm512_srlv_epi32: {type: m512i(m512i m512i), is: Lanewise, op: ShiftRightUBy, element: 4, needs: avx512f, code: VPSRLVDZrr, call: avx512.psrlv.d.512, simde: avx512/srlv.h, neon: 17}
_mm512_srai_epi32: {type: m512i(m512i imm), is: Lanewise, op: ShiftRightS, element: 4, needs: avx512f, code: VPSRADZri}
_mm512_mask_srai_epi32: {type: m512i(m512i k16 m512i imm), is: Lanewise, mask: Merge, op: ShiftRightS, element: 4, per: 4, needs: avx512f, code: VPSRADZrik}
_mm512_maskz_srai_epi32: {type: m512i(k16 m512i imm), is: Lanewise, mask: Zero, op: ShiftRightS, element: 4, per: 4, needs: avx512f, code: VPSRADZrikz}
_mm512_srav_epi32: {type: m512i(m512i m512i), is: Lanewise, op: ShiftRightSBy, element: 4, needs: avx512f, code: VPSRAVDZrr, call: avx512.psrav.d.512}
_mm512_ror_epi32: {type: m512i(m512i imm), is: Lanewise, op: RotateRight, element: 4, needs: avx512f, code: VPRORDZri, simde: avx512/ror.h, neon: 8}
_mm512_mask_ror_epi32: {type: m512i(m512i k16 m512i imm), is: Lanewise, mask: Merge, op: RotateRight, element: 4, per: 4, needs: avx512f, code: VPRORDZrik, simde: avx512/ror.h, neon: 13}
_mm512_maskz_ror_epi32: {type: m512i(k16 m512i imm), is: Lanewise, mask: Zero, op: RotateRight, element: 4, per: 4, needs: avx512f, code: VPRORDZrikz, simde: avx512/ror.h, neon: 16}
_mm512_rorv_epi32: {type: m512i(m512i m512i), is: Lanewise, op: RotateRightBy, element: 4, needs: avx512f, code: VPRORVDZrr, simde: avx512/rorv.h, neon: 34}
_mm512_rol_epi32: {type: m512i(m512i imm), is: Lanewise, op: RotateLeft, element: 4, needs: avx512f, code: VPROLDZri, simde: avx512/rol.h, neon: 8}
_mm512_mask_rol_epi32: {type: m512i(m512i k16 m512i imm), is: Lanewise, mask: Merge, op: RotateLeft, element: 4, per: 4, needs: avx512f, code: VPROLDZrik, simde: avx512/rol.h, neon: 14}
_mm512_maskz_rol_epi32: {type: m512i(k16 m512i imm), is: Lanewise, mask: Zero, op: RotateLeft, element: 4, per: 4, needs: avx512f, code: VPROLDZrikz, simde: avx512/rol.h, neon: 16}
_mm512_rolv_epi32: {type: m512i(m512i m512i), is: Lanewise, op: RotateLeftBy, element: 4, needs: avx512f, code: VPROLVDZrr, simde: avx512/rolv.h, neon: 30}
_mm512_slli_epi64: {type: m512i(m512i imm), is: Lanewise, op: ShiftLeft, element: 8, needs: avx512f, code: VPSLLQZri, simde: avx512/slli.h, neon: 4}
_mm512_mask_slli_epi64: {type: m512i(m512i k8 m512i imm), is: Lanewise, mask: Merge, op: ShiftLeft, element: 8, per: 8, needs: avx512f, code: VPSLLQZrik}
_mm512_maskz_slli_epi64: {type: m512i(k8 m512i imm), is: Lanewise, mask: Zero, op: ShiftLeft, element: 8, per: 8, needs: avx512f, code: VPSLLQZrikz}
_mm512_sllv_epi64: {type: m512i(m512i m512i), is: Lanewise, op: ShiftLeftBy, element: 8, needs: avx512f, code: VPSLLVQZrr, call: avx512.psllv.q.512, simde: avx512/sllv.h, neon: 14}
_mm512_srli_epi64: {type: m512i(m512i imm), is: Lanewise, op: ShiftRightU, element: 8, needs: avx512f, code: VPSRLQZri, simde: avx512/srli.h, neon: 4}
_mm512_mask_srli_epi64: {type: m512i(m512i k8 m512i imm), is: Lanewise, mask: Merge, op: ShiftRightU, element: 8, per: 8, needs: avx512f, code: VPSRLQZrik}
_mm512_maskz_srli_epi64: {type: m512i(k8 m512i imm), is: Lanewise, mask: Zero, op: ShiftRightU, element: 8, per: 8, needs: avx512f, code: VPSRLQZrikz}
_mm512_srlv_epi64: {type: m512i(m512i m512i), is: Lanewise, op: ShiftRightUBy, element: 8, needs: avx512f, code: VPSRLVQZrr, call: avx512.psrlv.q.512, simde: avx512/srlv.h, neon: 18}
_mm512_srai_epi64: {type: m512i(m512i imm), is: Lanewise, op: ShiftRightS, element: 8, needs: avx512f, code: VPSRAQZri}
_mm512_mask_srai_epi64: {type: m512i(m512i k8 m512i imm), is: Lanewise, mask: Merge, op: ShiftRightS, element: 8, per: 8, needs: avx512f, code: VPSRAQZrik}
_mm512_maskz_srai_epi64: {type: m512i(k8 m512i imm), is: Lanewise, mask: Zero, op: ShiftRightS, element: 8, per: 8, needs: avx512f, code: VPSRAQZrikz}
_mm512_srav_epi64: {type: m512i(m512i m512i), is: Lanewise, op: ShiftRightSBy, element: 8, needs: avx512f, code: VPSRAVQZrr, call: avx512.psrav.q.512}
_mm512_ror_epi64: {type: m512i(m512i imm), is: Lanewise, op: RotateRight, element: 8, needs: avx512f, code: VPRORQZri, simde: avx512/ror.h, neon: 8}
_mm512_mask_ror_epi64: {type: m512i(m512i k8 m512i imm), is: Lanewise, mask: Merge, op: RotateRight, element: 8, per: 8, needs: avx512f, code: VPRORQZrik, simde: avx512/ror.h, neon: 6}
_mm512_maskz_ror_epi64: {type: m512i(k8 m512i imm), is: Lanewise, mask: Zero, op: RotateRight, element: 8, per: 8, needs: avx512f, code: VPRORQZrikz, simde: avx512/ror.h, neon: 13}
_mm512_rorv_epi64: {type: m512i(m512i m512i), is: Lanewise, op: RotateRightBy, element: 8, needs: avx512f, code: VPRORVQZrr, simde: avx512/rorv.h, neon: 36}
_mm512_rol_epi64: {type: m512i(m512i imm), is: Lanewise, op: RotateLeft, element: 8, needs: avx512f, code: VPROLQZri, simde: avx512/rol.h, neon: 8}
_mm512_mask_rol_epi64: {type: m512i(m512i k8 m512i imm), is: Lanewise, mask: Merge, op: RotateLeft, element: 8, per: 8, needs: avx512f, code: VPROLQZrik, simde: avx512/rol.h, neon: 7}
_mm512_maskz_rol_epi64: {type: m512i(k8 m512i imm), is: Lanewise, mask: Zero, op: RotateLeft, element: 8, per: 8, needs: avx512f, code: VPROLQZrikz, simde: avx512/rol.h, neon: 12}
_mm512_rolv_epi64: {type: m512i(m512i m512i), is: Lanewise, op: RotateLeftBy, element: 8, needs: avx512f, code: VPROLVQZrr, simde: avx512/rolv.h, neon: 32}
_mm_sll_epi16: {type: m128i(m128i m128i), is: ShiftByCount, op: ShiftLeft, element: 2, needs: sse2, code: PSLLWrr, fixes: false, simde: sse2.h, neon: 9}
_mm_mask_sll_epi16: {type: m128i(m128i k8 m128i m128i), is: ShiftByCount, mask: Merge, op: ShiftLeft, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSLLWZ128rrk, fixes: false}
_mm_maskz_sll_epi16: {type: m128i(k8 m128i m128i), is: ShiftByCount, mask: Zero, op: ShiftLeft, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSLLWZ128rrkz, fixes: false}
_mm_srl_epi16: {type: m128i(m128i m128i), is: ShiftByCount, op: ShiftRightU, element: 2, needs: sse2, code: PSRLWrr, fixes: false, simde: sse2.h, neon: 7}
_mm_mask_srl_epi16: {type: m128i(m128i k8 m128i m128i), is: ShiftByCount, mask: Merge, op: ShiftRightU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRLWZ128rrk, fixes: false}
_mm_maskz_srl_epi16: {type: m128i(k8 m128i m128i), is: ShiftByCount, mask: Zero, op: ShiftRightU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRLWZ128rrkz, fixes: false}
_mm_sra_epi16: {type: m128i(m128i m128i), is: ShiftByCount, op: ShiftRightS, element: 2, needs: sse2, code: PSRAWrr, fixes: false, simde: sse2.h, neon: 7}
_mm_mask_sra_epi16: {type: m128i(m128i k8 m128i m128i), is: ShiftByCount, mask: Merge, op: ShiftRightS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRAWZ128rrk, fixes: false}
_mm_maskz_sra_epi16: {type: m128i(k8 m128i m128i), is: ShiftByCount, mask: Zero, op: ShiftRightS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRAWZ128rrkz, fixes: false}
_mm_sll_epi32: {type: m128i(m128i m128i), is: ShiftByCount, op: ShiftLeft, element: 4, needs: sse2, code: PSLLDrr, fixes: false, simde: sse2.h, neon: 9}
_mm_mask_sll_epi32: {type: m128i(m128i k8 m128i m128i), is: ShiftByCount, mask: Merge, op: ShiftLeft, element: 4, per: 4, needs: avx512f avx512vl, code: VPSLLDZ128rrk, fixes: false}
_mm_maskz_sll_epi32: {type: m128i(k8 m128i m128i), is: ShiftByCount, mask: Zero, op: ShiftLeft, element: 4, per: 4, needs: avx512f avx512vl, code: VPSLLDZ128rrkz, fixes: false}
_mm_srl_epi32: {type: m128i(m128i m128i), is: ShiftByCount, op: ShiftRightU, element: 4, needs: sse2, code: PSRLDrr, fixes: false, wrong: simde, simde: sse2.h, neon: 7}
_mm_mask_srl_epi32: {type: m128i(m128i k8 m128i m128i), is: ShiftByCount, mask: Merge, op: ShiftRightU, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRLDZ128rrk, fixes: false}
_mm_maskz_srl_epi32: {type: m128i(k8 m128i m128i), is: ShiftByCount, mask: Zero, op: ShiftRightU, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRLDZ128rrkz, fixes: false}
_mm_sra_epi32: {type: m128i(m128i m128i), is: ShiftByCount, op: ShiftRightS, element: 4, needs: sse2, code: PSRADrr, fixes: false, simde: sse2.h, neon: 7}
_mm_mask_sra_epi32: {type: m128i(m128i k8 m128i m128i), is: ShiftByCount, mask: Merge, op: ShiftRightS, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRADZ128rrk, fixes: false}
_mm_maskz_sra_epi32: {type: m128i(k8 m128i m128i), is: ShiftByCount, mask: Zero, op: ShiftRightS, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRADZ128rrkz, fixes: false}
_mm_sll_epi64: {type: m128i(m128i m128i), is: ShiftByCount, op: ShiftLeft, element: 8, needs: sse2, code: PSLLQrr, fixes: false, simde: sse2.h, neon: 6}
_mm_mask_sll_epi64: {type: m128i(m128i k8 m128i m128i), is: ShiftByCount, mask: Merge, op: ShiftLeft, element: 8, per: 8, needs: avx512f avx512vl, code: VPSLLQZ128rrk, fixes: false}
_mm_maskz_sll_epi64: {type: m128i(k8 m128i m128i), is: ShiftByCount, mask: Zero, op: ShiftLeft, element: 8, per: 8, needs: avx512f avx512vl, code: VPSLLQZ128rrkz, fixes: false}
_mm_srl_epi64: {type: m128i(m128i m128i), is: ShiftByCount, op: ShiftRightU, element: 8, needs: sse2, code: PSRLQrr, fixes: false, wrong: simde, simde: sse2.h, neon: 8}
_mm_mask_srl_epi64: {type: m128i(m128i k8 m128i m128i), is: ShiftByCount, mask: Merge, op: ShiftRightU, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRLQZ128rrk, fixes: false}
_mm_maskz_srl_epi64: {type: m128i(k8 m128i m128i), is: ShiftByCount, mask: Zero, op: ShiftRightU, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRLQZ128rrkz, fixes: false}
_mm_sra_epi64: {type: m128i(m128i m128i), is: ShiftByCount, op: ShiftRightS, element: 8, needs: avx512f avx512vl, code: VPSRAQZ128rr, fixes: false}
_mm_mask_sra_epi64: {type: m128i(m128i k8 m128i m128i), is: ShiftByCount, mask: Merge, op: ShiftRightS, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRAQZ128rrk, fixes: false}
_mm_maskz_sra_epi64: {type: m128i(k8 m128i m128i), is: ShiftByCount, mask: Zero, op: ShiftRightS, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRAQZ128rrkz, fixes: false}
_mm256_sll_epi16: {type: m256i(m256i m128i), is: ShiftByCount, op: ShiftLeft, element: 2, needs: avx2, code: VPSLLWYrr, fixes: false, simde: avx2.h, neon: 8}
_mm256_mask_sll_epi16: {type: m256i(m256i k16 m256i m128i), is: ShiftByCount, mask: Merge, op: ShiftLeft, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSLLWZ256rrk, fixes: false}
_mm256_maskz_sll_epi16: {type: m256i(k16 m256i m128i), is: ShiftByCount, mask: Zero, op: ShiftLeft, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSLLWZ256rrkz, fixes: false}
_mm256_srl_epi16: {type: m256i(m256i m128i), is: ShiftByCount, op: ShiftRightU, element: 2, needs: avx2, code: VPSRLWYrr, fixes: false, simde: avx2.h, neon: 8}
_mm256_mask_srl_epi16: {type: m256i(m256i k16 m256i m128i), is: ShiftByCount, mask: Merge, op: ShiftRightU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRLWZ256rrk, fixes: false}
_mm256_maskz_srl_epi16: {type: m256i(k16 m256i m128i), is: ShiftByCount, mask: Zero, op: ShiftRightU, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRLWZ256rrkz, fixes: false}
_mm256_sra_epi16: {type: m256i(m256i m128i), is: ShiftByCount, op: ShiftRightS, element: 2, needs: avx2, code: VPSRAWYrr, fixes: false, simde: avx2.h, neon: 8}
_mm256_mask_sra_epi16: {type: m256i(m256i k16 m256i m128i), is: ShiftByCount, mask: Merge, op: ShiftRightS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRAWZ256rrk, fixes: false}
_mm256_maskz_sra_epi16: {type: m256i(k16 m256i m128i), is: ShiftByCount, mask: Zero, op: ShiftRightS, element: 2, per: 2, needs: avx512bw avx512vl, code: VPSRAWZ256rrkz, fixes: false}
_mm256_sll_epi32: {type: m256i(m256i m128i), is: ShiftByCount, op: ShiftLeft, element: 4, needs: avx2, code: VPSLLDYrr, fixes: false, simde: avx2.h, neon: 8}
_mm256_mask_sll_epi32: {type: m256i(m256i k8 m256i m128i), is: ShiftByCount, mask: Merge, op: ShiftLeft, element: 4, per: 4, needs: avx512f avx512vl, code: VPSLLDZ256rrk, fixes: false}
_mm256_maskz_sll_epi32: {type: m256i(k8 m256i m128i), is: ShiftByCount, mask: Zero, op: ShiftLeft, element: 4, per: 4, needs: avx512f avx512vl, code: VPSLLDZ256rrkz, fixes: false}
_mm256_srl_epi32: {type: m256i(m256i m128i), is: ShiftByCount, op: ShiftRightU, element: 4, needs: avx2, code: VPSRLDYrr, fixes: false, simde: avx2.h, neon: 8}
_mm256_mask_srl_epi32: {type: m256i(m256i k8 m256i m128i), is: ShiftByCount, mask: Merge, op: ShiftRightU, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRLDZ256rrk, fixes: false}
_mm256_maskz_srl_epi32: {type: m256i(k8 m256i m128i), is: ShiftByCount, mask: Zero, op: ShiftRightU, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRLDZ256rrkz, fixes: false}
_mm256_sra_epi32: {type: m256i(m256i m128i), is: ShiftByCount, op: ShiftRightS, element: 4, needs: avx2, code: VPSRADYrr, fixes: false, simde: avx2.h, neon: 8}
_mm256_mask_sra_epi32: {type: m256i(m256i k8 m256i m128i), is: ShiftByCount, mask: Merge, op: ShiftRightS, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRADZ256rrk, fixes: false}
_mm256_maskz_sra_epi32: {type: m256i(k8 m256i m128i), is: ShiftByCount, mask: Zero, op: ShiftRightS, element: 4, per: 4, needs: avx512f avx512vl, code: VPSRADZ256rrkz, fixes: false}
_mm256_sll_epi64: {type: m256i(m256i m128i), is: ShiftByCount, op: ShiftLeft, element: 8, needs: avx2, code: VPSLLQYrr, fixes: false, simde: avx2.h, neon: 8}
_mm256_mask_sll_epi64: {type: m256i(m256i k8 m256i m128i), is: ShiftByCount, mask: Merge, op: ShiftLeft, element: 8, per: 8, needs: avx512f avx512vl, code: VPSLLQZ256rrk, fixes: false}
_mm256_maskz_sll_epi64: {type: m256i(k8 m256i m128i), is: ShiftByCount, mask: Zero, op: ShiftLeft, element: 8, per: 8, needs: avx512f avx512vl, code: VPSLLQZ256rrkz, fixes: false}
_mm256_srl_epi64: {type: m256i(m256i m128i), is: ShiftByCount, op: ShiftRightU, element: 8, needs: avx2, code: VPSRLQYrr, fixes: false, simde: avx2.h, neon: 9}
_mm256_mask_srl_epi64: {type: m256i(m256i k8 m256i m128i), is: ShiftByCount, mask: Merge, op: ShiftRightU, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRLQZ256rrk, fixes: false}
_mm256_maskz_srl_epi64: {type: m256i(k8 m256i m128i), is: ShiftByCount, mask: Zero, op: ShiftRightU, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRLQZ256rrkz, fixes: false}
_mm256_sra_epi64: {type: m256i(m256i m128i), is: ShiftByCount, op: ShiftRightS, element: 8, needs: avx512f avx512vl, code: VPSRAQZ256rr, fixes: false}
_mm256_mask_sra_epi64: {type: m256i(m256i k8 m256i m128i), is: ShiftByCount, mask: Merge, op: ShiftRightS, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRAQZ256rrk, fixes: false}
_mm256_maskz_sra_epi64: {type: m256i(k8 m256i m128i), is: ShiftByCount, mask: Zero, op: ShiftRightS, element: 8, per: 8, needs: avx512f avx512vl, code: VPSRAQZ256rrkz, fixes: false}
_mm512_sll_epi16: {type: m512i(m512i m128i), is: ShiftByCount, op: ShiftLeft, element: 2, needs: avx512bw, code: VPSLLWZrr, fixes: false, simde: avx512/sll.h, neon: 12}
_mm512_mask_sll_epi16: {type: m512i(m512i k32 m512i m128i), is: ShiftByCount, mask: Merge, op: ShiftLeft, element: 2, per: 2, needs: avx512bw, code: VPSLLWZrrk, fixes: false, simde: avx512/sll.h, neon: 24}
_mm512_maskz_sll_epi16: {type: m512i(k32 m512i m128i), is: ShiftByCount, mask: Zero, op: ShiftLeft, element: 2, per: 2, needs: avx512bw, code: VPSLLWZrrkz, fixes: false, simde: avx512/sll.h, neon: 24}
_mm512_srl_epi16: {type: m512i(m512i m128i), is: ShiftByCount, op: ShiftRightU, element: 2, needs: avx512bw, code: VPSRLWZrr, fixes: false, simde: avx512/srl.h, neon: 10}
_mm512_mask_srl_epi16: {type: m512i(m512i k32 m512i m128i), is: ShiftByCount, mask: Merge, op: ShiftRightU, element: 2, per: 2, needs: avx512bw, code: VPSRLWZrrk, fixes: false}
_mm512_maskz_srl_epi16: {type: m512i(k32 m512i m128i), is: ShiftByCount, mask: Zero, op: ShiftRightU, element: 2, per: 2, needs: avx512bw, code: VPSRLWZrrkz, fixes: false}
_mm512_sra_epi16: {type: m512i(m512i m128i), is: ShiftByCount, op: ShiftRightS, element: 2, needs: avx512bw, code: VPSRAWZrr, fixes: false, simde: avx512/sra.h, neon: 10}
_mm512_mask_sra_epi16: {type: m512i(m512i k32 m512i m128i), is: ShiftByCount, mask: Merge, op: ShiftRightS, element: 2, per: 2, needs: avx512bw, code: VPSRAWZrrk, fixes: false}
_mm512_maskz_sra_epi16: {type: m512i(k32 m512i m128i), is: ShiftByCount, mask: Zero, op: ShiftRightS, element: 2, per: 2, needs: avx512bw, code: VPSRAWZrrkz, fixes: false}
_mm512_sll_epi32: {type: m512i(m512i m128i), is: ShiftByCount, op: ShiftLeft, element: 4, needs: avx512f, code: VPSLLDZrr, fixes: false, simde: avx512/sll.h, neon: 12}
_mm512_mask_sll_epi32: {type: m512i(m512i k16 m512i m128i), is: ShiftByCount, mask: Merge, op: ShiftLeft, element: 4, per: 4, needs: avx512f, code: VPSLLDZrrk, fixes: false, simde: avx512/sll.h, neon: 16}
_mm512_maskz_sll_epi32: {type: m512i(k16 m512i m128i), is: ShiftByCount, mask: Zero, op: ShiftLeft, element: 4, per: 4, needs: avx512f, code: VPSLLDZrrkz, fixes: false, simde: avx512/sll.h, neon: 17}
_mm512_srl_epi32: {type: m512i(m512i m128i), is: ShiftByCount, op: ShiftRightU, element: 4, needs: avx512f, code: VPSRLDZrr, fixes: false, simde: avx512/srl.h, neon: 10}
_mm512_mask_srl_epi32: {type: m512i(m512i k16 m512i m128i), is: ShiftByCount, mask: Merge, op: ShiftRightU, element: 4, per: 4, needs: avx512f, code: VPSRLDZrrk, fixes: false, simde: avx512/srl.h, neon: 14}
_mm512_maskz_srl_epi32: {type: m512i(k16 m512i m128i), is: ShiftByCount, mask: Zero, op: ShiftRightU, element: 4, per: 4, needs: avx512f, code: VPSRLDZrrkz, fixes: false, simde: avx512/srl.h, neon: 15}
_mm512_sra_epi32: {type: m512i(m512i m128i), is: ShiftByCount, op: ShiftRightS, element: 4, needs: avx512f, code: VPSRADZrr, fixes: false}
_mm512_mask_sra_epi32: {type: m512i(m512i k16 m512i m128i), is: ShiftByCount, mask: Merge, op: ShiftRightS, element: 4, per: 4, needs: avx512f, code: VPSRADZrrk, fixes: false}
_mm512_maskz_sra_epi32: {type: m512i(k16 m512i m128i), is: ShiftByCount, mask: Zero, op: ShiftRightS, element: 4, per: 4, needs: avx512f, code: VPSRADZrrkz, fixes: false}
_mm512_sll_epi64: {type: m512i(m512i m128i), is: ShiftByCount, op: ShiftLeft, element: 8, needs: avx512f, code: VPSLLQZrr, fixes: false, simde: avx512/sll.h, neon: 12}
_mm512_mask_sll_epi64: {type: m512i(m512i k8 m512i m128i), is: ShiftByCount, mask: Merge, op: ShiftLeft, element: 8, per: 8, needs: avx512f, code: VPSLLQZrrk, fixes: false, simde: avx512/sll.h, neon: 12}
_mm512_maskz_sll_epi64: {type: m512i(k8 m512i m128i), is: ShiftByCount, mask: Zero, op: ShiftLeft, element: 8, per: 8, needs: avx512f, code: VPSLLQZrrkz, fixes: false, simde: avx512/sll.h, neon: 18}
_mm512_srl_epi64: {type: m512i(m512i m128i), is: ShiftByCount, op: ShiftRightU, element: 8, needs: avx512f, code: VPSRLQZrr, fixes: false, wrong: simde, simde: avx512/srl.h, neon: 11}
_mm512_mask_srl_epi64: {type: m512i(m512i k8 m512i m128i), is: ShiftByCount, mask: Merge, op: ShiftRightU, element: 8, per: 8, needs: avx512f, code: VPSRLQZrrk, fixes: false, simde: avx512/srl.h, neon: 9}
_mm512_maskz_srl_epi64: {type: m512i(k8 m512i m128i), is: ShiftByCount, mask: Zero, op: ShiftRightU, element: 8, per: 8, needs: avx512f, code: VPSRLQZrrkz, fixes: false, simde: avx512/srl.h, neon: 17}
_mm512_sra_epi64: {type: m512i(m512i m128i), is: ShiftByCount, op: ShiftRightS, element: 8, needs: avx512f, code: VPSRAQZrr, fixes: false}
_mm512_mask_sra_epi64: {type: m512i(m512i k8 m512i m128i), is: ShiftByCount, mask: Merge, op: ShiftRightS, element: 8, per: 8, needs: avx512f, code: VPSRAQZrrk, fixes: false}
_mm512_maskz_sra_epi64: {type: m512i(k8 m512i m128i), is: ShiftByCount, mask: Zero, op: ShiftRightS, element: 8, per: 8, needs: avx512f, code: VPSRAQZrrkz, fixes: false}
