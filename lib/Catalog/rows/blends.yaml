# Blends, and the bitwise operations that can select bytes.
_mm_blend_epi32: {type: m128i(m128i m128i imm), is: Blend, element: 4, needs: avx2, code: VPBLENDDrri, simde: avx2.h, neon: 1}
_mm_blend_epi16: {type: m128i(m128i m128i imm), is: Blend, element: 2, needs: sse4.1, code: PBLENDWrri, simde: sse4.1.h, neon: 3}
_mm_blendv_epi8: {type: m128i(m128i m128i m128i), is: Lanewise, op: Select, element: 1, needs: sse4.1, code: PBLENDVBrr0, call: sse41.pblendvb, wrong: unsigned-char, simde: sse4.1.h, neon: 2}
_mm_blend_ps: {type: m128(m128 m128 imm), is: Blend, element: 4, needs: sse4.1, code: BLENDPSrri, simde: sse4.1.h, neon: 1}
_mm_blendv_ps: {type: m128(m128 m128 m128), is: Lanewise, op: Select, element: 4, needs: sse4.1, code: BLENDVPSrr0, call: sse41.blendvps, simde: sse4.1.h, neon: 2}
_mm_blend_pd: {type: m128d(m128d m128d imm), is: Blend, element: 8, needs: sse4.1, code: BLENDPDrri, simde: sse4.1.h, neon: 1}
_mm_blendv_pd: {type: m128d(m128d m128d m128d), is: Lanewise, op: Select, element: 8, needs: sse4.1, code: BLENDVPDrr0, call: sse41.blendvpd, simde: sse4.1.h, neon: 2}
_mm_mask_blend_epi8: {type: m128i(k16 m128i m128i), is: BlendByMask, element: 1, needs: avx512bw avx512vl, code: VPBLENDMBZ128rrk, simde: avx512/blend.h, neon: 3}
_mm_mask_mov_epi8: {type: m128i(m128i k16 m128i), is: Cast, mask: Merge, element: 1, per: 1, needs: avx512bw avx512vl, code: VMOVDQU8Z128rrk, simde: avx512/mov.h, neon: 3}
_mm_maskz_mov_epi8: {type: m128i(k16 m128i), is: Cast, mask: Zero, element: 1, per: 1, needs: avx512bw avx512vl, code: VMOVDQU8Z128rrkz, simde: avx512/mov.h, neon: 4}
_mm_mask_blend_epi16: {type: m128i(k8 m128i m128i), is: BlendByMask, element: 2, needs: avx512bw avx512vl, code: VPBLENDMWZ128rrk, simde: avx512/blend.h, neon: 3}
_mm_mask_mov_epi16: {type: m128i(m128i k8 m128i), is: Cast, mask: Merge, element: 2, per: 2, needs: avx512bw avx512vl, code: VMOVDQU16Z128rrk, simde: avx512/mov.h, neon: 3}
_mm_maskz_mov_epi16: {type: m128i(k8 m128i), is: Cast, mask: Zero, element: 2, per: 2, needs: avx512bw avx512vl, code: VMOVDQU16Z128rrkz, simde: avx512/mov.h, neon: 4}
_mm_mask_blend_epi32: {type: m128i(k8 m128i m128i), is: BlendByMask, element: 4, needs: avx512f avx512vl, code: VPBLENDMDZ128rrk, simde: avx512/blend.h, neon: 1}
_mm_mask_mov_epi32: {type: m128i(m128i k8 m128i), is: Cast, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VMOVDQA32Z128rrk, simde: avx512/mov.h, neon: 1}
_mm_maskz_mov_epi32: {type: m128i(k8 m128i), is: Cast, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VMOVDQA32Z128rrkz, simde: avx512/mov.h, neon: 1}
_mm_mask_blend_epi64: {type: m128i(k8 m128i m128i), is: BlendByMask, element: 8, needs: avx512f avx512vl, code: VPBLENDMQZ128rrk, simde: avx512/blend.h, neon: 1}
_mm_mask_mov_epi64: {type: m128i(m128i k8 m128i), is: Cast, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VMOVDQA64Z128rrk, simde: avx512/mov.h, neon: 1}
_mm_maskz_mov_epi64: {type: m128i(k8 m128i), is: Cast, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VMOVDQA64Z128rrkz, simde: avx512/mov.h, neon: 1}
_mm_mask_blend_ps: {type: m128(k8 m128 m128), is: BlendByMask, element: 4, needs: avx512f avx512vl, code: VBLENDMPSZ128rrk, simde: avx512/blend.h, neon: 2}
_mm_mask_mov_ps: {type: m128(m128 k8 m128), is: Cast, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VMOVAPSZ128rrk, simde: avx512/mov.h, neon: 1}
_mm_maskz_mov_ps: {type: m128(k8 m128), is: Cast, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VMOVAPSZ128rrkz, simde: avx512/mov.h, neon: 2}
_mm_mask_blend_pd: {type: m128d(k8 m128d m128d), is: BlendByMask, element: 8, needs: avx512f avx512vl, code: VBLENDMPDZ128rrk, simde: avx512/blend.h, neon: 1}
_mm_mask_mov_pd: {type: m128d(m128d k8 m128d), is: Cast, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VMOVAPDZ128rrk, simde: avx512/mov.h, neon: 1}
_mm_maskz_mov_pd: {type: m128d(k8 m128d), is: Cast, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VMOVAPDZ128rrkz, simde: avx512/mov.h, neon: 1}
_mm_and_si128: {type: m128i(m128i m128i), is: Lanewise, op: And, element: 1, needs: sse2, code: PANDrr, simde: sse2.h, neon: 1}
_mm_and_ps: {type: m128(m128 m128), is: Lanewise, op: And, element: 1, needs: sse, code: ANDPSrr, simde: sse.h, neon: 1}
_mm_mask_and_ps: {type: m128(m128 k8 m128 m128), is: Lanewise, mask: Merge, op: And, element: 1, per: 4, needs: avx512dq avx512vl, code: VANDPSZ128rrk}
_mm_maskz_and_ps: {type: m128(k8 m128 m128), is: Lanewise, mask: Zero, op: And, element: 1, per: 4, needs: avx512dq avx512vl, code: VANDPSZ128rrkz}
_mm_and_pd: {type: m128d(m128d m128d), is: Lanewise, op: And, element: 1, needs: sse2, code: ANDPDrr, simde: sse2.h, neon: 1}
_mm_mask_and_pd: {type: m128d(m128d k8 m128d m128d), is: Lanewise, mask: Merge, op: And, element: 1, per: 8, needs: avx512dq avx512vl, code: VANDPDZ128rrk}
_mm_maskz_and_pd: {type: m128d(k8 m128d m128d), is: Lanewise, mask: Zero, op: And, element: 1, per: 8, needs: avx512dq avx512vl, code: VANDPDZ128rrkz}
_mm_and_epi32: {type: m128i(m128i m128i), is: Lanewise, op: And, element: 1, needs: avx512f avx512vl, code: VPANDDZ128rr, fixes: false}
_mm_mask_and_epi32: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: And, element: 1, per: 4, needs: avx512f avx512vl, code: VPANDDZ128rrk, fixes: false}
_mm_maskz_and_epi32: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: And, element: 1, per: 4, needs: avx512f avx512vl, code: VPANDDZ128rrkz, fixes: false}
_mm_and_epi64: {type: m128i(m128i m128i), is: Lanewise, op: And, element: 1, needs: avx512f avx512vl, code: VPANDQZ128rr, fixes: false}
_mm_mask_and_epi64: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: And, element: 1, per: 8, needs: avx512f avx512vl, code: VPANDQZ128rrk, fixes: false}
_mm_maskz_and_epi64: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: And, element: 1, per: 8, needs: avx512f avx512vl, code: VPANDQZ128rrkz, fixes: false}
_mm_andnot_si128: {type: m128i(m128i m128i), is: Lanewise, op: AndNot, element: 1, needs: sse2, code: PANDNrr, simde: sse2.h, neon: 1}
_mm_andnot_ps: {type: m128(m128 m128), is: Lanewise, op: AndNot, element: 1, needs: sse, code: ANDNPSrr, simde: sse.h, neon: 1}
_mm_mask_andnot_ps: {type: m128(m128 k8 m128 m128), is: Lanewise, mask: Merge, op: AndNot, element: 1, per: 4, needs: avx512dq avx512vl, code: VANDNPSZ128rrk}
_mm_maskz_andnot_ps: {type: m128(k8 m128 m128), is: Lanewise, mask: Zero, op: AndNot, element: 1, per: 4, needs: avx512dq avx512vl, code: VANDNPSZ128rrkz}
_mm_andnot_pd: {type: m128d(m128d m128d), is: Lanewise, op: AndNot, element: 1, needs: sse2, code: ANDNPDrr, simde: sse2.h, neon: 1}
_mm_mask_andnot_pd: {type: m128d(m128d k8 m128d m128d), is: Lanewise, mask: Merge, op: AndNot, element: 1, per: 8, needs: avx512dq avx512vl, code: VANDNPDZ128rrk}
_mm_maskz_andnot_pd: {type: m128d(k8 m128d m128d), is: Lanewise, mask: Zero, op: AndNot, element: 1, per: 8, needs: avx512dq avx512vl, code: VANDNPDZ128rrkz}
_mm_andnot_epi32: {type: m128i(m128i m128i), is: Lanewise, op: AndNot, element: 1, needs: avx512f avx512vl, code: VPANDNDZ128rr, fixes: false}
_mm_mask_andnot_epi32: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: AndNot, element: 1, per: 4, needs: avx512f avx512vl, code: VPANDNDZ128rrk, fixes: false}
_mm_maskz_andnot_epi32: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: AndNot, element: 1, per: 4, needs: avx512f avx512vl, code: VPANDNDZ128rrkz, fixes: false}
_mm_andnot_epi64: {type: m128i(m128i m128i), is: Lanewise, op: AndNot, element: 1, needs: avx512f avx512vl, code: VPANDNQZ128rr, fixes: false}
_mm_mask_andnot_epi64: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: AndNot, element: 1, per: 8, needs: avx512f avx512vl, code: VPANDNQZ128rrk, fixes: false}
_mm_maskz_andnot_epi64: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: AndNot, element: 1, per: 8, needs: avx512f avx512vl, code: VPANDNQZ128rrkz, fixes: false}
_mm_or_si128: {type: m128i(m128i m128i), is: Lanewise, op: Or, element: 1, needs: sse2, code: PORrr, simde: sse2.h, neon: 1}
_mm_or_ps: {type: m128(m128 m128), is: Lanewise, op: Or, element: 1, needs: sse, code: ORPSrr, simde: sse.h, neon: 1}
_mm_mask_or_ps: {type: m128(m128 k8 m128 m128), is: Lanewise, mask: Merge, op: Or, element: 1, per: 4, needs: avx512dq avx512vl, code: VORPSZ128rrk}
_mm_maskz_or_ps: {type: m128(k8 m128 m128), is: Lanewise, mask: Zero, op: Or, element: 1, per: 4, needs: avx512dq avx512vl, code: VORPSZ128rrkz}
_mm_or_pd: {type: m128d(m128d m128d), is: Lanewise, op: Or, element: 1, needs: sse2, code: ORPDrr, simde: sse2.h, neon: 1}
_mm_mask_or_pd: {type: m128d(m128d k8 m128d m128d), is: Lanewise, mask: Merge, op: Or, element: 1, per: 8, needs: avx512dq avx512vl, code: VORPDZ128rrk}
_mm_maskz_or_pd: {type: m128d(k8 m128d m128d), is: Lanewise, mask: Zero, op: Or, element: 1, per: 8, needs: avx512dq avx512vl, code: VORPDZ128rrkz}
_mm_or_epi32: {type: m128i(m128i m128i), is: Lanewise, op: Or, element: 1, needs: avx512f avx512vl, code: VPORDZ128rr, fixes: false}
_mm_mask_or_epi32: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: Or, element: 1, per: 4, needs: avx512f avx512vl, code: VPORDZ128rrk, fixes: false}
_mm_maskz_or_epi32: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: Or, element: 1, per: 4, needs: avx512f avx512vl, code: VPORDZ128rrkz, fixes: false}
_mm_or_epi64: {type: m128i(m128i m128i), is: Lanewise, op: Or, element: 1, needs: avx512f avx512vl, code: VPORQZ128rr, fixes: false}
_mm_mask_or_epi64: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: Or, element: 1, per: 8, needs: avx512f avx512vl, code: VPORQZ128rrk, fixes: false}
_mm_maskz_or_epi64: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: Or, element: 1, per: 8, needs: avx512f avx512vl, code: VPORQZ128rrkz, fixes: false}
_mm_xor_si128: {type: m128i(m128i m128i), is: Lanewise, op: Xor, element: 1, needs: sse2, code: PXORrr, simde: sse2.h, neon: 1}
_mm_xor_ps: {type: m128(m128 m128), is: Lanewise, op: Xor, element: 1, needs: sse, code: XORPSrr, simde: sse.h, neon: 1}
_mm_mask_xor_ps: {type: m128(m128 k8 m128 m128), is: Lanewise, mask: Merge, op: Xor, element: 1, per: 4, needs: avx512dq avx512vl, code: VXORPSZ128rrk}
_mm_maskz_xor_ps: {type: m128(k8 m128 m128), is: Lanewise, mask: Zero, op: Xor, element: 1, per: 4, needs: avx512dq avx512vl, code: VXORPSZ128rrkz}
_mm_xor_pd: {type: m128d(m128d m128d), is: Lanewise, op: Xor, element: 1, needs: sse2, code: XORPDrr, simde: sse2.h, neon: 1}
_mm_mask_xor_pd: {type: m128d(m128d k8 m128d m128d), is: Lanewise, mask: Merge, op: Xor, element: 1, per: 8, needs: avx512dq avx512vl, code: VXORPDZ128rrk}
_mm_maskz_xor_pd: {type: m128d(k8 m128d m128d), is: Lanewise, mask: Zero, op: Xor, element: 1, per: 8, needs: avx512dq avx512vl, code: VXORPDZ128rrkz}
_mm_xor_epi32: {type: m128i(m128i m128i), is: Lanewise, op: Xor, element: 1, needs: avx512f avx512vl, code: VPXORDZ128rr, fixes: false}
_mm_mask_xor_epi32: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: Xor, element: 1, per: 4, needs: avx512f avx512vl, code: VPXORDZ128rrk, fixes: false}
_mm_maskz_xor_epi32: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: Xor, element: 1, per: 4, needs: avx512f avx512vl, code: VPXORDZ128rrkz, fixes: false}
_mm_xor_epi64: {type: m128i(m128i m128i), is: Lanewise, op: Xor, element: 1, needs: avx512f avx512vl, code: VPXORQZ128rr, fixes: false}
_mm_mask_xor_epi64: {type: m128i(m128i k8 m128i m128i), is: Lanewise, mask: Merge, op: Xor, element: 1, per: 8, needs: avx512f avx512vl, code: VPXORQZ128rrk, fixes: false}
_mm_maskz_xor_epi64: {type: m128i(k8 m128i m128i), is: Lanewise, mask: Zero, op: Xor, element: 1, per: 8, needs: avx512f avx512vl, code: VPXORQZ128rrkz, fixes: false}
_mm256_blend_epi32: {type: m256i(m256i m256i imm), is: Blend, element: 4, needs: avx2, code: VPBLENDDYrri, simde: avx2.h, neon: 2}
_mm256_blend_epi16: {type: m256i(m256i m256i imm), is: Blend, element: 2, needs: avx2, code: VPBLENDWYrri, simde: avx2.h, neon: 4}
_mm256_blendv_epi8: {type: m256i(m256i m256i m256i), is: Lanewise, op: Select, element: 1, needs: avx2, code: VPBLENDVBYrrr, call: avx2.pblendvb, wrong: unsigned-char, simde: avx2.h, neon: 4}
_mm256_blend_ps: {type: m256(m256 m256 imm), is: Blend, element: 4, needs: avx, code: VBLENDPSYrri, simde: avx.h, neon: 2}
_mm256_blendv_ps: {type: m256(m256 m256 m256), is: Lanewise, op: Select, element: 4, needs: avx, code: VBLENDVPSYrrr, call: avx.blendv.ps.256, simde: avx.h, neon: 4}
_mm256_blend_pd: {type: m256d(m256d m256d imm), is: Blend, element: 8, needs: avx, code: VBLENDPDYrri, simde: avx.h, neon: 1}
_mm256_blendv_pd: {type: m256d(m256d m256d m256d), is: Lanewise, op: Select, element: 8, needs: avx, code: VBLENDVPDYrrr, call: avx.blendv.pd.256, simde: avx.h, neon: 4}
_mm256_mask_blend_epi8: {type: m256i(k32 m256i m256i), is: BlendByMask, element: 1, needs: avx512bw avx512vl, code: VPBLENDMBZ256rrk, simde: avx512/blend.h, neon: 13}
_mm256_mask_mov_epi8: {type: m256i(m256i k32 m256i), is: Cast, mask: Merge, element: 1, per: 1, needs: avx512bw avx512vl, code: VMOVDQU8Z256rrk, simde: avx512/mov.h, neon: 18}
_mm256_maskz_mov_epi8: {type: m256i(k32 m256i), is: Cast, mask: Zero, element: 1, per: 1, needs: avx512bw avx512vl, code: VMOVDQU8Z256rrkz, simde: avx512/mov.h, neon: 7}
_mm256_mask_blend_epi16: {type: m256i(k16 m256i m256i), is: BlendByMask, element: 2, needs: avx512bw avx512vl, code: VPBLENDMWZ256rrk, simde: avx512/blend.h, neon: 11}
_mm256_mask_mov_epi16: {type: m256i(m256i k16 m256i), is: Cast, mask: Merge, element: 2, per: 2, needs: avx512bw avx512vl, code: VMOVDQU16Z256rrk, simde: avx512/mov.h, neon: 8}
_mm256_maskz_mov_epi16: {type: m256i(k16 m256i), is: Cast, mask: Zero, element: 2, per: 2, needs: avx512bw avx512vl, code: VMOVDQU16Z256rrkz, simde: avx512/mov.h, neon: 6}
_mm256_mask_blend_epi32: {type: m256i(k8 m256i m256i), is: BlendByMask, element: 4, needs: avx512f avx512vl, code: VPBLENDMDZ256rrk, simde: avx512/blend.h, neon: 2}
_mm256_mask_mov_epi32: {type: m256i(m256i k8 m256i), is: Cast, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VMOVDQA32Z256rrk, simde: avx512/mov.h, neon: 2}
_mm256_maskz_mov_epi32: {type: m256i(k8 m256i), is: Cast, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VMOVDQA32Z256rrkz, simde: avx512/mov.h, neon: 3}
_mm256_mask_blend_epi64: {type: m256i(k8 m256i m256i), is: BlendByMask, element: 8, needs: avx512f avx512vl, code: VPBLENDMQZ256rrk, simde: avx512/blend.h}
_mm256_mask_mov_epi64: {type: m256i(m256i k8 m256i), is: Cast, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VMOVDQA64Z256rrk, simde: avx512/mov.h, neon: 2}
_mm256_maskz_mov_epi64: {type: m256i(k8 m256i), is: Cast, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VMOVDQA64Z256rrkz, simde: avx512/mov.h, neon: 3}
_mm256_mask_blend_ps: {type: m256(k8 m256 m256), is: BlendByMask, element: 4, needs: avx512f avx512vl, code: VBLENDMPSZ256rrk, simde: avx512/blend.h, neon: 3}
_mm256_mask_mov_ps: {type: m256(m256 k8 m256), is: Cast, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VMOVAPSZ256rrk, simde: avx512/mov.h, neon: 1}
_mm256_maskz_mov_ps: {type: m256(k8 m256), is: Cast, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VMOVAPSZ256rrkz, simde: avx512/mov.h, neon: 3}
_mm256_mask_blend_pd: {type: m256d(k8 m256d m256d), is: BlendByMask, element: 8, needs: avx512f avx512vl, code: VBLENDMPDZ256rrk, simde: avx512/blend.h, neon: 1}
_mm256_mask_mov_pd: {type: m256d(m256d k8 m256d), is: Cast, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VMOVAPDZ256rrk, simde: avx512/mov.h, neon: 1}
_mm256_maskz_mov_pd: {type: m256d(k8 m256d), is: Cast, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VMOVAPDZ256rrkz, simde: avx512/mov.h, neon: 1}
_mm256_and_si256: {type: m256i(m256i m256i), is: Lanewise, op: And, element: 1, needs: avx2, code: VPANDYrr, simde: avx2.h, neon: 2}
_mm256_and_ps: {type: m256(m256 m256), is: Lanewise, op: And, element: 1, needs: avx, code: VANDPSYrr, simde: avx.h, neon: 2}
_mm256_mask_and_ps: {type: m256(m256 k8 m256 m256), is: Lanewise, mask: Merge, op: And, element: 1, per: 4, needs: avx512dq avx512vl, code: VANDPSZ256rrk}
_mm256_maskz_and_ps: {type: m256(k8 m256 m256), is: Lanewise, mask: Zero, op: And, element: 1, per: 4, needs: avx512dq avx512vl, code: VANDPSZ256rrkz}
_mm256_and_pd: {type: m256d(m256d m256d), is: Lanewise, op: And, element: 1, needs: avx, code: VANDPDYrr, simde: avx.h, neon: 2}
_mm256_mask_and_pd: {type: m256d(m256d k8 m256d m256d), is: Lanewise, mask: Merge, op: And, element: 1, per: 8, needs: avx512dq avx512vl, code: VANDPDZ256rrk}
_mm256_maskz_and_pd: {type: m256d(k8 m256d m256d), is: Lanewise, mask: Zero, op: And, element: 1, per: 8, needs: avx512dq avx512vl, code: VANDPDZ256rrkz}
_mm256_and_epi32: {type: m256i(m256i m256i), is: Lanewise, op: And, element: 1, needs: avx512f avx512vl, code: VPANDDZ256rr, fixes: false}
_mm256_mask_and_epi32: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: And, element: 1, per: 4, needs: avx512f avx512vl, code: VPANDDZ256rrk, fixes: false}
_mm256_maskz_and_epi32: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: And, element: 1, per: 4, needs: avx512f avx512vl, code: VPANDDZ256rrkz, fixes: false}
_mm256_and_epi64: {type: m256i(m256i m256i), is: Lanewise, op: And, element: 1, needs: avx512f avx512vl, code: VPANDQZ256rr, fixes: false}
_mm256_mask_and_epi64: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: And, element: 1, per: 8, needs: avx512f avx512vl, code: VPANDQZ256rrk, fixes: false}
_mm256_maskz_and_epi64: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: And, element: 1, per: 8, needs: avx512f avx512vl, code: VPANDQZ256rrkz, fixes: false}
_mm256_andnot_si256: {type: m256i(m256i m256i), is: Lanewise, op: AndNot, element: 1, needs: avx2, code: VPANDNYrr, simde: avx2.h, neon: 2}
_mm256_andnot_ps: {type: m256(m256 m256), is: Lanewise, op: AndNot, element: 1, needs: avx, code: VANDNPSYrr, simde: avx.h, neon: 2}
_mm256_mask_andnot_ps: {type: m256(m256 k8 m256 m256), is: Lanewise, mask: Merge, op: AndNot, element: 1, per: 4, needs: avx512dq avx512vl, code: VANDNPSZ256rrk}
_mm256_maskz_andnot_ps: {type: m256(k8 m256 m256), is: Lanewise, mask: Zero, op: AndNot, element: 1, per: 4, needs: avx512dq avx512vl, code: VANDNPSZ256rrkz}
_mm256_andnot_pd: {type: m256d(m256d m256d), is: Lanewise, op: AndNot, element: 1, needs: avx, code: VANDNPDYrr, simde: avx.h, neon: 2}
_mm256_mask_andnot_pd: {type: m256d(m256d k8 m256d m256d), is: Lanewise, mask: Merge, op: AndNot, element: 1, per: 8, needs: avx512dq avx512vl, code: VANDNPDZ256rrk}
_mm256_maskz_andnot_pd: {type: m256d(k8 m256d m256d), is: Lanewise, mask: Zero, op: AndNot, element: 1, per: 8, needs: avx512dq avx512vl, code: VANDNPDZ256rrkz}
_mm256_andnot_epi32: {type: m256i(m256i m256i), is: Lanewise, op: AndNot, element: 1, needs: avx512f avx512vl, code: VPANDNDZ256rr, fixes: false}
_mm256_mask_andnot_epi32: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: AndNot, element: 1, per: 4, needs: avx512f avx512vl, code: VPANDNDZ256rrk, fixes: false}
_mm256_maskz_andnot_epi32: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: AndNot, element: 1, per: 4, needs: avx512f avx512vl, code: VPANDNDZ256rrkz, fixes: false}
_mm256_andnot_epi64: {type: m256i(m256i m256i), is: Lanewise, op: AndNot, element: 1, needs: avx512f avx512vl, code: VPANDNQZ256rr, fixes: false}
_mm256_mask_andnot_epi64: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: AndNot, element: 1, per: 8, needs: avx512f avx512vl, code: VPANDNQZ256rrk, fixes: false}
_mm256_maskz_andnot_epi64: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: AndNot, element: 1, per: 8, needs: avx512f avx512vl, code: VPANDNQZ256rrkz, fixes: false}
_mm256_or_si256: {type: m256i(m256i m256i), is: Lanewise, op: Or, element: 1, needs: avx2, code: VPORYrr, simde: avx2.h, neon: 2}
_mm256_or_ps: {type: m256(m256 m256), is: Lanewise, op: Or, element: 1, needs: avx, code: VORPSYrr, simde: avx.h, neon: 2}
_mm256_mask_or_ps: {type: m256(m256 k8 m256 m256), is: Lanewise, mask: Merge, op: Or, element: 1, per: 4, needs: avx512dq avx512vl, code: VORPSZ256rrk}
_mm256_maskz_or_ps: {type: m256(k8 m256 m256), is: Lanewise, mask: Zero, op: Or, element: 1, per: 4, needs: avx512dq avx512vl, code: VORPSZ256rrkz}
_mm256_or_pd: {type: m256d(m256d m256d), is: Lanewise, op: Or, element: 1, needs: avx, code: VORPDYrr, simde: avx.h, neon: 16}
_mm256_mask_or_pd: {type: m256d(m256d k8 m256d m256d), is: Lanewise, mask: Merge, op: Or, element: 1, per: 8, needs: avx512dq avx512vl, code: VORPDZ256rrk}
_mm256_maskz_or_pd: {type: m256d(k8 m256d m256d), is: Lanewise, mask: Zero, op: Or, element: 1, per: 8, needs: avx512dq avx512vl, code: VORPDZ256rrkz}
_mm256_or_epi32: {type: m256i(m256i m256i), is: Lanewise, op: Or, element: 1, needs: avx512f avx512vl, code: VPORDZ256rr, fixes: false}
_mm256_mask_or_epi32: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: Or, element: 1, per: 4, needs: avx512f avx512vl, code: VPORDZ256rrk, fixes: false}
_mm256_maskz_or_epi32: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: Or, element: 1, per: 4, needs: avx512f avx512vl, code: VPORDZ256rrkz, fixes: false}
_mm256_or_epi64: {type: m256i(m256i m256i), is: Lanewise, op: Or, element: 1, needs: avx512f avx512vl, code: VPORQZ256rr, fixes: false}
_mm256_mask_or_epi64: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: Or, element: 1, per: 8, needs: avx512f avx512vl, code: VPORQZ256rrk, fixes: false}
_mm256_maskz_or_epi64: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: Or, element: 1, per: 8, needs: avx512f avx512vl, code: VPORQZ256rrkz, fixes: false}
_mm256_xor_si256: {type: m256i(m256i m256i), is: Lanewise, op: Xor, element: 1, needs: avx2, code: VPXORYrr, simde: avx2.h, neon: 2}
_mm256_xor_ps: {type: m256(m256 m256), is: Lanewise, op: Xor, element: 1, needs: avx, code: VXORPSYrr, simde: avx.h, neon: 2}
_mm256_mask_xor_ps: {type: m256(m256 k8 m256 m256), is: Lanewise, mask: Merge, op: Xor, element: 1, per: 4, needs: avx512dq avx512vl, code: VXORPSZ256rrk}
_mm256_maskz_xor_ps: {type: m256(k8 m256 m256), is: Lanewise, mask: Zero, op: Xor, element: 1, per: 4, needs: avx512dq avx512vl, code: VXORPSZ256rrkz}
_mm256_xor_pd: {type: m256d(m256d m256d), is: Lanewise, op: Xor, element: 1, needs: avx, code: VXORPDYrr, simde: avx.h, neon: 16}
_mm256_mask_xor_pd: {type: m256d(m256d k8 m256d m256d), is: Lanewise, mask: Merge, op: Xor, element: 1, per: 8, needs: avx512dq avx512vl, code: VXORPDZ256rrk}
_mm256_maskz_xor_pd: {type: m256d(k8 m256d m256d), is: Lanewise, mask: Zero, op: Xor, element: 1, per: 8, needs: avx512dq avx512vl, code: VXORPDZ256rrkz}
_mm256_xor_epi32: {type: m256i(m256i m256i), is: Lanewise, op: Xor, element: 1, needs: avx512f avx512vl, code: VPXORDZ256rr, fixes: false}
_mm256_mask_xor_epi32: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: Xor, element: 1, per: 4, needs: avx512f avx512vl, code: VPXORDZ256rrk, fixes: false}
_mm256_maskz_xor_epi32: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: Xor, element: 1, per: 4, needs: avx512f avx512vl, code: VPXORDZ256rrkz, fixes: false}
_mm256_xor_epi64: {type: m256i(m256i m256i), is: Lanewise, op: Xor, element: 1, needs: avx512f avx512vl, code: VPXORQZ256rr, fixes: false}
_mm256_mask_xor_epi64: {type: m256i(m256i k8 m256i m256i), is: Lanewise, mask: Merge, op: Xor, element: 1, per: 8, needs: avx512f avx512vl, code: VPXORQZ256rrk, fixes: false}
_mm256_maskz_xor_epi64: {type: m256i(k8 m256i m256i), is: Lanewise, mask: Zero, op: Xor, element: 1, per: 8, needs: avx512f avx512vl, code: VPXORQZ256rrkz, fixes: false}
_mm512_mask_blend_epi8: {type: m512i(k64 m512i m512i), is: BlendByMask, element: 1, needs: avx512bw, code: VPBLENDMBZrrk, simde: avx512/blend.h, neon: 18}
_mm512_mask_mov_epi8: {type: m512i(m512i k64 m512i), is: Cast, mask: Merge, element: 1, per: 1, needs: avx512bw, code: VMOVDQU8Zrrk, simde: avx512/mov.h, neon: 18}
_mm512_maskz_mov_epi8: {type: m512i(k64 m512i), is: Cast, mask: Zero, element: 1, per: 1, needs: avx512bw, code: VMOVDQU8Zrrkz, simde: avx512/mov.h, neon: 13}
_mm512_mask_blend_epi16: {type: m512i(k32 m512i m512i), is: BlendByMask, element: 2, needs: avx512bw, code: VPBLENDMWZrrk, simde: avx512/blend.h, neon: 18}
_mm512_mask_mov_epi16: {type: m512i(m512i k32 m512i), is: Cast, mask: Merge, element: 2, per: 2, needs: avx512bw, code: VMOVDQU16Zrrk, simde: avx512/mov.h, neon: 17}
_mm512_maskz_mov_epi16: {type: m512i(k32 m512i), is: Cast, mask: Zero, element: 2, per: 2, needs: avx512bw, code: VMOVDQU16Zrrkz, simde: avx512/mov.h, neon: 12}
_mm512_mask_blend_epi32: {type: m512i(k16 m512i m512i), is: BlendByMask, element: 4, needs: avx512f, code: VPBLENDMDZrrk, simde: avx512/blend.h, neon: 6}
_mm512_mask_mov_epi32: {type: m512i(m512i k16 m512i), is: Cast, mask: Merge, element: 4, per: 4, needs: avx512f, code: VMOVDQA32Zrrk, simde: avx512/mov.h, neon: 5}
_mm512_maskz_mov_epi32: {type: m512i(k16 m512i), is: Cast, mask: Zero, element: 4, per: 4, needs: avx512f, code: VMOVDQA32Zrrkz, simde: avx512/mov.h, neon: 7}
_mm512_mask_blend_epi64: {type: m512i(k8 m512i m512i), is: BlendByMask, element: 8, needs: avx512f, code: VPBLENDMQZrrk, simde: avx512/blend.h, neon: 2}
_mm512_mask_mov_epi64: {type: m512i(m512i k8 m512i), is: Cast, mask: Merge, element: 8, per: 8, needs: avx512f, code: VMOVDQA64Zrrk, simde: avx512/mov.h, neon: 2}
_mm512_maskz_mov_epi64: {type: m512i(k8 m512i), is: Cast, mask: Zero, element: 8, per: 8, needs: avx512f, code: VMOVDQA64Zrrkz, simde: avx512/mov.h, neon: 5}
_mm512_mask_blend_ps: {type: m512(k16 m512 m512), is: BlendByMask, element: 4, needs: avx512f, code: VBLENDMPSZrrk, simde: avx512/blend.h, neon: 5}
_mm512_mask_mov_ps: {type: m512(m512 k16 m512), is: Cast, mask: Merge, element: 4, per: 4, needs: avx512f, code: VMOVAPSZrrk, simde: avx512/mov.h, neon: 5}
_mm512_maskz_mov_ps: {type: m512(k16 m512), is: Cast, mask: Zero, element: 4, per: 4, needs: avx512f, code: VMOVAPSZrrkz, simde: avx512/mov.h, neon: 7}
_mm512_mask_blend_pd: {type: m512d(k8 m512d m512d), is: BlendByMask, element: 8, needs: avx512f, code: VBLENDMPDZrrk, simde: avx512/blend.h, neon: 1}
_mm512_mask_mov_pd: {type: m512d(m512d k8 m512d), is: Cast, mask: Merge, element: 8, per: 8, needs: avx512f, code: VMOVAPDZrrk, simde: avx512/mov.h, neon: 2}
_mm512_maskz_mov_pd: {type: m512d(k8 m512d), is: Cast, mask: Zero, element: 8, per: 8, needs: avx512f, code: VMOVAPDZrrkz, simde: avx512/mov.h, neon: 5}
_mm512_and_si512: {type: m512i(m512i m512i), is: Lanewise, op: And, element: 1, needs: avx512f, code: VPANDQZrr, simde: avx512/and.h, neon: 4}
_mm512_and_ps: {type: m512(m512 m512), is: Lanewise, op: And, element: 1, needs: avx512dq, code: VANDPSZrr, simde: avx512/and.h, neon: 4}
_mm512_mask_and_ps: {type: m512(m512 k16 m512 m512), is: Lanewise, mask: Merge, op: And, element: 1, per: 4, needs: avx512dq, code: VANDPSZrrk, simde: avx512/and.h, neon: 6}
_mm512_maskz_and_ps: {type: m512(k16 m512 m512), is: Lanewise, mask: Zero, op: And, element: 1, per: 4, needs: avx512dq, code: VANDPSZrrkz, simde: avx512/and.h, neon: 11}
_mm512_and_pd: {type: m512d(m512d m512d), is: Lanewise, op: And, element: 1, needs: avx512dq, code: VANDPDZrr, simde: avx512/and.h, neon: 4}
_mm512_mask_and_pd: {type: m512d(m512d k8 m512d m512d), is: Lanewise, mask: Merge, op: And, element: 1, per: 8, needs: avx512dq, code: VANDPDZrrk, simde: avx512/and.h, neon: 5}
_mm512_maskz_and_pd: {type: m512d(k8 m512d m512d), is: Lanewise, mask: Zero, op: And, element: 1, per: 8, needs: avx512dq, code: VANDPDZrrkz, simde: avx512/and.h, neon: 8}
_mm512_and_epi32: {type: m512i(m512i m512i), is: Lanewise, op: And, element: 1, needs: avx512f, code: VPANDDZrr, fixes: false, simde: avx512/and.h, neon: 4}
_mm512_mask_and_epi32: {type: m512i(m512i k16 m512i m512i), is: Lanewise, mask: Merge, op: And, element: 1, per: 4, needs: avx512f, code: VPANDDZrrk, fixes: false, simde: avx512/and.h, neon: 8}
_mm512_maskz_and_epi32: {type: m512i(k16 m512i m512i), is: Lanewise, mask: Zero, op: And, element: 1, per: 4, needs: avx512f, code: VPANDDZrrkz, fixes: false, simde: avx512/and.h, neon: 12}
_mm512_and_epi64: {type: m512i(m512i m512i), is: Lanewise, op: And, element: 1, needs: avx512f, code: VPANDQZrr, fixes: false, simde: avx512/and.h, neon: 4}
_mm512_mask_and_epi64: {type: m512i(m512i k8 m512i m512i), is: Lanewise, mask: Merge, op: And, element: 1, per: 8, needs: avx512f, code: VPANDQZrrk, fixes: false, simde: avx512/and.h, neon: 4}
_mm512_maskz_and_epi64: {type: m512i(k8 m512i m512i), is: Lanewise, mask: Zero, op: And, element: 1, per: 8, needs: avx512f, code: VPANDQZrrkz, fixes: false, simde: avx512/and.h, neon: 8}
_mm512_andnot_si512: {type: m512i(m512i m512i), is: Lanewise, op: AndNot, element: 1, needs: avx512f, code: VPANDNQZrr, simde: avx512/andnot.h, neon: 4}
_mm512_andnot_ps: {type: m512(m512 m512), is: Lanewise, op: AndNot, element: 1, needs: avx512dq, code: VANDNPSZrr, simde: avx512/andnot.h, neon: 4}
_mm512_mask_andnot_ps: {type: m512(m512 k16 m512 m512), is: Lanewise, mask: Merge, op: AndNot, element: 1, per: 4, needs: avx512dq, code: VANDNPSZrrk, simde: avx512/andnot.h, neon: 12}
_mm512_maskz_andnot_ps: {type: m512(k16 m512 m512), is: Lanewise, mask: Zero, op: AndNot, element: 1, per: 4, needs: avx512dq, code: VANDNPSZrrkz, simde: avx512/andnot.h, neon: 14}
_mm512_andnot_pd: {type: m512d(m512d m512d), is: Lanewise, op: AndNot, element: 1, needs: avx512dq, code: VANDNPDZrr, simde: avx512/andnot.h, neon: 4}
_mm512_mask_andnot_pd: {type: m512d(m512d k8 m512d m512d), is: Lanewise, mask: Merge, op: AndNot, element: 1, per: 8, needs: avx512dq, code: VANDNPDZrrk, simde: avx512/andnot.h, neon: 9}
_mm512_maskz_andnot_pd: {type: m512d(k8 m512d m512d), is: Lanewise, mask: Zero, op: AndNot, element: 1, per: 8, needs: avx512dq, code: VANDNPDZrrkz, simde: avx512/andnot.h, neon: 11}
_mm512_andnot_epi32: {type: m512i(m512i m512i), is: Lanewise, op: AndNot, element: 1, needs: avx512f, code: VPANDNDZrr, fixes: false, simde: avx512/andnot.h, neon: 4}
_mm512_mask_andnot_epi32: {type: m512i(m512i k16 m512i m512i), is: Lanewise, mask: Merge, op: AndNot, element: 1, per: 4, needs: avx512f, code: VPANDNDZrrk, fixes: false, simde: avx512/andnot.h, neon: 9}
_mm512_maskz_andnot_epi32: {type: m512i(k16 m512i m512i), is: Lanewise, mask: Zero, op: AndNot, element: 1, per: 4, needs: avx512f, code: VPANDNDZrrkz, fixes: false, simde: avx512/andnot.h, neon: 18}
_mm512_andnot_epi64: {type: m512i(m512i m512i), is: Lanewise, op: AndNot, element: 1, needs: avx512f, code: VPANDNQZrr, fixes: false, simde: avx512/andnot.h, neon: 4}
_mm512_mask_andnot_epi64: {type: m512i(m512i k8 m512i m512i), is: Lanewise, mask: Merge, op: AndNot, element: 1, per: 8, needs: avx512f, code: VPANDNQZrrk, fixes: false, simde: avx512/andnot.h, neon: 12}
_mm512_maskz_andnot_epi64: {type: m512i(k8 m512i m512i), is: Lanewise, mask: Zero, op: AndNot, element: 1, per: 8, needs: avx512f, code: VPANDNQZrrkz, fixes: false, simde: avx512/andnot.h, neon: 16}
_mm512_or_si512: {type: m512i(m512i m512i), is: Lanewise, op: Or, element: 1, needs: avx512f, code: VPORQZrr, simde: avx512/or.h, neon: 4}
_mm512_or_ps: {type: m512(m512 m512), is: Lanewise, op: Or, element: 1, needs: avx512dq, code: VORPSZrr, simde: avx512/or.h, neon: 4}
_mm512_mask_or_ps: {type: m512(m512 k16 m512 m512), is: Lanewise, mask: Merge, op: Or, element: 1, per: 4, needs: avx512dq, code: VORPSZrrk, simde: avx512/or.h, neon: 8}
_mm512_maskz_or_ps: {type: m512(k16 m512 m512), is: Lanewise, mask: Zero, op: Or, element: 1, per: 4, needs: avx512dq, code: VORPSZrrkz, simde: avx512/or.h, neon: 10}
_mm512_or_pd: {type: m512d(m512d m512d), is: Lanewise, op: Or, element: 1, needs: avx512dq, code: VORPDZrr, simde: avx512/or.h, neon: 32}
_mm512_mask_or_pd: {type: m512d(m512d k8 m512d m512d), is: Lanewise, mask: Merge, op: Or, element: 1, per: 8, needs: avx512dq, code: VORPDZrrk, simde: avx512/or.h, neon: 14}
_mm512_maskz_or_pd: {type: m512d(k8 m512d m512d), is: Lanewise, mask: Zero, op: Or, element: 1, per: 8, needs: avx512dq, code: VORPDZrrkz, simde: avx512/or.h, neon: 16}
_mm512_or_epi32: {type: m512i(m512i m512i), is: Lanewise, op: Or, element: 1, needs: avx512f, code: VPORDZrr, fixes: false, simde: avx512/or.h, neon: 4}
_mm512_mask_or_epi32: {type: m512i(m512i k16 m512i m512i), is: Lanewise, mask: Merge, op: Or, element: 1, per: 4, needs: avx512f, code: VPORDZrrk, fixes: false, simde: avx512/or.h, neon: 9}
_mm512_maskz_or_epi32: {type: m512i(k16 m512i m512i), is: Lanewise, mask: Zero, op: Or, element: 1, per: 4, needs: avx512f, code: VPORDZrrkz, fixes: false, simde: avx512/or.h, neon: 12}
_mm512_or_epi64: {type: m512i(m512i m512i), is: Lanewise, op: Or, element: 1, needs: avx512f, code: VPORQZrr, fixes: false, simde: avx512/or.h, neon: 4}
_mm512_mask_or_epi64: {type: m512i(m512i k8 m512i m512i), is: Lanewise, mask: Merge, op: Or, element: 1, per: 8, needs: avx512f, code: VPORQZrrk, fixes: false, simde: avx512/or.h, neon: 5}
_mm512_maskz_or_epi64: {type: m512i(k8 m512i m512i), is: Lanewise, mask: Zero, op: Or, element: 1, per: 8, needs: avx512f, code: VPORQZrrkz, fixes: false, simde: avx512/or.h, neon: 8}
_mm512_xor_si512: {type: m512i(m512i m512i), is: Lanewise, op: Xor, element: 1, needs: avx512f, code: VPXORQZrr, simde: avx512/xor.h, neon: 4}
_mm512_xor_ps: {type: m512(m512 m512), is: Lanewise, op: Xor, element: 1, needs: avx512dq, code: VXORPSZrr, simde: avx512/xor.h, neon: 4}
_mm512_mask_xor_ps: {type: m512(m512 k16 m512 m512), is: Lanewise, mask: Merge, op: Xor, element: 1, per: 4, needs: avx512dq, code: VXORPSZrrk, simde: avx512/xor.h, neon: 9}
_mm512_maskz_xor_ps: {type: m512(k16 m512 m512), is: Lanewise, mask: Zero, op: Xor, element: 1, per: 4, needs: avx512dq, code: VXORPSZrrkz, simde: avx512/xor.h, neon: 10}
_mm512_xor_pd: {type: m512d(m512d m512d), is: Lanewise, op: Xor, element: 1, needs: avx512dq, code: VXORPDZrr, simde: avx512/xor.h, neon: 32}
_mm512_mask_xor_pd: {type: m512d(m512d k8 m512d m512d), is: Lanewise, mask: Merge, op: Xor, element: 1, per: 8, needs: avx512dq, code: VXORPDZrrk, simde: avx512/xor.h, neon: 17}
_mm512_maskz_xor_pd: {type: m512d(k8 m512d m512d), is: Lanewise, mask: Zero, op: Xor, element: 1, per: 8, needs: avx512dq, code: VXORPDZrrkz, simde: avx512/xor.h, neon: 19}
_mm512_xor_epi32: {type: m512i(m512i m512i), is: Lanewise, op: Xor, element: 1, needs: avx512f, code: VPXORDZrr, fixes: false, simde: avx512/xor.h, neon: 4}
_mm512_mask_xor_epi32: {type: m512i(m512i k16 m512i m512i), is: Lanewise, mask: Merge, op: Xor, element: 1, per: 4, needs: avx512f, code: VPXORDZrrk, fixes: false, simde: avx512/xor.h, neon: 8}
_mm512_maskz_xor_epi32: {type: m512i(k16 m512i m512i), is: Lanewise, mask: Zero, op: Xor, element: 1, per: 4, needs: avx512f, code: VPXORDZrrkz, fixes: false, simde: avx512/xor.h, neon: 10}
_mm512_xor_epi64: {type: m512i(m512i m512i), is: Lanewise, op: Xor, element: 1, needs: avx512f, code: VPXORQZrr, fixes: false, simde: avx512/xor.h, neon: 4}
_mm512_mask_xor_epi64: {type: m512i(m512i k8 m512i m512i), is: Lanewise, mask: Merge, op: Xor, element: 1, per: 8, needs: avx512f, code: VPXORQZrrk, fixes: false, simde: avx512/xor.h, neon: 6}
_mm512_maskz_xor_epi64: {type: m512i(k8 m512i m512i), is: Lanewise, mask: Zero, op: Xor, element: 1, per: 8, needs: avx512f, code: VPXORQZrrkz, fixes: false, simde: avx512/xor.h, neon: 7}
_mm_mask_move_ss: {type: m128(m128 k8 m128 m128), is: MoveScalar, mask: Merge, element: 4, per: 4, needs: avx512f, code: VMOVSSZrrk, fixes: false}
_mm_maskz_move_ss: {type: m128(k8 m128 m128), is: MoveScalar, mask: Zero, element: 4, per: 4, needs: avx512f, code: VMOVSSZrrkz, fixes: false}
_mm_mask_move_sd: {type: m128d(m128d k8 m128d m128d), is: MoveScalar, mask: Merge, element: 8, per: 8, needs: avx512f, code: VMOVSDZrrk, fixes: false}
_mm_maskz_move_sd: {type: m128d(k8 m128d m128d), is: MoveScalar, mask: Zero, element: 8, per: 8, needs: avx512f, code: VMOVSDZrrkz, fixes: false}
