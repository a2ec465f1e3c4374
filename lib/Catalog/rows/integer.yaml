# Integer arithmetic and compares.
_mm_add_epi8: {type: m128i(m128i m128i), is: Lanewise, op: Add, element: 1, needs: sse2, code: PADDBrr, simde: sse2.h, neon: 1}
_mm_sub_epi8: {type: m128i(m128i m128i), is: Lanewise, op: Sub, element: 1, needs: sse2, code: PSUBBrr, simde: sse2.h, neon: 1}
_mm_abs_epi8: {type: m128i(m128i), is: Lanewise, op: Abs, element: 1, needs: ssse3, code: PABSBrr, simde: ssse3.h, neon: 1}
_mm_min_epi8: {type: m128i(m128i m128i), is: Lanewise, op: MinS, element: 1, needs: sse4.1, code: PMINSBrr, simde: sse4.1.h, neon: 1}
_mm_max_epi8: {type: m128i(m128i m128i), is: Lanewise, op: MaxS, element: 1, needs: sse4.1, code: PMAXSBrr, simde: sse4.1.h, neon: 1}
_mm_adds_epi8: {type: m128i(m128i m128i), is: Lanewise, op: AddSatS, element: 1, needs: sse2, code: PADDSBrr, simde: sse2.h, neon: 1}
_mm_subs_epi8: {type: m128i(m128i m128i), is: Lanewise, op: SubSatS, element: 1, needs: sse2, code: PSUBSBrr, simde: sse2.h, neon: 1}
_mm_cmpeq_epi8_mask: {type: k16(m128i m128i), is: CompareToMask, op: Equal, element: 1, needs: avx512bw avx512vl, code: VPCMPBZ128rri}
_mm_cmpneq_epi8_mask: {type: k16(m128i m128i), is: CompareToMask, op: NotEqual, element: 1, needs: avx512bw avx512vl, code: VPCMPBZ128rri, simde: avx512/cmpneq.h, neon: 38}
_mm_cmpgt_epi8_mask: {type: k16(m128i m128i), is: CompareToMask, op: GreaterS, element: 1, needs: avx512bw avx512vl, code: VPCMPBZ128rri}
_mm_cmpge_epi8_mask: {type: k16(m128i m128i), is: CompareToMask, op: AtLeastS, element: 1, needs: avx512bw avx512vl, code: VPCMPBZ128rri, simde: avx512/cmpge.h, neon: 37}
_mm_cmplt_epi8_mask: {type: k16(m128i m128i), is: CompareToMask, op: GreaterS, element: 1, swapped: true, needs: avx512bw avx512vl, code: VPCMPBZ128rri}
_mm_cmple_epi8_mask: {type: k16(m128i m128i), is: CompareToMask, op: AtLeastS, element: 1, swapped: true, needs: avx512bw avx512vl, code: VPCMPBZ128rri, simde: avx512/cmple.h, neon: 37}
_mm_min_epu8: {type: m128i(m128i m128i), is: Lanewise, op: MinU, element: 1, needs: sse2, code: PMINUBrr, simde: sse2.h, neon: 1}
_mm_max_epu8: {type: m128i(m128i m128i), is: Lanewise, op: MaxU, element: 1, needs: sse2, code: PMAXUBrr, simde: sse2.h, neon: 1}
_mm_adds_epu8: {type: m128i(m128i m128i), is: Lanewise, op: AddSatU, element: 1, needs: sse2, code: PADDUSBrr, simde: sse2.h, neon: 1}
_mm_subs_epu8: {type: m128i(m128i m128i), is: Lanewise, op: SubSatU, element: 1, needs: sse2, code: PSUBUSBrr, simde: sse2.h, neon: 1}
_mm_cmpeq_epu8_mask: {type: k16(m128i m128i), is: CompareToMask, op: Equal, element: 1, needs: avx512bw avx512vl, code: VPCMPUBZ128rri}
_mm_cmpneq_epu8_mask: {type: k16(m128i m128i), is: CompareToMask, op: NotEqual, element: 1, needs: avx512bw avx512vl, code: VPCMPUBZ128rri, simde: avx512/cmpneq.h, neon: 38}
_mm_cmpgt_epu8_mask: {type: k16(m128i m128i), is: CompareToMask, op: GreaterU, element: 1, needs: avx512bw avx512vl, code: VPCMPUBZ128rri}
_mm_cmpge_epu8_mask: {type: k16(m128i m128i), is: CompareToMask, op: AtLeastU, element: 1, needs: avx512bw avx512vl, code: VPCMPUBZ128rri, simde: avx512/cmpge.h, neon: 37}
_mm_cmplt_epu8_mask: {type: k16(m128i m128i), is: CompareToMask, op: GreaterU, element: 1, swapped: true, needs: avx512bw avx512vl, code: VPCMPUBZ128rri}
_mm_cmple_epu8_mask: {type: k16(m128i m128i), is: CompareToMask, op: AtLeastU, element: 1, swapped: true, needs: avx512bw avx512vl, code: VPCMPUBZ128rri, simde: avx512/cmple.h, neon: 37}
_mm_avg_epu8: {type: m128i(m128i m128i), is: Lanewise, op: Average, element: 1, needs: sse2, code: PAVGBrr, call: sse2.pavg.b, simde: sse2.h, neon: 1}
_mm_sign_epi8: {type: m128i(m128i m128i), is: Lanewise, op: ApplySign, element: 1, needs: ssse3, code: PSIGNBrr, call: ssse3.psign.b.128, simde: ssse3.h, neon: 6}
_mm_cmpeq_epi8: {type: m128i(m128i m128i), is: Lanewise, op: Equal, element: 1, needs: sse2, code: PCMPEQBrr, simde: sse2.h, neon: 1}
_mm_cmpgt_epi8: {type: m128i(m128i m128i), is: Lanewise, op: GreaterS, element: 1, needs: sse2, code: PCMPGTBrr, simde: sse2.h, neon: 1}
_mm_cmplt_epi8: {type: m128i(m128i m128i), is: Lanewise, op: GreaterS, element: 1, swapped: true, needs: sse2, code: PCMPGTBrr, simde: sse2.h, neon: 1}
_mm_add_epi16: {type: m128i(m128i m128i), is: Lanewise, op: Add, element: 2, needs: sse2, code: PADDWrr, simde: sse2.h, neon: 1}
_mm_sub_epi16: {type: m128i(m128i m128i), is: Lanewise, op: Sub, element: 2, needs: sse2, code: PSUBWrr, simde: sse2.h, neon: 1}
_mm_abs_epi16: {type: m128i(m128i), is: Lanewise, op: Abs, element: 2, needs: ssse3, code: PABSWrr, simde: ssse3.h, neon: 1}
_mm_min_epi16: {type: m128i(m128i m128i), is: Lanewise, op: MinS, element: 2, needs: sse2, code: PMINSWrr, simde: sse2.h, neon: 1}
_mm_max_epi16: {type: m128i(m128i m128i), is: Lanewise, op: MaxS, element: 2, needs: sse2, code: PMAXSWrr, simde: sse2.h, neon: 1}
_mm_adds_epi16: {type: m128i(m128i m128i), is: Lanewise, op: AddSatS, element: 2, needs: sse2, code: PADDSWrr, simde: sse2.h, neon: 1}
_mm_subs_epi16: {type: m128i(m128i m128i), is: Lanewise, op: SubSatS, element: 2, needs: sse2, code: PSUBSWrr, simde: sse2.h, neon: 1}
_mm_cmpeq_epi16_mask: {type: k8(m128i m128i), is: CompareToMask, op: Equal, element: 2, needs: avx512bw avx512vl, code: VPCMPWZ128rri}
_mm_cmpneq_epi16_mask: {type: k8(m128i m128i), is: CompareToMask, op: NotEqual, element: 2, needs: avx512bw avx512vl, code: VPCMPWZ128rri, simde: avx512/cmpneq.h, neon: 27}
_mm_cmpgt_epi16_mask: {type: k8(m128i m128i), is: CompareToMask, op: GreaterS, element: 2, needs: avx512bw avx512vl, code: VPCMPWZ128rri}
_mm_cmpge_epi16_mask: {type: k8(m128i m128i), is: CompareToMask, op: AtLeastS, element: 2, needs: avx512bw avx512vl, code: VPCMPWZ128rri, simde: avx512/cmpge.h, neon: 26}
_mm_cmplt_epi16_mask: {type: k8(m128i m128i), is: CompareToMask, op: GreaterS, element: 2, swapped: true, needs: avx512bw avx512vl, code: VPCMPWZ128rri}
_mm_cmple_epi16_mask: {type: k8(m128i m128i), is: CompareToMask, op: AtLeastS, element: 2, swapped: true, needs: avx512bw avx512vl, code: VPCMPWZ128rri, simde: avx512/cmple.h, neon: 26}
_mm_min_epu16: {type: m128i(m128i m128i), is: Lanewise, op: MinU, element: 2, needs: sse4.1, code: PMINUWrr, simde: sse4.1.h, neon: 1}
_mm_max_epu16: {type: m128i(m128i m128i), is: Lanewise, op: MaxU, element: 2, needs: sse4.1, code: PMAXUWrr, simde: sse4.1.h, neon: 1}
_mm_adds_epu16: {type: m128i(m128i m128i), is: Lanewise, op: AddSatU, element: 2, needs: sse2, code: PADDUSWrr, simde: sse2.h, neon: 1}
_mm_subs_epu16: {type: m128i(m128i m128i), is: Lanewise, op: SubSatU, element: 2, needs: sse2, code: PSUBUSWrr, simde: sse2.h, neon: 1}
_mm_cmpeq_epu16_mask: {type: k8(m128i m128i), is: CompareToMask, op: Equal, element: 2, needs: avx512bw avx512vl, code: VPCMPUWZ128rri}
_mm_cmpneq_epu16_mask: {type: k8(m128i m128i), is: CompareToMask, op: NotEqual, element: 2, needs: avx512bw avx512vl, code: VPCMPUWZ128rri, simde: avx512/cmpneq.h, neon: 27}
_mm_cmpgt_epu16_mask: {type: k8(m128i m128i), is: CompareToMask, op: GreaterU, element: 2, needs: avx512bw avx512vl, code: VPCMPUWZ128rri}
_mm_cmpge_epu16_mask: {type: k8(m128i m128i), is: CompareToMask, op: AtLeastU, element: 2, needs: avx512bw avx512vl, code: VPCMPUWZ128rri, simde: avx512/cmpge.h, neon: 26}
_mm_cmplt_epu16_mask: {type: k8(m128i m128i), is: CompareToMask, op: GreaterU, element: 2, swapped: true, needs: avx512bw avx512vl, code: VPCMPUWZ128rri}
_mm_cmple_epu16_mask: {type: k8(m128i m128i), is: CompareToMask, op: AtLeastU, element: 2, swapped: true, needs: avx512bw avx512vl, code: VPCMPUWZ128rri, simde: avx512/cmple.h, neon: 26}
_mm_avg_epu16: {type: m128i(m128i m128i), is: Lanewise, op: Average, element: 2, needs: sse2, code: PAVGWrr, call: sse2.pavg.w, simde: sse2.h, neon: 1}
_mm_sign_epi16: {type: m128i(m128i m128i), is: Lanewise, op: ApplySign, element: 2, needs: ssse3, code: PSIGNWrr, call: ssse3.psign.w.128, simde: ssse3.h, neon: 6}
_mm_cmpeq_epi16: {type: m128i(m128i m128i), is: Lanewise, op: Equal, element: 2, needs: sse2, code: PCMPEQWrr, simde: sse2.h, neon: 1}
_mm_cmpgt_epi16: {type: m128i(m128i m128i), is: Lanewise, op: GreaterS, element: 2, needs: sse2, code: PCMPGTWrr, simde: sse2.h, neon: 1}
_mm_cmplt_epi16: {type: m128i(m128i m128i), is: Lanewise, op: GreaterS, element: 2, swapped: true, needs: sse2, code: PCMPGTWrr, simde: sse2.h, neon: 1}
_mm_add_epi32: {type: m128i(m128i m128i), is: Lanewise, op: Add, element: 4, needs: sse2, code: PADDDrr, simde: sse2.h, neon: 1}
_mm_sub_epi32: {type: m128i(m128i m128i), is: Lanewise, op: Sub, element: 4, needs: sse2, code: PSUBDrr, simde: sse2.h, neon: 1}
_mm_abs_epi32: {type: m128i(m128i), is: Lanewise, op: Abs, element: 4, needs: ssse3, code: PABSDrr, simde: ssse3.h, neon: 1}
_mm_min_epi32: {type: m128i(m128i m128i), is: Lanewise, op: MinS, element: 4, needs: sse4.1, code: PMINSDrr, simde: sse4.1.h, neon: 1}
_mm_max_epi32: {type: m128i(m128i m128i), is: Lanewise, op: MaxS, element: 4, needs: sse4.1, code: PMAXSDrr, simde: sse4.1.h, neon: 1}
_mm_cmpeq_epi32_mask: {type: k8(m128i m128i), is: CompareToMask, op: Equal, element: 4, needs: avx512f avx512vl, code: VPCMPDZ128rri}
_mm_cmpneq_epi32_mask: {type: k8(m128i m128i), is: CompareToMask, op: NotEqual, element: 4, needs: avx512f avx512vl, code: VPCMPDZ128rri, simde: avx512/cmpneq.h, neon: 9}
_mm_cmpgt_epi32_mask: {type: k8(m128i m128i), is: CompareToMask, op: GreaterS, element: 4, needs: avx512f avx512vl, code: VPCMPDZ128rri}
_mm_cmpge_epi32_mask: {type: k8(m128i m128i), is: CompareToMask, op: AtLeastS, element: 4, needs: avx512f avx512vl, code: VPCMPDZ128rri, simde: avx512/cmpge.h, neon: 7}
_mm_cmplt_epi32_mask: {type: k8(m128i m128i), is: CompareToMask, op: GreaterS, element: 4, swapped: true, needs: avx512f avx512vl, code: VPCMPDZ128rri}
_mm_cmple_epi32_mask: {type: k8(m128i m128i), is: CompareToMask, op: AtLeastS, element: 4, swapped: true, needs: avx512f avx512vl, code: VPCMPDZ128rri, simde: avx512/cmple.h, neon: 7}
_mm_min_epu32: {type: m128i(m128i m128i), is: Lanewise, op: MinU, element: 4, needs: sse4.1, code: PMINUDrr, simde: sse4.1.h, neon: 1}
_mm_max_epu32: {type: m128i(m128i m128i), is: Lanewise, op: MaxU, element: 4, needs: sse4.1, code: PMAXUDrr, simde: sse4.1.h, neon: 1}
_mm_cmpeq_epu32_mask: {type: k8(m128i m128i), is: CompareToMask, op: Equal, element: 4, needs: avx512f avx512vl, code: VPCMPUDZ128rri}
_mm_cmpneq_epu32_mask: {type: k8(m128i m128i), is: CompareToMask, op: NotEqual, element: 4, needs: avx512f avx512vl, code: VPCMPUDZ128rri, simde: avx512/cmpneq.h, neon: 9}
_mm_cmpgt_epu32_mask: {type: k8(m128i m128i), is: CompareToMask, op: GreaterU, element: 4, needs: avx512f avx512vl, code: VPCMPUDZ128rri}
_mm_cmpge_epu32_mask: {type: k8(m128i m128i), is: CompareToMask, op: AtLeastU, element: 4, needs: avx512f avx512vl, code: VPCMPUDZ128rri, simde: avx512/cmpge.h, neon: 7}
_mm_cmplt_epu32_mask: {type: k8(m128i m128i), is: CompareToMask, op: GreaterU, element: 4, swapped: true, needs: avx512f avx512vl, code: VPCMPUDZ128rri}
_mm_cmple_epu32_mask: {type: k8(m128i m128i), is: CompareToMask, op: AtLeastU, element: 4, swapped: true, needs: avx512f avx512vl, code: VPCMPUDZ128rri, simde: avx512/cmple.h, neon: 7}
_mm_sign_epi32: {type: m128i(m128i m128i), is: Lanewise, op: ApplySign, element: 4, needs: ssse3, code: PSIGNDrr, call: ssse3.psign.d.128, simde: ssse3.h, neon: 6}
_mm_cmpeq_epi32: {type: m128i(m128i m128i), is: Lanewise, op: Equal, element: 4, needs: sse2, code: PCMPEQDrr, simde: sse2.h, neon: 1}
_mm_cmpgt_epi32: {type: m128i(m128i m128i), is: Lanewise, op: GreaterS, element: 4, needs: sse2, code: PCMPGTDrr, simde: sse2.h, neon: 1}
_mm_cmplt_epi32: {type: m128i(m128i m128i), is: Lanewise, op: GreaterS, element: 4, swapped: true, needs: sse2, code: PCMPGTDrr, simde: sse2.h, neon: 1}
_mm_add_epi64: {type: m128i(m128i m128i), is: Lanewise, op: Add, element: 8, needs: sse2, code: PADDQrr, simde: sse2.h, neon: 1}
_mm_sub_epi64: {type: m128i(m128i m128i), is: Lanewise, op: Sub, element: 8, needs: sse2, code: PSUBQrr, simde: sse2.h, neon: 1}
_mm_abs_epi64: {type: m128i(m128i), is: Lanewise, op: Abs, element: 8, needs: avx512f avx512vl, code: VPABSQZ128rr, simde: avx512/abs.h, neon: 1}
_mm_min_epi64: {type: m128i(m128i m128i), is: Lanewise, op: MinS, element: 8, needs: avx512f avx512vl, code: VPMINSQZ128rr}
_mm_max_epi64: {type: m128i(m128i m128i), is: Lanewise, op: MaxS, element: 8, needs: avx512f avx512vl, code: VPMAXSQZ128rr}
_mm_cmpeq_epi64_mask: {type: k8(m128i m128i), is: CompareToMask, op: Equal, element: 8, needs: avx512f avx512vl, code: VPCMPQZ128rri}
_mm_cmpneq_epi64_mask: {type: k8(m128i m128i), is: CompareToMask, op: NotEqual, element: 8, needs: avx512f avx512vl, code: VPCMPQZ128rri, simde: avx512/cmpneq.h, neon: 7}
_mm_cmpgt_epi64_mask: {type: k8(m128i m128i), is: CompareToMask, op: GreaterS, element: 8, needs: avx512f avx512vl, code: VPCMPQZ128rri}
_mm_cmpge_epi64_mask: {type: k8(m128i m128i), is: CompareToMask, op: AtLeastS, element: 8, needs: avx512f avx512vl, code: VPCMPQZ128rri, simde: avx512/cmpge.h, neon: 6}
_mm_cmplt_epi64_mask: {type: k8(m128i m128i), is: CompareToMask, op: GreaterS, element: 8, swapped: true, needs: avx512f avx512vl, code: VPCMPQZ128rri}
_mm_cmple_epi64_mask: {type: k8(m128i m128i), is: CompareToMask, op: AtLeastS, element: 8, swapped: true, needs: avx512f avx512vl, code: VPCMPQZ128rri, simde: avx512/cmple.h, neon: 6}
_mm_min_epu64: {type: m128i(m128i m128i), is: Lanewise, op: MinU, element: 8, needs: avx512f avx512vl, code: VPMINUQZ128rr}
_mm_max_epu64: {type: m128i(m128i m128i), is: Lanewise, op: MaxU, element: 8, needs: avx512f avx512vl, code: VPMAXUQZ128rr}
_mm_cmpeq_epu64_mask: {type: k8(m128i m128i), is: CompareToMask, op: Equal, element: 8, needs: avx512f avx512vl, code: VPCMPUQZ128rri}
_mm_cmpneq_epu64_mask: {type: k8(m128i m128i), is: CompareToMask, op: NotEqual, element: 8, needs: avx512f avx512vl, code: VPCMPUQZ128rri, simde: avx512/cmpneq.h, neon: 7}
_mm_cmpgt_epu64_mask: {type: k8(m128i m128i), is: CompareToMask, op: GreaterU, element: 8, needs: avx512f avx512vl, code: VPCMPUQZ128rri}
_mm_cmpge_epu64_mask: {type: k8(m128i m128i), is: CompareToMask, op: AtLeastU, element: 8, needs: avx512f avx512vl, code: VPCMPUQZ128rri, simde: avx512/cmpge.h, neon: 6}
_mm_cmplt_epu64_mask: {type: k8(m128i m128i), is: CompareToMask, op: GreaterU, element: 8, swapped: true, needs: avx512f avx512vl, code: VPCMPUQZ128rri}
_mm_cmple_epu64_mask: {type: k8(m128i m128i), is: CompareToMask, op: AtLeastU, element: 8, swapped: true, needs: avx512f avx512vl, code: VPCMPUQZ128rri, simde: avx512/cmple.h, neon: 6}
_mm_cmpeq_epi64: {type: m128i(m128i m128i), is: Lanewise, op: Equal, element: 8, needs: sse4.1, code: PCMPEQQrr, simde: sse4.1.h, neon: 1}
_mm_cmpgt_epi64: {type: m128i(m128i m128i), is: Lanewise, op: GreaterS, element: 8, needs: sse4.2, code: PCMPGTQrr, simde: sse4.2.h, neon: 1}
_mm_mullo_epi16: {type: m128i(m128i m128i), is: Lanewise, op: Mul, element: 2, needs: sse2, code: PMULLWrr, simde: sse2.h, neon: 1}
_mm_mullo_epi32: {type: m128i(m128i m128i), is: Lanewise, op: Mul, element: 4, needs: sse4.1, code: PMULLDrr, simde: sse4.1.h, neon: 1}
_mm_mullo_epi64: {type: m128i(m128i m128i), is: Lanewise, op: Mul, element: 8, needs: avx512dq avx512vl, code: VPMULLQZ128rr}
_mm_mulhi_epi16: {type: m128i(m128i m128i), is: Lanewise, op: MulHighS, element: 2, needs: sse2, code: PMULHWrr, call: sse2.pmulh.w, simde: sse2.h, neon: 3}
_mm_mulhi_epu16: {type: m128i(m128i m128i), is: Lanewise, op: MulHighU, element: 2, needs: sse2, code: PMULHUWrr, call: sse2.pmulhu.w, simde: sse2.h, neon: 3}
_mm_mulhrs_epi16: {type: m128i(m128i m128i), is: Lanewise, op: MulHighRound, element: 2, needs: ssse3, code: PMULHRSWrr, call: ssse3.pmul.hr.sw.128, simde: ssse3.h, neon: 4}
_mm_mul_epu32: {type: m128i(m128i m128i), is: Lanewise, op: MulWideU, element: 8, needs: sse2, code: PMULUDQrr, simde: sse2.h, neon: 3}
_mm_mul_epi32: {type: m128i(m128i m128i), is: Lanewise, op: MulWideS, element: 8, needs: sse4.1, code: PMULDQrr, simde: sse4.1.h, neon: 3}
_mm_madd_epi16: {type: m128i(m128i m128i), is: Lanewise, op: MulAddWords, element: 4, needs: sse2, code: PMADDWDrr, call: sse2.pmadd.wd, simde: sse2.h, neon: 3}
_mm_maddubs_epi16: {type: m128i(m128i m128i), is: Lanewise, op: MulAddBytes, element: 2, needs: ssse3, code: PMADDUBSWrr, call: ssse3.pmadd.ub.sw.128, simde: ssse3.h, neon: 8}
_mm_sad_epu8: {type: m128i(m128i m128i), is: Lanewise, op: SumAbsDiff, element: 8, needs: sse2, code: PSADBWrr, call: sse2.psad.bw, simde: sse2.h, neon: 8}
_mm_hadd_epi16: {type: m128i(m128i m128i), is: Horizontal, op: Add, element: 2, needs: ssse3, code: PHADDWrr, call: ssse3.phadd.w.128, simde: ssse3.h, neon: 1}
_mm_hadd_epi32: {type: m128i(m128i m128i), is: Horizontal, op: Add, element: 4, needs: ssse3, code: PHADDDrr, call: ssse3.phadd.d.128, simde: ssse3.h, neon: 1}
_mm_hadds_epi16: {type: m128i(m128i m128i), is: Horizontal, op: AddSatS, element: 2, needs: ssse3, code: PHADDSWrr, call: ssse3.phadd.sw.128, simde: ssse3.h, neon: 3}
_mm_hsub_epi16: {type: m128i(m128i m128i), is: Horizontal, op: Sub, element: 2, needs: ssse3, code: PHSUBWrr, call: ssse3.phsub.w.128, simde: ssse3.h, neon: 3}
_mm_hsub_epi32: {type: m128i(m128i m128i), is: Horizontal, op: Sub, element: 4, needs: ssse3, code: PHSUBDrr, call: ssse3.phsub.d.128, simde: ssse3.h, neon: 3}
_mm_hsubs_epi16: {type: m128i(m128i m128i), is: Horizontal, op: SubSatS, element: 2, needs: ssse3, code: PHSUBSWrr, call: ssse3.phsub.sw.128, simde: ssse3.h, neon: 3}
_mm_minpos_epu16: {type: m128i(m128i), is: Lanewise, op: MinPosition, element: 16, needs: sse4.1, code: PHMINPOSUWrr, call: sse41.phminposuw, simde: sse4.1.h, neon: 68}
_mm_movemask_epi8: {type: i32(m128i), is: SignMask, element: 1, needs: sse2, code: PMOVMSKBrr, simde: sse2.h, neon: 9}
_mm256_add_epi8: {type: m256i(m256i m256i), is: Lanewise, op: Add, element: 1, needs: avx2, code: VPADDBYrr, simde: avx2.h, neon: 2}
_mm256_sub_epi8: {type: m256i(m256i m256i), is: Lanewise, op: Sub, element: 1, needs: avx2, code: VPSUBBYrr, simde: avx2.h, neon: 2}
_mm256_abs_epi8: {type: m256i(m256i), is: Lanewise, op: Abs, element: 1, needs: avx2, code: VPABSBYrr, simde: avx2.h, neon: 2}
_mm256_min_epi8: {type: m256i(m256i m256i), is: Lanewise, op: MinS, element: 1, needs: avx2, code: VPMINSBYrr, simde: avx2.h, neon: 2}
_mm256_max_epi8: {type: m256i(m256i m256i), is: Lanewise, op: MaxS, element: 1, needs: avx2, code: VPMAXSBYrr, simde: avx2.h, neon: 2}
_mm256_adds_epi8: {type: m256i(m256i m256i), is: Lanewise, op: AddSatS, element: 1, needs: avx2, code: VPADDSBYrr, simde: avx2.h, neon: 2}
_mm256_subs_epi8: {type: m256i(m256i m256i), is: Lanewise, op: SubSatS, element: 1, needs: avx2, code: VPSUBSBYrr, simde: avx2.h, neon: 2}
_mm256_cmpeq_epi8_mask: {type: k32(m256i m256i), is: CompareToMask, op: Equal, element: 1, needs: avx512bw avx512vl, code: VPCMPBZ256rri}
_mm256_cmpneq_epi8_mask: {type: k32(m256i m256i), is: CompareToMask, op: NotEqual, element: 1, needs: avx512bw avx512vl, code: VPCMPBZ256rri, simde: avx512/cmpneq.h, neon: 84}
_mm256_cmpgt_epi8_mask: {type: k32(m256i m256i), is: CompareToMask, op: GreaterS, element: 1, needs: avx512bw avx512vl, code: VPCMPBZ256rri}
_mm256_cmpge_epi8_mask: {type: k32(m256i m256i), is: CompareToMask, op: AtLeastS, element: 1, needs: avx512bw avx512vl, code: VPCMPBZ256rri, simde: avx512/cmpge.h, neon: 83}
_mm256_cmplt_epi8_mask: {type: k32(m256i m256i), is: CompareToMask, op: GreaterS, element: 1, swapped: true, needs: avx512bw avx512vl, code: VPCMPBZ256rri}
_mm256_cmple_epi8_mask: {type: k32(m256i m256i), is: CompareToMask, op: AtLeastS, element: 1, swapped: true, needs: avx512bw avx512vl, code: VPCMPBZ256rri, simde: avx512/cmple.h, neon: 83}
_mm256_min_epu8: {type: m256i(m256i m256i), is: Lanewise, op: MinU, element: 1, needs: avx2, code: VPMINUBYrr, simde: avx2.h, neon: 2}
_mm256_max_epu8: {type: m256i(m256i m256i), is: Lanewise, op: MaxU, element: 1, needs: avx2, code: VPMAXUBYrr, simde: avx2.h, neon: 2}
_mm256_adds_epu8: {type: m256i(m256i m256i), is: Lanewise, op: AddSatU, element: 1, needs: avx2, code: VPADDUSBYrr, simde: avx2.h, neon: 2}
_mm256_subs_epu8: {type: m256i(m256i m256i), is: Lanewise, op: SubSatU, element: 1, needs: avx2, code: VPSUBUSBYrr, simde: avx2.h, neon: 2}
_mm256_cmpeq_epu8_mask: {type: k32(m256i m256i), is: CompareToMask, op: Equal, element: 1, needs: avx512bw avx512vl, code: VPCMPUBZ256rri}
_mm256_cmpneq_epu8_mask: {type: k32(m256i m256i), is: CompareToMask, op: NotEqual, element: 1, needs: avx512bw avx512vl, code: VPCMPUBZ256rri, simde: avx512/cmpneq.h, neon: 84}
_mm256_cmpgt_epu8_mask: {type: k32(m256i m256i), is: CompareToMask, op: GreaterU, element: 1, needs: avx512bw avx512vl, code: VPCMPUBZ256rri}
_mm256_cmpge_epu8_mask: {type: k32(m256i m256i), is: CompareToMask, op: AtLeastU, element: 1, needs: avx512bw avx512vl, code: VPCMPUBZ256rri, simde: avx512/cmpge.h, neon: 83}
_mm256_cmplt_epu8_mask: {type: k32(m256i m256i), is: CompareToMask, op: GreaterU, element: 1, swapped: true, needs: avx512bw avx512vl, code: VPCMPUBZ256rri}
_mm256_cmple_epu8_mask: {type: k32(m256i m256i), is: CompareToMask, op: AtLeastU, element: 1, swapped: true, needs: avx512bw avx512vl, code: VPCMPUBZ256rri, simde: avx512/cmple.h, neon: 83}
_mm256_avg_epu8: {type: m256i(m256i m256i), is: Lanewise, op: Average, element: 1, needs: avx2, code: VPAVGBYrr, call: avx2.pavg.b, simde: avx2.h, neon: 2}
_mm256_sign_epi8: {type: m256i(m256i m256i), is: Lanewise, op: ApplySign, element: 1, needs: avx2, code: VPSIGNBYrr, call: avx2.psign.b, wrong: simde, simde: avx2.h, neon: 6}
_mm256_cmpeq_epi8: {type: m256i(m256i m256i), is: Lanewise, op: Equal, element: 1, needs: avx2, code: VPCMPEQBYrr, simde: avx2.h, neon: 2}
_mm256_cmpgt_epi8: {type: m256i(m256i m256i), is: Lanewise, op: GreaterS, element: 1, needs: avx2, code: VPCMPGTBYrr, simde: avx2.h, neon: 2}
_mm256_add_epi16: {type: m256i(m256i m256i), is: Lanewise, op: Add, element: 2, needs: avx2, code: VPADDWYrr, simde: avx2.h, neon: 2}
_mm256_sub_epi16: {type: m256i(m256i m256i), is: Lanewise, op: Sub, element: 2, needs: avx2, code: VPSUBWYrr, simde: avx2.h, neon: 2}
_mm256_abs_epi16: {type: m256i(m256i), is: Lanewise, op: Abs, element: 2, needs: avx2, code: VPABSWYrr, simde: avx2.h, neon: 2}
_mm256_min_epi16: {type: m256i(m256i m256i), is: Lanewise, op: MinS, element: 2, needs: avx2, code: VPMINSWYrr, simde: avx2.h, neon: 2}
_mm256_max_epi16: {type: m256i(m256i m256i), is: Lanewise, op: MaxS, element: 2, needs: avx2, code: VPMAXSWYrr, simde: avx2.h, neon: 2}
_mm256_adds_epi16: {type: m256i(m256i m256i), is: Lanewise, op: AddSatS, element: 2, needs: avx2, code: VPADDSWYrr, simde: avx2.h, neon: 2}
_mm256_subs_epi16: {type: m256i(m256i m256i), is: Lanewise, op: SubSatS, element: 2, needs: avx2, code: VPSUBSWYrr, simde: avx2.h, neon: 2}
_mm256_cmpeq_epi16_mask: {type: k16(m256i m256i), is: CompareToMask, op: Equal, element: 2, needs: avx512bw avx512vl, code: VPCMPWZ256rri}
_mm256_cmpneq_epi16_mask: {type: k16(m256i m256i), is: CompareToMask, op: NotEqual, element: 2, needs: avx512bw avx512vl, code: VPCMPWZ256rri, simde: avx512/cmpneq.h, neon: 40}
_mm256_cmpgt_epi16_mask: {type: k16(m256i m256i), is: CompareToMask, op: GreaterS, element: 2, needs: avx512bw avx512vl, code: VPCMPWZ256rri}
_mm256_cmpge_epi16_mask: {type: k16(m256i m256i), is: CompareToMask, op: AtLeastS, element: 2, needs: avx512bw avx512vl, code: VPCMPWZ256rri, simde: avx512/cmpge.h, neon: 39}
_mm256_cmplt_epi16_mask: {type: k16(m256i m256i), is: CompareToMask, op: GreaterS, element: 2, swapped: true, needs: avx512bw avx512vl, code: VPCMPWZ256rri}
_mm256_cmple_epi16_mask: {type: k16(m256i m256i), is: CompareToMask, op: AtLeastS, element: 2, swapped: true, needs: avx512bw avx512vl, code: VPCMPWZ256rri, simde: avx512/cmple.h, neon: 39}
_mm256_min_epu16: {type: m256i(m256i m256i), is: Lanewise, op: MinU, element: 2, needs: avx2, code: VPMINUWYrr, simde: avx2.h, neon: 2}
_mm256_max_epu16: {type: m256i(m256i m256i), is: Lanewise, op: MaxU, element: 2, needs: avx2, code: VPMAXUWYrr, simde: avx2.h, neon: 2}
_mm256_adds_epu16: {type: m256i(m256i m256i), is: Lanewise, op: AddSatU, element: 2, needs: avx2, code: VPADDUSWYrr, simde: avx2.h, neon: 2}
_mm256_subs_epu16: {type: m256i(m256i m256i), is: Lanewise, op: SubSatU, element: 2, needs: avx2, code: VPSUBUSWYrr, simde: avx2.h, neon: 2}
_mm256_cmpeq_epu16_mask: {type: k16(m256i m256i), is: CompareToMask, op: Equal, element: 2, needs: avx512bw avx512vl, code: VPCMPUWZ256rri}
_mm256_cmpneq_epu16_mask: {type: k16(m256i m256i), is: CompareToMask, op: NotEqual, element: 2, needs: avx512bw avx512vl, code: VPCMPUWZ256rri, simde: avx512/cmpneq.h, neon: 40}
_mm256_cmpgt_epu16_mask: {type: k16(m256i m256i), is: CompareToMask, op: GreaterU, element: 2, needs: avx512bw avx512vl, code: VPCMPUWZ256rri}
_mm256_cmpge_epu16_mask: {type: k16(m256i m256i), is: CompareToMask, op: AtLeastU, element: 2, needs: avx512bw avx512vl, code: VPCMPUWZ256rri, simde: avx512/cmpge.h, neon: 39}
_mm256_cmplt_epu16_mask: {type: k16(m256i m256i), is: CompareToMask, op: GreaterU, element: 2, swapped: true, needs: avx512bw avx512vl, code: VPCMPUWZ256rri}
_mm256_cmple_epu16_mask: {type: k16(m256i m256i), is: CompareToMask, op: AtLeastU, element: 2, swapped: true, needs: avx512bw avx512vl, code: VPCMPUWZ256rri, simde: avx512/cmple.h, neon: 39}
_mm256_avg_epu16: {type: m256i(m256i m256i), is: Lanewise, op: Average, element: 2, needs: avx2, code: VPAVGWYrr, call: avx2.pavg.w, simde: avx2.h, neon: 2}
_mm256_sign_epi16: {type: m256i(m256i m256i), is: Lanewise, op: ApplySign, element: 2, needs: avx2, code: VPSIGNWYrr, call: avx2.psign.w, wrong: simde, simde: avx2.h, neon: 6}
_mm256_cmpeq_epi16: {type: m256i(m256i m256i), is: Lanewise, op: Equal, element: 2, needs: avx2, code: VPCMPEQWYrr, simde: avx2.h, neon: 2}
_mm256_cmpgt_epi16: {type: m256i(m256i m256i), is: Lanewise, op: GreaterS, element: 2, needs: avx2, code: VPCMPGTWYrr, simde: avx2.h, neon: 2}
_mm256_add_epi32: {type: m256i(m256i m256i), is: Lanewise, op: Add, element: 4, needs: avx2, code: VPADDDYrr, simde: avx2.h, neon: 2}
_mm256_sub_epi32: {type: m256i(m256i m256i), is: Lanewise, op: Sub, element: 4, needs: avx2, code: VPSUBDYrr, simde: avx2.h, neon: 2}
_mm256_abs_epi32: {type: m256i(m256i), is: Lanewise, op: Abs, element: 4, needs: avx2, code: VPABSDYrr, simde: avx2.h, neon: 2}
_mm256_min_epi32: {type: m256i(m256i m256i), is: Lanewise, op: MinS, element: 4, needs: avx2, code: VPMINSDYrr, simde: avx2.h, neon: 2}
_mm256_max_epi32: {type: m256i(m256i m256i), is: Lanewise, op: MaxS, element: 4, needs: avx2, code: VPMAXSDYrr, simde: avx2.h, neon: 2}
_mm256_cmpeq_epi32_mask: {type: k8(m256i m256i), is: CompareToMask, op: Equal, element: 4, needs: avx512f avx512vl, code: VPCMPDZ256rri}
_mm256_cmpneq_epi32_mask: {type: k8(m256i m256i), is: CompareToMask, op: NotEqual, element: 4, needs: avx512f avx512vl, code: VPCMPDZ256rri, simde: avx512/cmpneq.h, neon: 22}
_mm256_cmpgt_epi32_mask: {type: k8(m256i m256i), is: CompareToMask, op: GreaterS, element: 4, needs: avx512f avx512vl, code: VPCMPDZ256rri}
_mm256_cmpge_epi32_mask: {type: k8(m256i m256i), is: CompareToMask, op: AtLeastS, element: 4, needs: avx512f avx512vl, code: VPCMPDZ256rri, simde: avx512/cmpge.h, neon: 21}
_mm256_cmplt_epi32_mask: {type: k8(m256i m256i), is: CompareToMask, op: GreaterS, element: 4, swapped: true, needs: avx512f avx512vl, code: VPCMPDZ256rri}
_mm256_cmple_epi32_mask: {type: k8(m256i m256i), is: CompareToMask, op: AtLeastS, element: 4, swapped: true, needs: avx512f avx512vl, code: VPCMPDZ256rri, simde: avx512/cmple.h, neon: 21}
_mm256_min_epu32: {type: m256i(m256i m256i), is: Lanewise, op: MinU, element: 4, needs: avx2, code: VPMINUDYrr, simde: avx2.h, neon: 2}
_mm256_max_epu32: {type: m256i(m256i m256i), is: Lanewise, op: MaxU, element: 4, needs: avx2, code: VPMAXUDYrr, simde: avx2.h, neon: 2}
_mm256_cmpeq_epu32_mask: {type: k8(m256i m256i), is: CompareToMask, op: Equal, element: 4, needs: avx512f avx512vl, code: VPCMPUDZ256rri}
_mm256_cmpneq_epu32_mask: {type: k8(m256i m256i), is: CompareToMask, op: NotEqual, element: 4, needs: avx512f avx512vl, code: VPCMPUDZ256rri, simde: avx512/cmpneq.h, neon: 22}
_mm256_cmpgt_epu32_mask: {type: k8(m256i m256i), is: CompareToMask, op: GreaterU, element: 4, needs: avx512f avx512vl, code: VPCMPUDZ256rri}
_mm256_cmpge_epu32_mask: {type: k8(m256i m256i), is: CompareToMask, op: AtLeastU, element: 4, needs: avx512f avx512vl, code: VPCMPUDZ256rri, simde: avx512/cmpge.h, neon: 21}
_mm256_cmplt_epu32_mask: {type: k8(m256i m256i), is: CompareToMask, op: GreaterU, element: 4, swapped: true, needs: avx512f avx512vl, code: VPCMPUDZ256rri}
_mm256_cmple_epu32_mask: {type: k8(m256i m256i), is: CompareToMask, op: AtLeastU, element: 4, swapped: true, needs: avx512f avx512vl, code: VPCMPUDZ256rri, simde: avx512/cmple.h, neon: 21}
_mm256_sign_epi32: {type: m256i(m256i m256i), is: Lanewise, op: ApplySign, element: 4, needs: avx2, code: VPSIGNDYrr, call: avx2.psign.d, wrong: simde, simde: avx2.h, neon: 6}
_mm256_cmpeq_epi32: {type: m256i(m256i m256i), is: Lanewise, op: Equal, element: 4, needs: avx2, code: VPCMPEQDYrr, simde: avx2.h, neon: 2}
_mm256_cmpgt_epi32: {type: m256i(m256i m256i), is: Lanewise, op: GreaterS, element: 4, needs: avx2, code: VPCMPGTDYrr, simde: avx2.h, neon: 2}
_mm256_add_epi64: {type: m256i(m256i m256i), is: Lanewise, op: Add, element: 8, needs: avx2, code: VPADDQYrr, simde: avx2.h, neon: 2}
_mm256_sub_epi64: {type: m256i(m256i m256i), is: Lanewise, op: Sub, element: 8, needs: avx2, code: VPSUBQYrr, simde: avx2.h, neon: 2}
_mm256_abs_epi64: {type: m256i(m256i), is: Lanewise, op: Abs, element: 8, needs: avx512f avx512vl, code: VPABSQZ256rr, simde: avx512/abs.h, neon: 2}
_mm256_min_epi64: {type: m256i(m256i m256i), is: Lanewise, op: MinS, element: 8, needs: avx512f avx512vl, code: VPMINSQZ256rr}
_mm256_max_epi64: {type: m256i(m256i m256i), is: Lanewise, op: MaxS, element: 8, needs: avx512f avx512vl, code: VPMAXSQZ256rr}
_mm256_cmpeq_epi64_mask: {type: k8(m256i m256i), is: CompareToMask, op: Equal, element: 8, needs: avx512f avx512vl, code: VPCMPQZ256rri}
_mm256_cmpneq_epi64_mask: {type: k8(m256i m256i), is: CompareToMask, op: NotEqual, element: 8, needs: avx512f avx512vl, code: VPCMPQZ256rri, simde: avx512/cmpneq.h, neon: 15}
_mm256_cmpgt_epi64_mask: {type: k8(m256i m256i), is: CompareToMask, op: GreaterS, element: 8, needs: avx512f avx512vl, code: VPCMPQZ256rri}
_mm256_cmpge_epi64_mask: {type: k8(m256i m256i), is: CompareToMask, op: AtLeastS, element: 8, needs: avx512f avx512vl, code: VPCMPQZ256rri, simde: avx512/cmpge.h, neon: 14}
_mm256_cmplt_epi64_mask: {type: k8(m256i m256i), is: CompareToMask, op: GreaterS, element: 8, swapped: true, needs: avx512f avx512vl, code: VPCMPQZ256rri}
_mm256_cmple_epi64_mask: {type: k8(m256i m256i), is: CompareToMask, op: AtLeastS, element: 8, swapped: true, needs: avx512f avx512vl, code: VPCMPQZ256rri, simde: avx512/cmple.h, neon: 14}
_mm256_min_epu64: {type: m256i(m256i m256i), is: Lanewise, op: MinU, element: 8, needs: avx512f avx512vl, code: VPMINUQZ256rr}
_mm256_max_epu64: {type: m256i(m256i m256i), is: Lanewise, op: MaxU, element: 8, needs: avx512f avx512vl, code: VPMAXUQZ256rr}
_mm256_cmpeq_epu64_mask: {type: k8(m256i m256i), is: CompareToMask, op: Equal, element: 8, needs: avx512f avx512vl, code: VPCMPUQZ256rri}
_mm256_cmpneq_epu64_mask: {type: k8(m256i m256i), is: CompareToMask, op: NotEqual, element: 8, needs: avx512f avx512vl, code: VPCMPUQZ256rri, simde: avx512/cmpneq.h, neon: 15}
_mm256_cmpgt_epu64_mask: {type: k8(m256i m256i), is: CompareToMask, op: GreaterU, element: 8, needs: avx512f avx512vl, code: VPCMPUQZ256rri}
_mm256_cmpge_epu64_mask: {type: k8(m256i m256i), is: CompareToMask, op: AtLeastU, element: 8, needs: avx512f avx512vl, code: VPCMPUQZ256rri, simde: avx512/cmpge.h, neon: 14}
_mm256_cmplt_epu64_mask: {type: k8(m256i m256i), is: CompareToMask, op: GreaterU, element: 8, swapped: true, needs: avx512f avx512vl, code: VPCMPUQZ256rri}
_mm256_cmple_epu64_mask: {type: k8(m256i m256i), is: CompareToMask, op: AtLeastU, element: 8, swapped: true, needs: avx512f avx512vl, code: VPCMPUQZ256rri, simde: avx512/cmple.h, neon: 14}
_mm256_cmpeq_epi64: {type: m256i(m256i m256i), is: Lanewise, op: Equal, element: 8, needs: avx2, code: VPCMPEQQYrr, simde: avx2.h, neon: 2}
_mm256_cmpgt_epi64: {type: m256i(m256i m256i), is: Lanewise, op: GreaterS, element: 8, needs: avx2, code: VPCMPGTQYrr, simde: avx2.h, neon: 2}
_mm256_mullo_epi16: {type: m256i(m256i m256i), is: Lanewise, op: Mul, element: 2, needs: avx2, code: VPMULLWYrr, simde: avx2.h, neon: 2}
_mm256_mullo_epi32: {type: m256i(m256i m256i), is: Lanewise, op: Mul, element: 4, needs: avx2, code: VPMULLDYrr, simde: avx2.h, neon: 2}
_mm256_mullo_epi64: {type: m256i(m256i m256i), is: Lanewise, op: Mul, element: 8, needs: avx512dq avx512vl, code: VPMULLQZ256rr}
_mm256_mulhi_epi16: {type: m256i(m256i m256i), is: Lanewise, op: MulHighS, element: 2, needs: avx2, code: VPMULHWYrr, call: avx2.pmulh.w, simde: avx2.h, neon: 6}
_mm256_mulhi_epu16: {type: m256i(m256i m256i), is: Lanewise, op: MulHighU, element: 2, needs: avx2, code: VPMULHUWYrr, call: avx2.pmulhu.w, simde: avx2.h, neon: 6}
_mm256_mulhrs_epi16: {type: m256i(m256i m256i), is: Lanewise, op: MulHighRound, element: 2, needs: avx2, code: VPMULHRSWYrr, call: avx2.pmul.hr.sw, simde: avx2.h, neon: 8}
_mm256_mul_epu32: {type: m256i(m256i m256i), is: Lanewise, op: MulWideU, element: 8, needs: avx2, code: VPMULUDQYrr, simde: avx2.h, neon: 6}
_mm256_mul_epi32: {type: m256i(m256i m256i), is: Lanewise, op: MulWideS, element: 8, needs: avx2, code: VPMULDQYrr, simde: avx2.h, neon: 6}
_mm256_madd_epi16: {type: m256i(m256i m256i), is: Lanewise, op: MulAddWords, element: 4, needs: avx2, code: VPMADDWDYrr, call: avx2.pmadd.wd, simde: avx2.h, neon: 6}
_mm256_maddubs_epi16: {type: m256i(m256i m256i), is: Lanewise, op: MulAddBytes, element: 2, needs: avx2, code: VPMADDUBSWYrr, call: avx2.pmadd.ub.sw, simde: avx2.h, neon: 16}
_mm256_sad_epu8: {type: m256i(m256i m256i), is: Lanewise, op: SumAbsDiff, element: 8, needs: avx2, code: VPSADBWYrr, call: avx2.psad.bw, simde: avx2.h, neon: 16}
_mm256_hadd_epi16: {type: m256i(m256i m256i), is: Horizontal, op: Add, element: 2, needs: avx2, code: VPHADDWYrr, call: avx2.phadd.w, simde: avx2.h, neon: 2}
_mm256_hadd_epi32: {type: m256i(m256i m256i), is: Horizontal, op: Add, element: 4, needs: avx2, code: VPHADDDYrr, call: avx2.phadd.d, simde: avx2.h, neon: 2}
_mm256_hadds_epi16: {type: m256i(m256i m256i), is: Horizontal, op: AddSatS, element: 2, needs: avx2, code: VPHADDSWYrr, call: avx2.phadd.sw, simde: avx2.h, neon: 6}
_mm256_hsub_epi16: {type: m256i(m256i m256i), is: Horizontal, op: Sub, element: 2, needs: avx2, code: VPHSUBWYrr, call: avx2.phsub.w, simde: avx2.h, neon: 6}
_mm256_hsub_epi32: {type: m256i(m256i m256i), is: Horizontal, op: Sub, element: 4, needs: avx2, code: VPHSUBDYrr, call: avx2.phsub.d, simde: avx2.h, neon: 6}
_mm256_hsubs_epi16: {type: m256i(m256i m256i), is: Horizontal, op: SubSatS, element: 2, needs: avx2, code: VPHSUBSWYrr, call: avx2.phsub.sw, simde: avx2.h, neon: 6}
_mm256_movemask_epi8: {type: i32(m256i), is: SignMask, element: 1, needs: avx2, code: VPMOVMSKBYrr, simde: avx2.h, neon: 15}
_mm512_add_epi8: {type: m512i(m512i m512i), is: Lanewise, op: Add, element: 1, needs: avx512bw, code: VPADDBZrr, simde: avx512/add.h, neon: 4}
_mm512_sub_epi8: {type: m512i(m512i m512i), is: Lanewise, op: Sub, element: 1, needs: avx512bw, code: VPSUBBZrr, simde: avx512/sub.h, neon: 4}
_mm512_abs_epi8: {type: m512i(m512i), is: Lanewise, op: Abs, element: 1, needs: avx512bw, code: VPABSBZrr, simde: avx512/abs.h, neon: 4}
_mm512_min_epi8: {type: m512i(m512i m512i), is: Lanewise, op: MinS, element: 1, needs: avx512bw, code: VPMINSBZrr, simde: avx512/min.h, neon: 4}
_mm512_max_epi8: {type: m512i(m512i m512i), is: Lanewise, op: MaxS, element: 1, needs: avx512bw, code: VPMAXSBZrr, simde: avx512/max.h, neon: 4}
_mm512_adds_epi8: {type: m512i(m512i m512i), is: Lanewise, op: AddSatS, element: 1, needs: avx512bw, code: VPADDSBZrr, simde: avx512/adds.h, neon: 4}
_mm512_subs_epi8: {type: m512i(m512i m512i), is: Lanewise, op: SubSatS, element: 1, needs: avx512bw, code: VPSUBSBZrr, simde: avx512/subs.h, neon: 4}
_mm512_cmpeq_epi8_mask: {type: k64(m512i m512i), is: CompareToMask, op: Equal, element: 1, needs: avx512bw, code: VPCMPBZrri, simde: avx512/cmpeq.h, neon: 29}
_mm512_cmpneq_epi8_mask: {type: k64(m512i m512i), is: CompareToMask, op: NotEqual, element: 1, needs: avx512bw, code: VPCMPBZrri}
_mm512_cmpgt_epi8_mask: {type: k64(m512i m512i), is: CompareToMask, op: GreaterS, element: 1, needs: avx512bw, code: VPCMPBZrri, simde: avx512/cmpgt.h, neon: 29}
_mm512_cmpge_epi8_mask: {type: k64(m512i m512i), is: CompareToMask, op: AtLeastS, element: 1, needs: avx512bw, code: VPCMPBZrri, simde: avx512/cmpge.h, neon: 231}
_mm512_cmplt_epi8_mask: {type: k64(m512i m512i), is: CompareToMask, op: GreaterS, element: 1, swapped: true, needs: avx512bw, code: VPCMPBZrri, simde: avx512/cmplt.h, neon: 231}
_mm512_cmple_epi8_mask: {type: k64(m512i m512i), is: CompareToMask, op: AtLeastS, element: 1, swapped: true, needs: avx512bw, code: VPCMPBZrri, simde: avx512/cmple.h, neon: 231}
_mm512_min_epu8: {type: m512i(m512i m512i), is: Lanewise, op: MinU, element: 1, needs: avx512bw, code: VPMINUBZrr, simde: avx512/min.h, neon: 4}
_mm512_max_epu8: {type: m512i(m512i m512i), is: Lanewise, op: MaxU, element: 1, needs: avx512bw, code: VPMAXUBZrr, simde: avx512/max.h, neon: 4}
_mm512_adds_epu8: {type: m512i(m512i m512i), is: Lanewise, op: AddSatU, element: 1, needs: avx512bw, code: VPADDUSBZrr, simde: avx512/adds.h, neon: 4}
_mm512_subs_epu8: {type: m512i(m512i m512i), is: Lanewise, op: SubSatU, element: 1, needs: avx512bw, code: VPSUBUSBZrr, simde: avx512/subs.h, neon: 4}
_mm512_cmpeq_epu8_mask: {type: k64(m512i m512i), is: CompareToMask, op: Equal, element: 1, needs: avx512bw, code: VPCMPUBZrri}
_mm512_cmpneq_epu8_mask: {type: k64(m512i m512i), is: CompareToMask, op: NotEqual, element: 1, needs: avx512bw, code: VPCMPUBZrri}
_mm512_cmpgt_epu8_mask: {type: k64(m512i m512i), is: CompareToMask, op: GreaterU, element: 1, needs: avx512bw, code: VPCMPUBZrri, simde: avx512/cmpgt.h, neon: 231}
_mm512_cmpge_epu8_mask: {type: k64(m512i m512i), is: CompareToMask, op: AtLeastU, element: 1, needs: avx512bw, code: VPCMPUBZrri, simde: avx512/cmpge.h, neon: 231}
_mm512_cmplt_epu8_mask: {type: k64(m512i m512i), is: CompareToMask, op: GreaterU, element: 1, swapped: true, needs: avx512bw, code: VPCMPUBZrri, simde: avx512/cmplt.h, neon: 231}
_mm512_cmple_epu8_mask: {type: k64(m512i m512i), is: CompareToMask, op: AtLeastU, element: 1, swapped: true, needs: avx512bw, code: VPCMPUBZrri, simde: avx512/cmple.h, neon: 231}
_mm512_avg_epu8: {type: m512i(m512i m512i), is: Lanewise, op: Average, element: 1, needs: avx512bw, code: VPAVGBZrr, call: avx512.pavg.b.512, simde: avx512/avg.h, neon: 4}
_mm512_add_epi16: {type: m512i(m512i m512i), is: Lanewise, op: Add, element: 2, needs: avx512bw, code: VPADDWZrr, simde: avx512/add.h, neon: 4}
_mm512_sub_epi16: {type: m512i(m512i m512i), is: Lanewise, op: Sub, element: 2, needs: avx512bw, code: VPSUBWZrr, simde: avx512/sub.h, neon: 4}
_mm512_abs_epi16: {type: m512i(m512i), is: Lanewise, op: Abs, element: 2, needs: avx512bw, code: VPABSWZrr, simde: avx512/abs.h, neon: 4}
_mm512_min_epi16: {type: m512i(m512i m512i), is: Lanewise, op: MinS, element: 2, needs: avx512bw, code: VPMINSWZrr, simde: avx512/min.h, neon: 4}
_mm512_max_epi16: {type: m512i(m512i m512i), is: Lanewise, op: MaxS, element: 2, needs: avx512bw, code: VPMAXSWZrr, simde: avx512/max.h, neon: 4}
_mm512_adds_epi16: {type: m512i(m512i m512i), is: Lanewise, op: AddSatS, element: 2, needs: avx512bw, code: VPADDSWZrr, simde: avx512/adds.h, neon: 4}
_mm512_subs_epi16: {type: m512i(m512i m512i), is: Lanewise, op: SubSatS, element: 2, needs: avx512bw, code: VPSUBSWZrr, simde: avx512/subs.h, neon: 4}
_mm512_cmpeq_epi16_mask: {type: k32(m512i m512i), is: CompareToMask, op: Equal, element: 2, needs: avx512bw, code: VPCMPWZrri}
_mm512_cmpneq_epi16_mask: {type: k32(m512i m512i), is: CompareToMask, op: NotEqual, element: 2, needs: avx512bw, code: VPCMPWZrri}
_mm512_cmpgt_epi16_mask: {type: k32(m512i m512i), is: CompareToMask, op: GreaterS, element: 2, needs: avx512bw, code: VPCMPWZrri}
_mm512_cmpge_epi16_mask: {type: k32(m512i m512i), is: CompareToMask, op: AtLeastS, element: 2, needs: avx512bw, code: VPCMPWZrri, simde: avx512/cmpge.h, neon: 91}
_mm512_cmplt_epi16_mask: {type: k32(m512i m512i), is: CompareToMask, op: GreaterS, element: 2, swapped: true, needs: avx512bw, code: VPCMPWZrri}
_mm512_cmple_epi16_mask: {type: k32(m512i m512i), is: CompareToMask, op: AtLeastS, element: 2, swapped: true, needs: avx512bw, code: VPCMPWZrri, simde: avx512/cmple.h, neon: 91}
_mm512_min_epu16: {type: m512i(m512i m512i), is: Lanewise, op: MinU, element: 2, needs: avx512bw, code: VPMINUWZrr, simde: avx512/min.h, neon: 4}
_mm512_max_epu16: {type: m512i(m512i m512i), is: Lanewise, op: MaxU, element: 2, needs: avx512bw, code: VPMAXUWZrr, simde: avx512/max.h, neon: 4}
_mm512_adds_epu16: {type: m512i(m512i m512i), is: Lanewise, op: AddSatU, element: 2, needs: avx512bw, code: VPADDUSWZrr, simde: avx512/adds.h, neon: 4}
_mm512_subs_epu16: {type: m512i(m512i m512i), is: Lanewise, op: SubSatU, element: 2, needs: avx512bw, code: VPSUBUSWZrr, simde: avx512/subs.h, neon: 4}
_mm512_cmpeq_epu16_mask: {type: k32(m512i m512i), is: CompareToMask, op: Equal, element: 2, needs: avx512bw, code: VPCMPUWZrri}
_mm512_cmpneq_epu16_mask: {type: k32(m512i m512i), is: CompareToMask, op: NotEqual, element: 2, needs: avx512bw, code: VPCMPUWZrri}
_mm512_cmpgt_epu16_mask: {type: k32(m512i m512i), is: CompareToMask, op: GreaterU, element: 2, needs: avx512bw, code: VPCMPUWZrri}
_mm512_cmpge_epu16_mask: {type: k32(m512i m512i), is: CompareToMask, op: AtLeastU, element: 2, needs: avx512bw, code: VPCMPUWZrri, simde: avx512/cmpge.h, neon: 91}
_mm512_cmplt_epu16_mask: {type: k32(m512i m512i), is: CompareToMask, op: GreaterU, element: 2, swapped: true, needs: avx512bw, code: VPCMPUWZrri}
_mm512_cmple_epu16_mask: {type: k32(m512i m512i), is: CompareToMask, op: AtLeastU, element: 2, swapped: true, needs: avx512bw, code: VPCMPUWZrri, simde: avx512/cmple.h, neon: 91}
_mm512_avg_epu16: {type: m512i(m512i m512i), is: Lanewise, op: Average, element: 2, needs: avx512bw, code: VPAVGWZrr, call: avx512.pavg.w.512, simde: avx512/avg.h, neon: 4}
_mm512_add_epi32: {type: m512i(m512i m512i), is: Lanewise, op: Add, element: 4, needs: avx512f, code: VPADDDZrr, simde: avx512/add.h, neon: 4}
_mm512_sub_epi32: {type: m512i(m512i m512i), is: Lanewise, op: Sub, element: 4, needs: avx512f, code: VPSUBDZrr, simde: avx512/sub.h, neon: 4}
_mm512_abs_epi32: {type: m512i(m512i), is: Lanewise, op: Abs, element: 4, needs: avx512f, code: VPABSDZrr, simde: avx512/abs.h, neon: 4}
_mm512_min_epi32: {type: m512i(m512i m512i), is: Lanewise, op: MinS, element: 4, needs: avx512f, code: VPMINSDZrr, simde: avx512/min.h, neon: 4}
_mm512_max_epi32: {type: m512i(m512i m512i), is: Lanewise, op: MaxS, element: 4, needs: avx512f, code: VPMAXSDZrr, simde: avx512/max.h, neon: 4}
_mm512_cmpeq_epi32_mask: {type: k16(m512i m512i), is: CompareToMask, op: Equal, element: 4, needs: avx512f, code: VPCMPDZrri, simde: avx512/cmpeq.h, neon: 38}
_mm512_cmpneq_epi32_mask: {type: k16(m512i m512i), is: CompareToMask, op: NotEqual, element: 4, needs: avx512f, code: VPCMPDZrri}
_mm512_cmpgt_epi32_mask: {type: k16(m512i m512i), is: CompareToMask, op: GreaterS, element: 4, needs: avx512f, code: VPCMPDZrri, simde: avx512/cmpgt.h, neon: 38}
_mm512_cmpge_epi32_mask: {type: k16(m512i m512i), is: CompareToMask, op: AtLeastS, element: 4, needs: avx512f, code: VPCMPDZrri, simde: avx512/cmpge.h, neon: 38}
_mm512_cmplt_epi32_mask: {type: k16(m512i m512i), is: CompareToMask, op: GreaterS, element: 4, swapped: true, needs: avx512f, code: VPCMPDZrri}
_mm512_cmple_epi32_mask: {type: k16(m512i m512i), is: CompareToMask, op: AtLeastS, element: 4, swapped: true, needs: avx512f, code: VPCMPDZrri, simde: avx512/cmple.h, neon: 38}
_mm512_min_epu32: {type: m512i(m512i m512i), is: Lanewise, op: MinU, element: 4, needs: avx512f, code: VPMINUDZrr, simde: avx512/min.h, neon: 4}
_mm512_max_epu32: {type: m512i(m512i m512i), is: Lanewise, op: MaxU, element: 4, needs: avx512f, code: VPMAXUDZrr, simde: avx512/max.h, neon: 4}
_mm512_cmpeq_epu32_mask: {type: k16(m512i m512i), is: CompareToMask, op: Equal, element: 4, needs: avx512f, code: VPCMPUDZrri}
_mm512_cmpneq_epu32_mask: {type: k16(m512i m512i), is: CompareToMask, op: NotEqual, element: 4, needs: avx512f, code: VPCMPUDZrri}
_mm512_cmpgt_epu32_mask: {type: k16(m512i m512i), is: CompareToMask, op: GreaterU, element: 4, needs: avx512f, code: VPCMPUDZrri}
_mm512_cmpge_epu32_mask: {type: k16(m512i m512i), is: CompareToMask, op: AtLeastU, element: 4, needs: avx512f, code: VPCMPUDZrri, simde: avx512/cmpge.h, neon: 38}
_mm512_cmplt_epu32_mask: {type: k16(m512i m512i), is: CompareToMask, op: GreaterU, element: 4, swapped: true, needs: avx512f, code: VPCMPUDZrri}
_mm512_cmple_epu32_mask: {type: k16(m512i m512i), is: CompareToMask, op: AtLeastU, element: 4, swapped: true, needs: avx512f, code: VPCMPUDZrri, simde: avx512/cmple.h, neon: 38}
_mm512_add_epi64: {type: m512i(m512i m512i), is: Lanewise, op: Add, element: 8, needs: avx512f, code: VPADDQZrr, simde: avx512/add.h, neon: 4}
_mm512_sub_epi64: {type: m512i(m512i m512i), is: Lanewise, op: Sub, element: 8, needs: avx512f, code: VPSUBQZrr, simde: avx512/sub.h, neon: 4}
_mm512_abs_epi64: {type: m512i(m512i), is: Lanewise, op: Abs, element: 8, needs: avx512f, code: VPABSQZrr, simde: avx512/abs.h, neon: 4}
_mm512_min_epi64: {type: m512i(m512i m512i), is: Lanewise, op: MinS, element: 8, needs: avx512f, code: VPMINSQZrr, simde: avx512/min.h, neon: 8}
_mm512_max_epi64: {type: m512i(m512i m512i), is: Lanewise, op: MaxS, element: 8, needs: avx512f, code: VPMAXSQZrr, simde: avx512/max.h, neon: 8}
_mm512_cmpeq_epi64_mask: {type: k8(m512i m512i), is: CompareToMask, op: Equal, element: 8, needs: avx512f, code: VPCMPQZrri, simde: avx512/cmpeq.h, neon: 45}
_mm512_cmpneq_epi64_mask: {type: k8(m512i m512i), is: CompareToMask, op: NotEqual, element: 8, needs: avx512f, code: VPCMPQZrri}
_mm512_cmpgt_epi64_mask: {type: k8(m512i m512i), is: CompareToMask, op: GreaterS, element: 8, needs: avx512f, code: VPCMPQZrri, simde: avx512/cmpgt.h, neon: 45}
_mm512_cmpge_epi64_mask: {type: k8(m512i m512i), is: CompareToMask, op: AtLeastS, element: 8, needs: avx512f, code: VPCMPQZrri, simde: avx512/cmpge.h, neon: 32}
_mm512_cmplt_epi64_mask: {type: k8(m512i m512i), is: CompareToMask, op: GreaterS, element: 8, swapped: true, needs: avx512f, code: VPCMPQZrri}
_mm512_cmple_epi64_mask: {type: k8(m512i m512i), is: CompareToMask, op: AtLeastS, element: 8, swapped: true, needs: avx512f, code: VPCMPQZrri, simde: avx512/cmple.h, neon: 32}
_mm512_min_epu64: {type: m512i(m512i m512i), is: Lanewise, op: MinU, element: 8, needs: avx512f, code: VPMINUQZrr, simde: avx512/min.h, neon: 8}
_mm512_max_epu64: {type: m512i(m512i m512i), is: Lanewise, op: MaxU, element: 8, needs: avx512f, code: VPMAXUQZrr, simde: avx512/max.h, neon: 8}
_mm512_cmpeq_epu64_mask: {type: k8(m512i m512i), is: CompareToMask, op: Equal, element: 8, needs: avx512f, code: VPCMPUQZrri}
_mm512_cmpneq_epu64_mask: {type: k8(m512i m512i), is: CompareToMask, op: NotEqual, element: 8, needs: avx512f, code: VPCMPUQZrri}
_mm512_cmpgt_epu64_mask: {type: k8(m512i m512i), is: CompareToMask, op: GreaterU, element: 8, needs: avx512f, code: VPCMPUQZrri}
_mm512_cmpge_epu64_mask: {type: k8(m512i m512i), is: CompareToMask, op: AtLeastU, element: 8, needs: avx512f, code: VPCMPUQZrri, simde: avx512/cmpge.h, neon: 32}
_mm512_cmplt_epu64_mask: {type: k8(m512i m512i), is: CompareToMask, op: GreaterU, element: 8, swapped: true, needs: avx512f, code: VPCMPUQZrri}
_mm512_cmple_epu64_mask: {type: k8(m512i m512i), is: CompareToMask, op: AtLeastU, element: 8, swapped: true, needs: avx512f, code: VPCMPUQZrri, simde: avx512/cmple.h, neon: 32}
_mm512_mullo_epi16: {type: m512i(m512i m512i), is: Lanewise, op: Mul, element: 2, needs: avx512bw, code: VPMULLWZrr, simde: avx512/mullo.h, neon: 4}
_mm512_mullo_epi32: {type: m512i(m512i m512i), is: Lanewise, op: Mul, element: 4, needs: avx512f, code: VPMULLDZrr, simde: avx512/mullo.h, neon: 4}
_mm512_mullo_epi64: {type: m512i(m512i m512i), is: Lanewise, op: Mul, element: 8, needs: avx512dq, code: VPMULLQZrr, simde: avx512/mullo.h, neon: 32}
_mm512_mulhi_epi16: {type: m512i(m512i m512i), is: Lanewise, op: MulHighS, element: 2, needs: avx512bw, code: VPMULHWZrr, call: avx512.pmulh.w.512, simde: avx512/mulhi.h, neon: 12}
_mm512_mulhi_epu16: {type: m512i(m512i m512i), is: Lanewise, op: MulHighU, element: 2, needs: avx512bw, code: VPMULHUWZrr, call: avx512.pmulhu.w.512}
_mm512_mulhrs_epi16: {type: m512i(m512i m512i), is: Lanewise, op: MulHighRound, element: 2, needs: avx512bw, code: VPMULHRSWZrr, call: avx512.pmul.hr.sw.512, simde: avx512/mulhrs.h, neon: 16}
_mm512_mul_epu32: {type: m512i(m512i m512i), is: Lanewise, op: MulWideU, element: 8, needs: avx512f, code: VPMULUDQZrr, simde: avx512/mul.h, neon: 20}
_mm512_mul_epi32: {type: m512i(m512i m512i), is: Lanewise, op: MulWideS, element: 8, needs: avx512f, code: VPMULDQZrr, simde: avx512/mul.h, neon: 20}
_mm512_madd_epi16: {type: m512i(m512i m512i), is: Lanewise, op: MulAddWords, element: 4, needs: avx512bw, code: VPMADDWDZrr, call: avx512.pmaddw.d.512, simde: avx512/madd.h, neon: 32}
_mm512_maddubs_epi16: {type: m512i(m512i m512i), is: Lanewise, op: MulAddBytes, element: 2, needs: avx512bw, code: VPMADDUBSWZrr, call: avx512.pmaddubs.w.512, simde: avx512/maddubs.h, neon: 32}
_mm512_sad_epu8: {type: m512i(m512i m512i), is: Lanewise, op: SumAbsDiff, element: 8, needs: avx512bw, code: VPSADBWZrr, call: avx512.psad.bw.512, simde: avx512/sad.h, neon: 32}
_mm_movepi8_mask: {type: k16(m128i), is: SignMask, element: 1, needs: avx512bw avx512vl, code: VPMOVB2MZ128kr, simde: avx512/mov_mask.h, neon: 36}
_mm_movepi16_mask: {type: k8(m128i), is: SignMask, element: 2, needs: avx512bw avx512vl, code: VPMOVW2MZ128kr, simde: avx512/mov_mask.h, neon: 28}
_mm_movepi32_mask: {type: k8(m128i), is: SignMask, element: 4, needs: avx512dq avx512vl, code: VPMOVD2MZ128kr, simde: avx512/mov_mask.h, neon: 5}
_mm_movepi64_mask: {type: k8(m128i), is: SignMask, element: 8, needs: avx512dq avx512vl, code: VPMOVQ2MZ128kr, simde: avx512/mov_mask.h, neon: 6}
_mm256_movepi8_mask: {type: k32(m256i), is: SignMask, element: 1, needs: avx512bw avx512vl, code: VPMOVB2MZ256kr, simde: avx512/mov_mask.h, neon: 81}
_mm256_movepi16_mask: {type: k16(m256i), is: SignMask, element: 2, needs: avx512bw avx512vl, code: VPMOVW2MZ256kr, simde: avx512/mov_mask.h, neon: 57}
_mm256_movepi32_mask: {type: k8(m256i), is: SignMask, element: 4, needs: avx512dq avx512vl, code: VPMOVD2MZ256kr, simde: avx512/mov_mask.h, neon: 18}
_mm256_movepi64_mask: {type: k8(m256i), is: SignMask, element: 8, needs: avx512dq avx512vl, code: VPMOVQ2MZ256kr, simde: avx512/mov_mask.h, neon: 12}
_mm512_movepi8_mask: {type: k64(m512i), is: SignMask, element: 1, needs: avx512bw, code: VPMOVB2MZkr, simde: avx512/mov_mask.h, neon: 225}
_mm512_movepi16_mask: {type: k32(m512i), is: SignMask, element: 2, needs: avx512bw, code: VPMOVW2MZkr, simde: avx512/mov_mask.h, neon: 105}
_mm512_movepi32_mask: {type: k16(m512i), is: SignMask, element: 4, needs: avx512dq, code: VPMOVD2MZkr, simde: avx512/mov_mask.h, neon: 33}
_mm512_movepi64_mask: {type: k8(m512i), is: SignMask, element: 8, needs: avx512dq, code: VPMOVQ2MZkr, simde: avx512/mov_mask.h, neon: 30}
