# Packs, extends and truncates.
_mm_packs_epi16: {type: m128i(m128i m128i), is: Pack, op: NarrowS, element: 2, to: 1, needs: sse2, code: PACKSSWBrr, call: sse2.packsswb.128, simde: sse2.h, neon: 2}
_mm_mask_packs_epi16: {type: m128i(m128i k16 m128i m128i), is: Pack, mask: Merge, op: NarrowS, element: 2, to: 1, per: 1, needs: avx512bw avx512vl, code: VPACKSSWBZ128rrk}
_mm_maskz_packs_epi16: {type: m128i(k16 m128i m128i), is: Pack, mask: Zero, op: NarrowS, element: 2, to: 1, per: 1, needs: avx512bw avx512vl, code: VPACKSSWBZ128rrkz}
_mm_packus_epi16: {type: m128i(m128i m128i), is: Pack, op: NarrowSU, element: 2, to: 1, needs: sse2, code: PACKUSWBrr, call: sse2.packuswb.128, simde: sse2.h, neon: 2}
_mm_mask_packus_epi16: {type: m128i(m128i k16 m128i m128i), is: Pack, mask: Merge, op: NarrowSU, element: 2, to: 1, per: 1, needs: avx512bw avx512vl, code: VPACKUSWBZ128rrk}
_mm_maskz_packus_epi16: {type: m128i(k16 m128i m128i), is: Pack, mask: Zero, op: NarrowSU, element: 2, to: 1, per: 1, needs: avx512bw avx512vl, code: VPACKUSWBZ128rrkz}
_mm_packs_epi32: {type: m128i(m128i m128i), is: Pack, op: NarrowS, element: 4, to: 2, needs: sse2, code: PACKSSDWrr, call: sse2.packssdw.128, simde: sse2.h, neon: 2}
_mm_mask_packs_epi32: {type: m128i(m128i k8 m128i m128i), is: Pack, mask: Merge, op: NarrowS, element: 4, to: 2, per: 2, needs: avx512bw avx512vl, code: VPACKSSDWZ128rrk}
_mm_maskz_packs_epi32: {type: m128i(k8 m128i m128i), is: Pack, mask: Zero, op: NarrowS, element: 4, to: 2, per: 2, needs: avx512bw avx512vl, code: VPACKSSDWZ128rrkz}
_mm_packus_epi32: {type: m128i(m128i m128i), is: Pack, op: NarrowSU, element: 4, to: 2, needs: sse4.1, code: PACKUSDWrr, call: sse41.packusdw, simde: sse4.1.h, neon: 2}
_mm_mask_packus_epi32: {type: m128i(m128i k8 m128i m128i), is: Pack, mask: Merge, op: NarrowSU, element: 4, to: 2, per: 2, needs: avx512bw avx512vl, code: VPACKUSDWZ128rrk}
_mm_maskz_packus_epi32: {type: m128i(k8 m128i m128i), is: Pack, mask: Zero, op: NarrowSU, element: 4, to: 2, per: 2, needs: avx512bw avx512vl, code: VPACKUSDWZ128rrkz}
_mm_cvtepu8_epi16: {type: m128i(m128i), is: ZeroExtend, element: 1, to: 2, needs: sse4.1, code: PMOVZXBWrr, simde: sse4.1.h, neon: 1}
_mm_mask_cvtepu8_epi16: {type: m128i(m128i k8 m128i), is: ZeroExtend, mask: Merge, element: 1, to: 2, per: 2, needs: avx512bw avx512vl, code: VPMOVZXBWZ128rrk}
_mm_maskz_cvtepu8_epi16: {type: m128i(k8 m128i), is: ZeroExtend, mask: Zero, element: 1, to: 2, per: 2, needs: avx512bw avx512vl, code: VPMOVZXBWZ128rrkz}
_mm_cvtepi8_epi16: {type: m128i(m128i), is: SignExtend, element: 1, to: 2, needs: sse4.1, code: PMOVSXBWrr, simde: sse4.1.h, neon: 1}
_mm_mask_cvtepi8_epi16: {type: m128i(m128i k8 m128i), is: SignExtend, mask: Merge, element: 1, to: 2, per: 2, needs: avx512bw avx512vl, code: VPMOVSXBWZ128rrk}
_mm_maskz_cvtepi8_epi16: {type: m128i(k8 m128i), is: SignExtend, mask: Zero, element: 1, to: 2, per: 2, needs: avx512bw avx512vl, code: VPMOVSXBWZ128rrkz}
_mm_cvtepi16_epi8: {type: m128i(m128i), is: Truncate, element: 2, to: 1, needs: avx512bw avx512vl, code: VPMOVWBZ128rr}
_mm_mask_cvtepi16_epi8: {type: m128i(m128i k8 m128i), is: Truncate, mask: Merge, element: 2, to: 1, per: 1, needs: avx512bw avx512vl, code: VPMOVWBZ128rrk}
_mm_maskz_cvtepi16_epi8: {type: m128i(k8 m128i), is: Truncate, mask: Zero, element: 2, to: 1, per: 1, needs: avx512bw avx512vl, code: VPMOVWBZ128rrkz}
_mm_cvtsepi16_epi8: {type: m128i(m128i), is: Truncate, op: NarrowS, element: 2, to: 1, needs: avx512bw avx512vl, code: VPMOVSWBZ128rr, simde: avx512/cvts.h, neon: 1}
_mm_mask_cvtsepi16_epi8: {type: m128i(m128i k8 m128i), is: Truncate, mask: Merge, op: NarrowS, element: 2, to: 1, per: 1, needs: avx512bw avx512vl, code: VPMOVSWBZ128rrk}
_mm_maskz_cvtsepi16_epi8: {type: m128i(k8 m128i), is: Truncate, mask: Zero, op: NarrowS, element: 2, to: 1, per: 1, needs: avx512bw avx512vl, code: VPMOVSWBZ128rrkz}
_mm_cvtusepi16_epi8: {type: m128i(m128i), is: Truncate, op: NarrowU, element: 2, to: 1, needs: avx512bw avx512vl, code: VPMOVUSWBZ128rr}
_mm_mask_cvtusepi16_epi8: {type: m128i(m128i k8 m128i), is: Truncate, mask: Merge, op: NarrowU, element: 2, to: 1, per: 1, needs: avx512bw avx512vl, code: VPMOVUSWBZ128rrk}
_mm_maskz_cvtusepi16_epi8: {type: m128i(k8 m128i), is: Truncate, mask: Zero, op: NarrowU, element: 2, to: 1, per: 1, needs: avx512bw avx512vl, code: VPMOVUSWBZ128rrkz}
_mm_cvtepu8_epi32: {type: m128i(m128i), is: ZeroExtend, element: 1, to: 4, needs: sse4.1, code: PMOVZXBDrr, simde: sse4.1.h, neon: 4}
_mm_mask_cvtepu8_epi32: {type: m128i(m128i k8 m128i), is: ZeroExtend, mask: Merge, element: 1, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVZXBDZ128rrk}
_mm_maskz_cvtepu8_epi32: {type: m128i(k8 m128i), is: ZeroExtend, mask: Zero, element: 1, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVZXBDZ128rrkz}
_mm_cvtepi8_epi32: {type: m128i(m128i), is: SignExtend, element: 1, to: 4, needs: sse4.1, code: PMOVSXBDrr, simde: sse4.1.h, neon: 4}
_mm_mask_cvtepi8_epi32: {type: m128i(m128i k8 m128i), is: SignExtend, mask: Merge, element: 1, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVSXBDZ128rrk}
_mm_maskz_cvtepi8_epi32: {type: m128i(k8 m128i), is: SignExtend, mask: Zero, element: 1, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVSXBDZ128rrkz}
_mm_cvtepi32_epi8: {type: m128i(m128i), is: Truncate, element: 4, to: 1, needs: avx512f avx512vl, code: VPMOVDBZ128rr}
_mm_mask_cvtepi32_epi8: {type: m128i(m128i k8 m128i), is: Truncate, mask: Merge, element: 4, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVDBZ128rrk}
_mm_maskz_cvtepi32_epi8: {type: m128i(k8 m128i), is: Truncate, mask: Zero, element: 4, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVDBZ128rrkz}
_mm_cvtsepi32_epi8: {type: m128i(m128i), is: Truncate, op: NarrowS, element: 4, to: 1, needs: avx512f avx512vl, code: VPMOVSDBZ128rr, simde: avx512/cvts.h, neon: 14}
_mm_mask_cvtsepi32_epi8: {type: m128i(m128i k8 m128i), is: Truncate, mask: Merge, op: NarrowS, element: 4, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVSDBZ128rrk}
_mm_maskz_cvtsepi32_epi8: {type: m128i(k8 m128i), is: Truncate, mask: Zero, op: NarrowS, element: 4, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVSDBZ128rrkz}
_mm_cvtusepi32_epi8: {type: m128i(m128i), is: Truncate, op: NarrowU, element: 4, to: 1, needs: avx512f avx512vl, code: VPMOVUSDBZ128rr}
_mm_mask_cvtusepi32_epi8: {type: m128i(m128i k8 m128i), is: Truncate, mask: Merge, op: NarrowU, element: 4, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVUSDBZ128rrk}
_mm_maskz_cvtusepi32_epi8: {type: m128i(k8 m128i), is: Truncate, mask: Zero, op: NarrowU, element: 4, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVUSDBZ128rrkz}
_mm_cvtepu8_epi64: {type: m128i(m128i), is: ZeroExtend, element: 1, to: 8, needs: sse4.1, code: PMOVZXBQrr, simde: sse4.1.h, neon: 5}
_mm_mask_cvtepu8_epi64: {type: m128i(m128i k8 m128i), is: ZeroExtend, mask: Merge, element: 1, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVZXBQZ128rrk}
_mm_maskz_cvtepu8_epi64: {type: m128i(k8 m128i), is: ZeroExtend, mask: Zero, element: 1, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVZXBQZ128rrkz}
_mm_cvtepi8_epi64: {type: m128i(m128i), is: SignExtend, element: 1, to: 8, needs: sse4.1, code: PMOVSXBQrr, simde: sse4.1.h, neon: 5}
_mm_mask_cvtepi8_epi64: {type: m128i(m128i k8 m128i), is: SignExtend, mask: Merge, element: 1, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVSXBQZ128rrk}
_mm_maskz_cvtepi8_epi64: {type: m128i(k8 m128i), is: SignExtend, mask: Zero, element: 1, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVSXBQZ128rrkz}
_mm_cvtepi64_epi8: {type: m128i(m128i), is: Truncate, element: 8, to: 1, needs: avx512f avx512vl, code: VPMOVQBZ128rr}
_mm_mask_cvtepi64_epi8: {type: m128i(m128i k8 m128i), is: Truncate, mask: Merge, element: 8, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVQBZ128rrk}
_mm_maskz_cvtepi64_epi8: {type: m128i(k8 m128i), is: Truncate, mask: Zero, element: 8, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVQBZ128rrkz}
_mm_cvtsepi64_epi8: {type: m128i(m128i), is: Truncate, op: NarrowS, element: 8, to: 1, needs: avx512f avx512vl, code: VPMOVSQBZ128rr, simde: avx512/cvts.h, neon: 13}
_mm_mask_cvtsepi64_epi8: {type: m128i(m128i k8 m128i), is: Truncate, mask: Merge, op: NarrowS, element: 8, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVSQBZ128rrk}
_mm_maskz_cvtsepi64_epi8: {type: m128i(k8 m128i), is: Truncate, mask: Zero, op: NarrowS, element: 8, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVSQBZ128rrkz}
_mm_cvtusepi64_epi8: {type: m128i(m128i), is: Truncate, op: NarrowU, element: 8, to: 1, needs: avx512f avx512vl, code: VPMOVUSQBZ128rr}
_mm_mask_cvtusepi64_epi8: {type: m128i(m128i k8 m128i), is: Truncate, mask: Merge, op: NarrowU, element: 8, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVUSQBZ128rrk}
_mm_maskz_cvtusepi64_epi8: {type: m128i(k8 m128i), is: Truncate, mask: Zero, op: NarrowU, element: 8, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVUSQBZ128rrkz}
_mm_cvtepu16_epi32: {type: m128i(m128i), is: ZeroExtend, element: 2, to: 4, needs: sse4.1, code: PMOVZXWDrr, simde: sse4.1.h, neon: 1}
_mm_mask_cvtepu16_epi32: {type: m128i(m128i k8 m128i), is: ZeroExtend, mask: Merge, element: 2, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVZXWDZ128rrk}
_mm_maskz_cvtepu16_epi32: {type: m128i(k8 m128i), is: ZeroExtend, mask: Zero, element: 2, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVZXWDZ128rrkz}
_mm_cvtepi16_epi32: {type: m128i(m128i), is: SignExtend, element: 2, to: 4, needs: sse4.1, code: PMOVSXWDrr, simde: sse4.1.h, neon: 1}
_mm_mask_cvtepi16_epi32: {type: m128i(m128i k8 m128i), is: SignExtend, mask: Merge, element: 2, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVSXWDZ128rrk}
_mm_maskz_cvtepi16_epi32: {type: m128i(k8 m128i), is: SignExtend, mask: Zero, element: 2, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVSXWDZ128rrkz}
_mm_cvtepi32_epi16: {type: m128i(m128i), is: Truncate, element: 4, to: 2, needs: avx512f avx512vl, code: VPMOVDWZ128rr}
_mm_mask_cvtepi32_epi16: {type: m128i(m128i k8 m128i), is: Truncate, mask: Merge, element: 4, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVDWZ128rrk}
_mm_maskz_cvtepi32_epi16: {type: m128i(k8 m128i), is: Truncate, mask: Zero, element: 4, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVDWZ128rrkz}
_mm_cvtsepi32_epi16: {type: m128i(m128i), is: Truncate, op: NarrowS, element: 4, to: 2, needs: avx512f avx512vl, code: VPMOVSDWZ128rr, simde: avx512/cvts.h, neon: 1}
_mm_mask_cvtsepi32_epi16: {type: m128i(m128i k8 m128i), is: Truncate, mask: Merge, op: NarrowS, element: 4, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVSDWZ128rrk}
_mm_maskz_cvtsepi32_epi16: {type: m128i(k8 m128i), is: Truncate, mask: Zero, op: NarrowS, element: 4, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVSDWZ128rrkz}
_mm_cvtusepi32_epi16: {type: m128i(m128i), is: Truncate, op: NarrowU, element: 4, to: 2, needs: avx512f avx512vl, code: VPMOVUSDWZ128rr}
_mm_mask_cvtusepi32_epi16: {type: m128i(m128i k8 m128i), is: Truncate, mask: Merge, op: NarrowU, element: 4, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVUSDWZ128rrk}
_mm_maskz_cvtusepi32_epi16: {type: m128i(k8 m128i), is: Truncate, mask: Zero, op: NarrowU, element: 4, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVUSDWZ128rrkz}
_mm_cvtepu16_epi64: {type: m128i(m128i), is: ZeroExtend, element: 2, to: 8, needs: sse4.1, code: PMOVZXWQrr, simde: sse4.1.h, neon: 5}
_mm_mask_cvtepu16_epi64: {type: m128i(m128i k8 m128i), is: ZeroExtend, mask: Merge, element: 2, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVZXWQZ128rrk}
_mm_maskz_cvtepu16_epi64: {type: m128i(k8 m128i), is: ZeroExtend, mask: Zero, element: 2, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVZXWQZ128rrkz}
_mm_cvtepi16_epi64: {type: m128i(m128i), is: SignExtend, element: 2, to: 8, needs: sse4.1, code: PMOVSXWQrr, simde: sse4.1.h, neon: 5}
_mm_mask_cvtepi16_epi64: {type: m128i(m128i k8 m128i), is: SignExtend, mask: Merge, element: 2, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVSXWQZ128rrk}
_mm_maskz_cvtepi16_epi64: {type: m128i(k8 m128i), is: SignExtend, mask: Zero, element: 2, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVSXWQZ128rrkz}
_mm_cvtepi64_epi16: {type: m128i(m128i), is: Truncate, element: 8, to: 2, needs: avx512f avx512vl, code: VPMOVQWZ128rr}
_mm_mask_cvtepi64_epi16: {type: m128i(m128i k8 m128i), is: Truncate, mask: Merge, element: 8, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVQWZ128rrk}
_mm_maskz_cvtepi64_epi16: {type: m128i(k8 m128i), is: Truncate, mask: Zero, element: 8, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVQWZ128rrkz}
_mm_cvtsepi64_epi16: {type: m128i(m128i), is: Truncate, op: NarrowS, element: 8, to: 2, needs: avx512f avx512vl, code: VPMOVSQWZ128rr}
_mm_mask_cvtsepi64_epi16: {type: m128i(m128i k8 m128i), is: Truncate, mask: Merge, op: NarrowS, element: 8, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVSQWZ128rrk}
_mm_maskz_cvtsepi64_epi16: {type: m128i(k8 m128i), is: Truncate, mask: Zero, op: NarrowS, element: 8, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVSQWZ128rrkz}
_mm_cvtusepi64_epi16: {type: m128i(m128i), is: Truncate, op: NarrowU, element: 8, to: 2, needs: avx512f avx512vl, code: VPMOVUSQWZ128rr}
_mm_mask_cvtusepi64_epi16: {type: m128i(m128i k8 m128i), is: Truncate, mask: Merge, op: NarrowU, element: 8, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVUSQWZ128rrk}
_mm_maskz_cvtusepi64_epi16: {type: m128i(k8 m128i), is: Truncate, mask: Zero, op: NarrowU, element: 8, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVUSQWZ128rrkz}
_mm_cvtepu32_epi64: {type: m128i(m128i), is: ZeroExtend, element: 4, to: 8, needs: sse4.1, code: PMOVZXDQrr, simde: sse4.1.h, neon: 1}
_mm_mask_cvtepu32_epi64: {type: m128i(m128i k8 m128i), is: ZeroExtend, mask: Merge, element: 4, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVZXDQZ128rrk}
_mm_maskz_cvtepu32_epi64: {type: m128i(k8 m128i), is: ZeroExtend, mask: Zero, element: 4, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVZXDQZ128rrkz}
_mm_cvtepi32_epi64: {type: m128i(m128i), is: SignExtend, element: 4, to: 8, needs: sse4.1, code: PMOVSXDQrr, simde: sse4.1.h, neon: 1}
_mm_mask_cvtepi32_epi64: {type: m128i(m128i k8 m128i), is: SignExtend, mask: Merge, element: 4, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVSXDQZ128rrk}
_mm_maskz_cvtepi32_epi64: {type: m128i(k8 m128i), is: SignExtend, mask: Zero, element: 4, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVSXDQZ128rrkz}
_mm_cvtepi64_epi32: {type: m128i(m128i), is: Truncate, element: 8, to: 4, needs: avx512f avx512vl, code: VPMOVQDZ128rr}
_mm_mask_cvtepi64_epi32: {type: m128i(m128i k8 m128i), is: Truncate, mask: Merge, element: 8, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVQDZ128rrk}
_mm_maskz_cvtepi64_epi32: {type: m128i(k8 m128i), is: Truncate, mask: Zero, element: 8, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVQDZ128rrkz}
_mm_cvtsepi64_epi32: {type: m128i(m128i), is: Truncate, op: NarrowS, element: 8, to: 4, needs: avx512f avx512vl, code: VPMOVSQDZ128rr}
_mm_mask_cvtsepi64_epi32: {type: m128i(m128i k8 m128i), is: Truncate, mask: Merge, op: NarrowS, element: 8, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVSQDZ128rrk}
_mm_maskz_cvtsepi64_epi32: {type: m128i(k8 m128i), is: Truncate, mask: Zero, op: NarrowS, element: 8, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVSQDZ128rrkz}
_mm_cvtusepi64_epi32: {type: m128i(m128i), is: Truncate, op: NarrowU, element: 8, to: 4, needs: avx512f avx512vl, code: VPMOVUSQDZ128rr}
_mm_mask_cvtusepi64_epi32: {type: m128i(m128i k8 m128i), is: Truncate, mask: Merge, op: NarrowU, element: 8, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVUSQDZ128rrk}
_mm_maskz_cvtusepi64_epi32: {type: m128i(k8 m128i), is: Truncate, mask: Zero, op: NarrowU, element: 8, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVUSQDZ128rrkz}
_mm256_packs_epi16: {type: m256i(m256i m256i), is: Pack, op: NarrowS, element: 2, to: 1, needs: avx2, code: VPACKSSWBYrr, call: avx2.packsswb, simde: avx2.h, neon: 4}
_mm256_mask_packs_epi16: {type: m256i(m256i k32 m256i m256i), is: Pack, mask: Merge, op: NarrowS, element: 2, to: 1, per: 1, needs: avx512bw avx512vl, code: VPACKSSWBZ256rrk}
_mm256_maskz_packs_epi16: {type: m256i(k32 m256i m256i), is: Pack, mask: Zero, op: NarrowS, element: 2, to: 1, per: 1, needs: avx512bw avx512vl, code: VPACKSSWBZ256rrkz}
_mm256_packus_epi16: {type: m256i(m256i m256i), is: Pack, op: NarrowSU, element: 2, to: 1, needs: avx2, code: VPACKUSWBYrr, call: avx2.packuswb, simde: avx2.h, neon: 4}
_mm256_mask_packus_epi16: {type: m256i(m256i k32 m256i m256i), is: Pack, mask: Merge, op: NarrowSU, element: 2, to: 1, per: 1, needs: avx512bw avx512vl, code: VPACKUSWBZ256rrk}
_mm256_maskz_packus_epi16: {type: m256i(k32 m256i m256i), is: Pack, mask: Zero, op: NarrowSU, element: 2, to: 1, per: 1, needs: avx512bw avx512vl, code: VPACKUSWBZ256rrkz}
_mm256_packs_epi32: {type: m256i(m256i m256i), is: Pack, op: NarrowS, element: 4, to: 2, needs: avx2, code: VPACKSSDWYrr, call: avx2.packssdw, simde: avx2.h, neon: 4}
_mm256_mask_packs_epi32: {type: m256i(m256i k16 m256i m256i), is: Pack, mask: Merge, op: NarrowS, element: 4, to: 2, per: 2, needs: avx512bw avx512vl, code: VPACKSSDWZ256rrk}
_mm256_maskz_packs_epi32: {type: m256i(k16 m256i m256i), is: Pack, mask: Zero, op: NarrowS, element: 4, to: 2, per: 2, needs: avx512bw avx512vl, code: VPACKSSDWZ256rrkz}
_mm256_packus_epi32: {type: m256i(m256i m256i), is: Pack, op: NarrowSU, element: 4, to: 2, needs: avx2, code: VPACKUSDWYrr, call: avx2.packusdw, simde: avx2.h, neon: 4}
_mm256_mask_packus_epi32: {type: m256i(m256i k16 m256i m256i), is: Pack, mask: Merge, op: NarrowSU, element: 4, to: 2, per: 2, needs: avx512bw avx512vl, code: VPACKUSDWZ256rrk}
_mm256_maskz_packus_epi32: {type: m256i(k16 m256i m256i), is: Pack, mask: Zero, op: NarrowSU, element: 4, to: 2, per: 2, needs: avx512bw avx512vl, code: VPACKUSDWZ256rrkz}
_mm256_cvtepu8_epi16: {type: m256i(m128i), is: ZeroExtend, element: 1, to: 2, needs: avx2, code: VPMOVZXBWYrr, simde: avx2.h, neon: 2}
_mm256_mask_cvtepu8_epi16: {type: m256i(m256i k16 m128i), is: ZeroExtend, mask: Merge, element: 1, to: 2, per: 2, needs: avx512bw avx512vl, code: VPMOVZXBWZ256rrk}
_mm256_maskz_cvtepu8_epi16: {type: m256i(k16 m128i), is: ZeroExtend, mask: Zero, element: 1, to: 2, per: 2, needs: avx512bw avx512vl, code: VPMOVZXBWZ256rrkz}
_mm256_cvtepi8_epi16: {type: m256i(m128i), is: SignExtend, element: 1, to: 2, needs: avx2, code: VPMOVSXBWYrr, simde: avx2.h, neon: 2}
_mm256_mask_cvtepi8_epi16: {type: m256i(m256i k16 m128i), is: SignExtend, mask: Merge, element: 1, to: 2, per: 2, needs: avx512bw avx512vl, code: VPMOVSXBWZ256rrk}
_mm256_maskz_cvtepi8_epi16: {type: m256i(k16 m128i), is: SignExtend, mask: Zero, element: 1, to: 2, per: 2, needs: avx512bw avx512vl, code: VPMOVSXBWZ256rrkz}
_mm256_cvtepi16_epi8: {type: m128i(m256i), is: Truncate, element: 2, to: 1, needs: avx512bw avx512vl, code: VPMOVWBZ256rr}
_mm256_mask_cvtepi16_epi8: {type: m128i(m128i k16 m256i), is: Truncate, mask: Merge, element: 2, to: 1, per: 1, needs: avx512bw avx512vl, code: VPMOVWBZ256rrk}
_mm256_maskz_cvtepi16_epi8: {type: m128i(k16 m256i), is: Truncate, mask: Zero, element: 2, to: 1, per: 1, needs: avx512bw avx512vl, code: VPMOVWBZ256rrkz}
_mm256_cvtsepi16_epi8: {type: m128i(m256i), is: Truncate, op: NarrowS, element: 2, to: 1, needs: avx512bw avx512vl, code: VPMOVSWBZ256rr, simde: avx512/cvts.h, neon: 2}
_mm256_mask_cvtsepi16_epi8: {type: m128i(m128i k16 m256i), is: Truncate, mask: Merge, op: NarrowS, element: 2, to: 1, per: 1, needs: avx512bw avx512vl, code: VPMOVSWBZ256rrk}
_mm256_maskz_cvtsepi16_epi8: {type: m128i(k16 m256i), is: Truncate, mask: Zero, op: NarrowS, element: 2, to: 1, per: 1, needs: avx512bw avx512vl, code: VPMOVSWBZ256rrkz}
_mm256_cvtusepi16_epi8: {type: m128i(m256i), is: Truncate, op: NarrowU, element: 2, to: 1, needs: avx512bw avx512vl, code: VPMOVUSWBZ256rr}
_mm256_mask_cvtusepi16_epi8: {type: m128i(m128i k16 m256i), is: Truncate, mask: Merge, op: NarrowU, element: 2, to: 1, per: 1, needs: avx512bw avx512vl, code: VPMOVUSWBZ256rrk}
_mm256_maskz_cvtusepi16_epi8: {type: m128i(k16 m256i), is: Truncate, mask: Zero, op: NarrowU, element: 2, to: 1, per: 1, needs: avx512bw avx512vl, code: VPMOVUSWBZ256rrkz}
_mm256_cvtepu8_epi32: {type: m256i(m128i), is: ZeroExtend, element: 1, to: 4, needs: avx2, code: VPMOVZXBDYrr, simde: avx2.h, neon: 3}
_mm256_mask_cvtepu8_epi32: {type: m256i(m256i k8 m128i), is: ZeroExtend, mask: Merge, element: 1, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVZXBDZ256rrk}
_mm256_maskz_cvtepu8_epi32: {type: m256i(k8 m128i), is: ZeroExtend, mask: Zero, element: 1, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVZXBDZ256rrkz}
_mm256_cvtepi8_epi32: {type: m256i(m128i), is: SignExtend, element: 1, to: 4, needs: avx2, code: VPMOVSXBDYrr, simde: avx2.h, neon: 3}
_mm256_mask_cvtepi8_epi32: {type: m256i(m256i k8 m128i), is: SignExtend, mask: Merge, element: 1, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVSXBDZ256rrk}
_mm256_maskz_cvtepi8_epi32: {type: m256i(k8 m128i), is: SignExtend, mask: Zero, element: 1, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVSXBDZ256rrkz}
_mm256_cvtepi32_epi8: {type: m128i(m256i), is: Truncate, element: 4, to: 1, needs: avx512f avx512vl, code: VPMOVDBZ256rr}
_mm256_mask_cvtepi32_epi8: {type: m128i(m128i k8 m256i), is: Truncate, mask: Merge, element: 4, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVDBZ256rrk}
_mm256_maskz_cvtepi32_epi8: {type: m128i(k8 m256i), is: Truncate, mask: Zero, element: 4, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVDBZ256rrkz}
_mm256_cvtsepi32_epi8: {type: m128i(m256i), is: Truncate, op: NarrowS, element: 4, to: 1, needs: avx512f avx512vl, code: VPMOVSDBZ256rr, simde: avx512/cvts.h, neon: 8}
_mm256_mask_cvtsepi32_epi8: {type: m128i(m128i k8 m256i), is: Truncate, mask: Merge, op: NarrowS, element: 4, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVSDBZ256rrk}
_mm256_maskz_cvtsepi32_epi8: {type: m128i(k8 m256i), is: Truncate, mask: Zero, op: NarrowS, element: 4, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVSDBZ256rrkz}
_mm256_cvtusepi32_epi8: {type: m128i(m256i), is: Truncate, op: NarrowU, element: 4, to: 1, needs: avx512f avx512vl, code: VPMOVUSDBZ256rr}
_mm256_mask_cvtusepi32_epi8: {type: m128i(m128i k8 m256i), is: Truncate, mask: Merge, op: NarrowU, element: 4, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVUSDBZ256rrk}
_mm256_maskz_cvtusepi32_epi8: {type: m128i(k8 m256i), is: Truncate, mask: Zero, op: NarrowU, element: 4, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVUSDBZ256rrkz}
_mm256_cvtepu8_epi64: {type: m256i(m128i), is: ZeroExtend, element: 1, to: 8, needs: avx2, code: VPMOVZXBQYrr, simde: avx2.h, neon: 9}
_mm256_mask_cvtepu8_epi64: {type: m256i(m256i k8 m128i), is: ZeroExtend, mask: Merge, element: 1, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVZXBQZ256rrk}
_mm256_maskz_cvtepu8_epi64: {type: m256i(k8 m128i), is: ZeroExtend, mask: Zero, element: 1, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVZXBQZ256rrkz}
_mm256_cvtepi8_epi64: {type: m256i(m128i), is: SignExtend, element: 1, to: 8, needs: avx2, code: VPMOVSXBQYrr, simde: avx2.h, neon: 10}
_mm256_mask_cvtepi8_epi64: {type: m256i(m256i k8 m128i), is: SignExtend, mask: Merge, element: 1, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVSXBQZ256rrk}
_mm256_maskz_cvtepi8_epi64: {type: m256i(k8 m128i), is: SignExtend, mask: Zero, element: 1, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVSXBQZ256rrkz}
_mm256_cvtepi64_epi8: {type: m128i(m256i), is: Truncate, element: 8, to: 1, needs: avx512f avx512vl, code: VPMOVQBZ256rr}
_mm256_mask_cvtepi64_epi8: {type: m128i(m128i k8 m256i), is: Truncate, mask: Merge, element: 8, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVQBZ256rrk}
_mm256_maskz_cvtepi64_epi8: {type: m128i(k8 m256i), is: Truncate, mask: Zero, element: 8, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVQBZ256rrkz}
_mm256_cvtsepi64_epi8: {type: m128i(m256i), is: Truncate, op: NarrowS, element: 8, to: 1, needs: avx512f avx512vl, code: VPMOVSQBZ256rr, simde: avx512/cvts.h, neon: 21}
_mm256_mask_cvtsepi64_epi8: {type: m128i(m128i k8 m256i), is: Truncate, mask: Merge, op: NarrowS, element: 8, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVSQBZ256rrk}
_mm256_maskz_cvtsepi64_epi8: {type: m128i(k8 m256i), is: Truncate, mask: Zero, op: NarrowS, element: 8, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVSQBZ256rrkz}
_mm256_cvtusepi64_epi8: {type: m128i(m256i), is: Truncate, op: NarrowU, element: 8, to: 1, needs: avx512f avx512vl, code: VPMOVUSQBZ256rr}
_mm256_mask_cvtusepi64_epi8: {type: m128i(m128i k8 m256i), is: Truncate, mask: Merge, op: NarrowU, element: 8, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVUSQBZ256rrk}
_mm256_maskz_cvtusepi64_epi8: {type: m128i(k8 m256i), is: Truncate, mask: Zero, op: NarrowU, element: 8, to: 1, per: 1, needs: avx512f avx512vl, code: VPMOVUSQBZ256rrkz}
_mm256_cvtepu16_epi32: {type: m256i(m128i), is: ZeroExtend, element: 2, to: 4, needs: avx2, code: VPMOVZXWDYrr, simde: avx2.h, neon: 2}
_mm256_mask_cvtepu16_epi32: {type: m256i(m256i k8 m128i), is: ZeroExtend, mask: Merge, element: 2, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVZXWDZ256rrk}
_mm256_maskz_cvtepu16_epi32: {type: m256i(k8 m128i), is: ZeroExtend, mask: Zero, element: 2, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVZXWDZ256rrkz}
_mm256_cvtepi16_epi32: {type: m256i(m128i), is: SignExtend, element: 2, to: 4, needs: avx2, code: VPMOVSXWDYrr, simde: avx2.h, neon: 2}
_mm256_mask_cvtepi16_epi32: {type: m256i(m256i k8 m128i), is: SignExtend, mask: Merge, element: 2, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVSXWDZ256rrk}
_mm256_maskz_cvtepi16_epi32: {type: m256i(k8 m128i), is: SignExtend, mask: Zero, element: 2, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVSXWDZ256rrkz}
_mm256_cvtepi32_epi16: {type: m128i(m256i), is: Truncate, element: 4, to: 2, needs: avx512f avx512vl, code: VPMOVDWZ256rr}
_mm256_mask_cvtepi32_epi16: {type: m128i(m128i k8 m256i), is: Truncate, mask: Merge, element: 4, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVDWZ256rrk}
_mm256_maskz_cvtepi32_epi16: {type: m128i(k8 m256i), is: Truncate, mask: Zero, element: 4, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVDWZ256rrkz}
_mm256_cvtsepi32_epi16: {type: m128i(m256i), is: Truncate, op: NarrowS, element: 4, to: 2, needs: avx512f avx512vl, code: VPMOVSDWZ256rr, simde: avx512/cvts.h, neon: 2}
_mm256_mask_cvtsepi32_epi16: {type: m128i(m128i k8 m256i), is: Truncate, mask: Merge, op: NarrowS, element: 4, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVSDWZ256rrk}
_mm256_maskz_cvtsepi32_epi16: {type: m128i(k8 m256i), is: Truncate, mask: Zero, op: NarrowS, element: 4, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVSDWZ256rrkz}
_mm256_cvtusepi32_epi16: {type: m128i(m256i), is: Truncate, op: NarrowU, element: 4, to: 2, needs: avx512f avx512vl, code: VPMOVUSDWZ256rr}
_mm256_mask_cvtusepi32_epi16: {type: m128i(m128i k8 m256i), is: Truncate, mask: Merge, op: NarrowU, element: 4, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVUSDWZ256rrk}
_mm256_maskz_cvtusepi32_epi16: {type: m128i(k8 m256i), is: Truncate, mask: Zero, op: NarrowU, element: 4, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVUSDWZ256rrkz}
_mm256_cvtepu16_epi64: {type: m256i(m128i), is: ZeroExtend, element: 2, to: 8, needs: avx2, code: VPMOVZXWQYrr, simde: avx2.h, neon: 3}
_mm256_mask_cvtepu16_epi64: {type: m256i(m256i k8 m128i), is: ZeroExtend, mask: Merge, element: 2, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVZXWQZ256rrk}
_mm256_maskz_cvtepu16_epi64: {type: m256i(k8 m128i), is: ZeroExtend, mask: Zero, element: 2, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVZXWQZ256rrkz}
_mm256_cvtepi16_epi64: {type: m256i(m128i), is: SignExtend, element: 2, to: 8, needs: avx2, code: VPMOVSXWQYrr, simde: avx2.h, neon: 3}
_mm256_mask_cvtepi16_epi64: {type: m256i(m256i k8 m128i), is: SignExtend, mask: Merge, element: 2, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVSXWQZ256rrk}
_mm256_maskz_cvtepi16_epi64: {type: m256i(k8 m128i), is: SignExtend, mask: Zero, element: 2, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVSXWQZ256rrkz}
_mm256_cvtepi64_epi16: {type: m128i(m256i), is: Truncate, element: 8, to: 2, needs: avx512f avx512vl, code: VPMOVQWZ256rr}
_mm256_mask_cvtepi64_epi16: {type: m128i(m128i k8 m256i), is: Truncate, mask: Merge, element: 8, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVQWZ256rrk}
_mm256_maskz_cvtepi64_epi16: {type: m128i(k8 m256i), is: Truncate, mask: Zero, element: 8, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVQWZ256rrkz}
_mm256_cvtsepi64_epi16: {type: m128i(m256i), is: Truncate, op: NarrowS, element: 8, to: 2, needs: avx512f avx512vl, code: VPMOVSQWZ256rr}
_mm256_mask_cvtsepi64_epi16: {type: m128i(m128i k8 m256i), is: Truncate, mask: Merge, op: NarrowS, element: 8, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVSQWZ256rrk}
_mm256_maskz_cvtsepi64_epi16: {type: m128i(k8 m256i), is: Truncate, mask: Zero, op: NarrowS, element: 8, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVSQWZ256rrkz}
_mm256_cvtusepi64_epi16: {type: m128i(m256i), is: Truncate, op: NarrowU, element: 8, to: 2, needs: avx512f avx512vl, code: VPMOVUSQWZ256rr}
_mm256_mask_cvtusepi64_epi16: {type: m128i(m128i k8 m256i), is: Truncate, mask: Merge, op: NarrowU, element: 8, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVUSQWZ256rrk}
_mm256_maskz_cvtusepi64_epi16: {type: m128i(k8 m256i), is: Truncate, mask: Zero, op: NarrowU, element: 8, to: 2, per: 2, needs: avx512f avx512vl, code: VPMOVUSQWZ256rrkz}
_mm256_cvtepu32_epi64: {type: m256i(m128i), is: ZeroExtend, element: 4, to: 8, needs: avx2, code: VPMOVZXDQYrr, simde: avx2.h, neon: 2}
_mm256_mask_cvtepu32_epi64: {type: m256i(m256i k8 m128i), is: ZeroExtend, mask: Merge, element: 4, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVZXDQZ256rrk}
_mm256_maskz_cvtepu32_epi64: {type: m256i(k8 m128i), is: ZeroExtend, mask: Zero, element: 4, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVZXDQZ256rrkz}
_mm256_cvtepi32_epi64: {type: m256i(m128i), is: SignExtend, element: 4, to: 8, needs: avx2, code: VPMOVSXDQYrr, simde: avx2.h, neon: 2}
_mm256_mask_cvtepi32_epi64: {type: m256i(m256i k8 m128i), is: SignExtend, mask: Merge, element: 4, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVSXDQZ256rrk}
_mm256_maskz_cvtepi32_epi64: {type: m256i(k8 m128i), is: SignExtend, mask: Zero, element: 4, to: 8, per: 8, needs: avx512f avx512vl, code: VPMOVSXDQZ256rrkz}
_mm256_cvtepi64_epi32: {type: m128i(m256i), is: Truncate, element: 8, to: 4, needs: avx512f avx512vl, code: VPMOVQDZ256rr}
_mm256_mask_cvtepi64_epi32: {type: m128i(m128i k8 m256i), is: Truncate, mask: Merge, element: 8, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVQDZ256rrk}
_mm256_maskz_cvtepi64_epi32: {type: m128i(k8 m256i), is: Truncate, mask: Zero, element: 8, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVQDZ256rrkz}
_mm256_cvtsepi64_epi32: {type: m128i(m256i), is: Truncate, op: NarrowS, element: 8, to: 4, needs: avx512f avx512vl, code: VPMOVSQDZ256rr}
_mm256_mask_cvtsepi64_epi32: {type: m128i(m128i k8 m256i), is: Truncate, mask: Merge, op: NarrowS, element: 8, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVSQDZ256rrk}
_mm256_maskz_cvtsepi64_epi32: {type: m128i(k8 m256i), is: Truncate, mask: Zero, op: NarrowS, element: 8, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVSQDZ256rrkz}
_mm256_cvtusepi64_epi32: {type: m128i(m256i), is: Truncate, op: NarrowU, element: 8, to: 4, needs: avx512f avx512vl, code: VPMOVUSQDZ256rr}
_mm256_mask_cvtusepi64_epi32: {type: m128i(m128i k8 m256i), is: Truncate, mask: Merge, op: NarrowU, element: 8, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVUSQDZ256rrk}
_mm256_maskz_cvtusepi64_epi32: {type: m128i(k8 m256i), is: Truncate, mask: Zero, op: NarrowU, element: 8, to: 4, per: 4, needs: avx512f avx512vl, code: VPMOVUSQDZ256rrkz}
_mm512_packs_epi16: {type: m512i(m512i m512i), is: Pack, op: NarrowS, element: 2, to: 1, needs: avx512bw, code: VPACKSSWBZrr, call: avx512.packsswb.512, simde: avx512/packs.h, neon: 8}
_mm512_mask_packs_epi16: {type: m512i(m512i k64 m512i m512i), is: Pack, mask: Merge, op: NarrowS, element: 2, to: 1, per: 1, needs: avx512bw, code: VPACKSSWBZrrk}
_mm512_maskz_packs_epi16: {type: m512i(k64 m512i m512i), is: Pack, mask: Zero, op: NarrowS, element: 2, to: 1, per: 1, needs: avx512bw, code: VPACKSSWBZrrkz}
_mm512_packus_epi16: {type: m512i(m512i m512i), is: Pack, op: NarrowSU, element: 2, to: 1, needs: avx512bw, code: VPACKUSWBZrr, call: avx512.packuswb.512, simde: avx512/packus.h, neon: 8}
_mm512_mask_packus_epi16: {type: m512i(m512i k64 m512i m512i), is: Pack, mask: Merge, op: NarrowSU, element: 2, to: 1, per: 1, needs: avx512bw, code: VPACKUSWBZrrk}
_mm512_maskz_packus_epi16: {type: m512i(k64 m512i m512i), is: Pack, mask: Zero, op: NarrowSU, element: 2, to: 1, per: 1, needs: avx512bw, code: VPACKUSWBZrrkz}
_mm512_packs_epi32: {type: m512i(m512i m512i), is: Pack, op: NarrowS, element: 4, to: 2, needs: avx512bw, code: VPACKSSDWZrr, call: avx512.packssdw.512, simde: avx512/packs.h, neon: 8}
_mm512_mask_packs_epi32: {type: m512i(m512i k32 m512i m512i), is: Pack, mask: Merge, op: NarrowS, element: 4, to: 2, per: 2, needs: avx512bw, code: VPACKSSDWZrrk}
_mm512_maskz_packs_epi32: {type: m512i(k32 m512i m512i), is: Pack, mask: Zero, op: NarrowS, element: 4, to: 2, per: 2, needs: avx512bw, code: VPACKSSDWZrrkz}
_mm512_packus_epi32: {type: m512i(m512i m512i), is: Pack, op: NarrowSU, element: 4, to: 2, needs: avx512bw, code: VPACKUSDWZrr, call: avx512.packusdw.512, simde: avx512/packus.h, neon: 8}
_mm512_mask_packus_epi32: {type: m512i(m512i k32 m512i m512i), is: Pack, mask: Merge, op: NarrowSU, element: 4, to: 2, per: 2, needs: avx512bw, code: VPACKUSDWZrrk}
_mm512_maskz_packus_epi32: {type: m512i(k32 m512i m512i), is: Pack, mask: Zero, op: NarrowSU, element: 4, to: 2, per: 2, needs: avx512bw, code: VPACKUSDWZrrkz}
_mm512_cvtepu8_epi16: {type: m512i(m256i), is: ZeroExtend, element: 1, to: 2, needs: avx512bw, code: VPMOVZXBWZrr}
_mm512_mask_cvtepu8_epi16: {type: m512i(m512i k32 m256i), is: ZeroExtend, mask: Merge, element: 1, to: 2, per: 2, needs: avx512bw, code: VPMOVZXBWZrrk}
_mm512_maskz_cvtepu8_epi16: {type: m512i(k32 m256i), is: ZeroExtend, mask: Zero, element: 1, to: 2, per: 2, needs: avx512bw, code: VPMOVZXBWZrrkz}
_mm512_cvtepi8_epi16: {type: m512i(m256i), is: SignExtend, element: 1, to: 2, needs: avx512bw, code: VPMOVSXBWZrr, simde: avx512/cvt.h, neon: 4}
_mm512_mask_cvtepi8_epi16: {type: m512i(m512i k32 m256i), is: SignExtend, mask: Merge, element: 1, to: 2, per: 2, needs: avx512bw, code: VPMOVSXBWZrrk}
_mm512_maskz_cvtepi8_epi16: {type: m512i(k32 m256i), is: SignExtend, mask: Zero, element: 1, to: 2, per: 2, needs: avx512bw, code: VPMOVSXBWZrrkz}
_mm512_cvtepi16_epi8: {type: m256i(m512i), is: Truncate, element: 2, to: 1, needs: avx512bw, code: VPMOVWBZrr, simde: avx512/cvt.h, neon: 2}
_mm512_mask_cvtepi16_epi8: {type: m256i(m256i k32 m512i), is: Truncate, mask: Merge, element: 2, to: 1, per: 1, needs: avx512bw, code: VPMOVWBZrrk, simde: avx512/cvt.h, neon: 12}
_mm512_maskz_cvtepi16_epi8: {type: m256i(k32 m512i), is: Truncate, mask: Zero, element: 2, to: 1, per: 1, needs: avx512bw, code: VPMOVWBZrrkz, simde: avx512/cvt.h, neon: 9}
_mm512_cvtsepi16_epi8: {type: m256i(m512i), is: Truncate, op: NarrowS, element: 2, to: 1, needs: avx512bw, code: VPMOVSWBZrr, simde: avx512/cvts.h, neon: 4}
_mm512_mask_cvtsepi16_epi8: {type: m256i(m256i k32 m512i), is: Truncate, mask: Merge, op: NarrowS, element: 2, to: 1, per: 1, needs: avx512bw, code: VPMOVSWBZrrk, simde: avx512/cvts.h, neon: 86}
_mm512_maskz_cvtsepi16_epi8: {type: m256i(k32 m512i), is: Truncate, mask: Zero, op: NarrowS, element: 2, to: 1, per: 1, needs: avx512bw, code: VPMOVSWBZrrkz, simde: avx512/cvts.h, neon: 68}
_mm512_cvtusepi16_epi8: {type: m256i(m512i), is: Truncate, op: NarrowU, element: 2, to: 1, needs: avx512bw, code: VPMOVUSWBZrr}
_mm512_mask_cvtusepi16_epi8: {type: m256i(m256i k32 m512i), is: Truncate, mask: Merge, op: NarrowU, element: 2, to: 1, per: 1, needs: avx512bw, code: VPMOVUSWBZrrk}
_mm512_maskz_cvtusepi16_epi8: {type: m256i(k32 m512i), is: Truncate, mask: Zero, op: NarrowU, element: 2, to: 1, per: 1, needs: avx512bw, code: VPMOVUSWBZrrkz}
_mm512_cvtepu8_epi32: {type: m512i(m128i), is: ZeroExtend, element: 1, to: 4, needs: avx512f, code: VPMOVZXBDZrr}
_mm512_mask_cvtepu8_epi32: {type: m512i(m512i k16 m128i), is: ZeroExtend, mask: Merge, element: 1, to: 4, per: 4, needs: avx512f, code: VPMOVZXBDZrrk}
_mm512_maskz_cvtepu8_epi32: {type: m512i(k16 m128i), is: ZeroExtend, mask: Zero, element: 1, to: 4, per: 4, needs: avx512f, code: VPMOVZXBDZrrkz}
_mm512_cvtepi8_epi32: {type: m512i(m128i), is: SignExtend, element: 1, to: 4, needs: avx512f, code: VPMOVSXBDZrr}
_mm512_mask_cvtepi8_epi32: {type: m512i(m512i k16 m128i), is: SignExtend, mask: Merge, element: 1, to: 4, per: 4, needs: avx512f, code: VPMOVSXBDZrrk}
_mm512_maskz_cvtepi8_epi32: {type: m512i(k16 m128i), is: SignExtend, mask: Zero, element: 1, to: 4, per: 4, needs: avx512f, code: VPMOVSXBDZrrkz}
_mm512_cvtepi32_epi8: {type: m128i(m512i), is: Truncate, element: 4, to: 1, needs: avx512f, code: VPMOVDBZrr}
_mm512_mask_cvtepi32_epi8: {type: m128i(m128i k16 m512i), is: Truncate, mask: Merge, element: 4, to: 1, per: 1, needs: avx512f, code: VPMOVDBZrrk}
_mm512_maskz_cvtepi32_epi8: {type: m128i(k16 m512i), is: Truncate, mask: Zero, element: 4, to: 1, per: 1, needs: avx512f, code: VPMOVDBZrrkz}
_mm512_cvtsepi32_epi8: {type: m128i(m512i), is: Truncate, op: NarrowS, element: 4, to: 1, needs: avx512f, code: VPMOVSDBZrr, simde: avx512/cvts.h, neon: 13}
_mm512_mask_cvtsepi32_epi8: {type: m128i(m128i k16 m512i), is: Truncate, mask: Merge, op: NarrowS, element: 4, to: 1, per: 1, needs: avx512f, code: VPMOVSDBZrrk, simde: avx512/cvts.h, neon: 45}
_mm512_maskz_cvtsepi32_epi8: {type: m128i(k16 m512i), is: Truncate, mask: Zero, op: NarrowS, element: 4, to: 1, per: 1, needs: avx512f, code: VPMOVSDBZrrkz, simde: avx512/cvts.h, neon: 32}
_mm512_cvtusepi32_epi8: {type: m128i(m512i), is: Truncate, op: NarrowU, element: 4, to: 1, needs: avx512f, code: VPMOVUSDBZrr}
_mm512_mask_cvtusepi32_epi8: {type: m128i(m128i k16 m512i), is: Truncate, mask: Merge, op: NarrowU, element: 4, to: 1, per: 1, needs: avx512f, code: VPMOVUSDBZrrk}
_mm512_maskz_cvtusepi32_epi8: {type: m128i(k16 m512i), is: Truncate, mask: Zero, op: NarrowU, element: 4, to: 1, per: 1, needs: avx512f, code: VPMOVUSDBZrrkz}
_mm512_cvtepu8_epi64: {type: m512i(m128i), is: ZeroExtend, element: 1, to: 8, needs: avx512f, code: VPMOVZXBQZrr}
_mm512_mask_cvtepu8_epi64: {type: m512i(m512i k8 m128i), is: ZeroExtend, mask: Merge, element: 1, to: 8, per: 8, needs: avx512f, code: VPMOVZXBQZrrk}
_mm512_maskz_cvtepu8_epi64: {type: m512i(k8 m128i), is: ZeroExtend, mask: Zero, element: 1, to: 8, per: 8, needs: avx512f, code: VPMOVZXBQZrrkz}
_mm512_cvtepi8_epi64: {type: m512i(m128i), is: SignExtend, element: 1, to: 8, needs: avx512f, code: VPMOVSXBQZrr}
_mm512_mask_cvtepi8_epi64: {type: m512i(m512i k8 m128i), is: SignExtend, mask: Merge, element: 1, to: 8, per: 8, needs: avx512f, code: VPMOVSXBQZrrk}
_mm512_maskz_cvtepi8_epi64: {type: m512i(k8 m128i), is: SignExtend, mask: Zero, element: 1, to: 8, per: 8, needs: avx512f, code: VPMOVSXBQZrrkz}
_mm512_cvtepi64_epi8: {type: m128i(m512i), is: Truncate, element: 8, to: 1, needs: avx512f, code: VPMOVQBZrr}
_mm512_mask_cvtepi64_epi8: {type: m128i(m128i k8 m512i), is: Truncate, mask: Merge, element: 8, to: 1, per: 1, needs: avx512f, code: VPMOVQBZrrk}
_mm512_maskz_cvtepi64_epi8: {type: m128i(k8 m512i), is: Truncate, mask: Zero, element: 8, to: 1, per: 1, needs: avx512f, code: VPMOVQBZrrkz}
_mm512_cvtsepi64_epi8: {type: m128i(m512i), is: Truncate, op: NarrowS, element: 8, to: 1, needs: avx512f, code: VPMOVSQBZrr, simde: avx512/cvts.h, neon: 24}
_mm512_mask_cvtsepi64_epi8: {type: m128i(m128i k8 m512i), is: Truncate, mask: Merge, op: NarrowS, element: 8, to: 1, per: 1, needs: avx512f, code: VPMOVSQBZrrk, simde: avx512/cvts.h, neon: 28}
_mm512_maskz_cvtsepi64_epi8: {type: m128i(k8 m512i), is: Truncate, mask: Zero, op: NarrowS, element: 8, to: 1, per: 1, needs: avx512f, code: VPMOVSQBZrrkz, simde: avx512/cvts.h, neon: 21}
_mm512_cvtusepi64_epi8: {type: m128i(m512i), is: Truncate, op: NarrowU, element: 8, to: 1, needs: avx512f, code: VPMOVUSQBZrr}
_mm512_mask_cvtusepi64_epi8: {type: m128i(m128i k8 m512i), is: Truncate, mask: Merge, op: NarrowU, element: 8, to: 1, per: 1, needs: avx512f, code: VPMOVUSQBZrrk}
_mm512_maskz_cvtusepi64_epi8: {type: m128i(k8 m512i), is: Truncate, mask: Zero, op: NarrowU, element: 8, to: 1, per: 1, needs: avx512f, code: VPMOVUSQBZrrkz}
_mm512_cvtepu16_epi32: {type: m512i(m256i), is: ZeroExtend, element: 2, to: 4, needs: avx512f, code: VPMOVZXWDZrr}
_mm512_mask_cvtepu16_epi32: {type: m512i(m512i k16 m256i), is: ZeroExtend, mask: Merge, element: 2, to: 4, per: 4, needs: avx512f, code: VPMOVZXWDZrrk}
_mm512_maskz_cvtepu16_epi32: {type: m512i(k16 m256i), is: ZeroExtend, mask: Zero, element: 2, to: 4, per: 4, needs: avx512f, code: VPMOVZXWDZrrkz}
_mm512_cvtepi16_epi32: {type: m512i(m256i), is: SignExtend, element: 2, to: 4, needs: avx512f, code: VPMOVSXWDZrr}
_mm512_mask_cvtepi16_epi32: {type: m512i(m512i k16 m256i), is: SignExtend, mask: Merge, element: 2, to: 4, per: 4, needs: avx512f, code: VPMOVSXWDZrrk}
_mm512_maskz_cvtepi16_epi32: {type: m512i(k16 m256i), is: SignExtend, mask: Zero, element: 2, to: 4, per: 4, needs: avx512f, code: VPMOVSXWDZrrkz}
_mm512_cvtepi32_epi16: {type: m256i(m512i), is: Truncate, element: 4, to: 2, needs: avx512f, code: VPMOVDWZrr}
_mm512_mask_cvtepi32_epi16: {type: m256i(m256i k16 m512i), is: Truncate, mask: Merge, element: 4, to: 2, per: 2, needs: avx512f, code: VPMOVDWZrrk}
_mm512_maskz_cvtepi32_epi16: {type: m256i(k16 m512i), is: Truncate, mask: Zero, element: 4, to: 2, per: 2, needs: avx512f, code: VPMOVDWZrrkz}
_mm512_cvtsepi32_epi16: {type: m256i(m512i), is: Truncate, op: NarrowS, element: 4, to: 2, needs: avx512f, code: VPMOVSDWZrr, simde: avx512/cvts.h, neon: 4}
_mm512_mask_cvtsepi32_epi16: {type: m256i(m256i k16 m512i), is: Truncate, mask: Merge, op: NarrowS, element: 4, to: 2, per: 2, needs: avx512f, code: VPMOVSDWZrrk, simde: avx512/cvts.h, neon: 45}
_mm512_maskz_cvtsepi32_epi16: {type: m256i(k16 m512i), is: Truncate, mask: Zero, op: NarrowS, element: 4, to: 2, per: 2, needs: avx512f, code: VPMOVSDWZrrkz, simde: avx512/cvts.h, neon: 31}
_mm512_cvtusepi32_epi16: {type: m256i(m512i), is: Truncate, op: NarrowU, element: 4, to: 2, needs: avx512f, code: VPMOVUSDWZrr}
_mm512_mask_cvtusepi32_epi16: {type: m256i(m256i k16 m512i), is: Truncate, mask: Merge, op: NarrowU, element: 4, to: 2, per: 2, needs: avx512f, code: VPMOVUSDWZrrk}
_mm512_maskz_cvtusepi32_epi16: {type: m256i(k16 m512i), is: Truncate, mask: Zero, op: NarrowU, element: 4, to: 2, per: 2, needs: avx512f, code: VPMOVUSDWZrrkz}
_mm512_cvtepu16_epi64: {type: m512i(m128i), is: ZeroExtend, element: 2, to: 8, needs: avx512f, code: VPMOVZXWQZrr}
_mm512_mask_cvtepu16_epi64: {type: m512i(m512i k8 m128i), is: ZeroExtend, mask: Merge, element: 2, to: 8, per: 8, needs: avx512f, code: VPMOVZXWQZrrk}
_mm512_maskz_cvtepu16_epi64: {type: m512i(k8 m128i), is: ZeroExtend, mask: Zero, element: 2, to: 8, per: 8, needs: avx512f, code: VPMOVZXWQZrrkz}
_mm512_cvtepi16_epi64: {type: m512i(m128i), is: SignExtend, element: 2, to: 8, needs: avx512f, code: VPMOVSXWQZrr}
_mm512_mask_cvtepi16_epi64: {type: m512i(m512i k8 m128i), is: SignExtend, mask: Merge, element: 2, to: 8, per: 8, needs: avx512f, code: VPMOVSXWQZrrk}
_mm512_maskz_cvtepi16_epi64: {type: m512i(k8 m128i), is: SignExtend, mask: Zero, element: 2, to: 8, per: 8, needs: avx512f, code: VPMOVSXWQZrrkz}
_mm512_cvtepi64_epi16: {type: m128i(m512i), is: Truncate, element: 8, to: 2, needs: avx512f, code: VPMOVQWZrr}
_mm512_mask_cvtepi64_epi16: {type: m128i(m128i k8 m512i), is: Truncate, mask: Merge, element: 8, to: 2, per: 2, needs: avx512f, code: VPMOVQWZrrk}
_mm512_maskz_cvtepi64_epi16: {type: m128i(k8 m512i), is: Truncate, mask: Zero, element: 8, to: 2, per: 2, needs: avx512f, code: VPMOVQWZrrkz}
_mm512_cvtsepi64_epi16: {type: m128i(m512i), is: Truncate, op: NarrowS, element: 8, to: 2, needs: avx512f, code: VPMOVSQWZrr, simde: avx512/cvts.h, neon: 23}
_mm512_mask_cvtsepi64_epi16: {type: m128i(m128i k8 m512i), is: Truncate, mask: Merge, op: NarrowS, element: 8, to: 2, per: 2, needs: avx512f, code: VPMOVSQWZrrk, simde: avx512/cvts.h, neon: 29}
_mm512_maskz_cvtsepi64_epi16: {type: m128i(k8 m512i), is: Truncate, mask: Zero, op: NarrowS, element: 8, to: 2, per: 2, needs: avx512f, code: VPMOVSQWZrrkz, simde: avx512/cvts.h, neon: 22}
_mm512_cvtusepi64_epi16: {type: m128i(m512i), is: Truncate, op: NarrowU, element: 8, to: 2, needs: avx512f, code: VPMOVUSQWZrr}
_mm512_mask_cvtusepi64_epi16: {type: m128i(m128i k8 m512i), is: Truncate, mask: Merge, op: NarrowU, element: 8, to: 2, per: 2, needs: avx512f, code: VPMOVUSQWZrrk}
_mm512_maskz_cvtusepi64_epi16: {type: m128i(k8 m512i), is: Truncate, mask: Zero, op: NarrowU, element: 8, to: 2, per: 2, needs: avx512f, code: VPMOVUSQWZrrkz}
_mm512_cvtepu32_epi64: {type: m512i(m256i), is: ZeroExtend, element: 4, to: 8, needs: avx512f, code: VPMOVZXDQZrr}
_mm512_mask_cvtepu32_epi64: {type: m512i(m512i k8 m256i), is: ZeroExtend, mask: Merge, element: 4, to: 8, per: 8, needs: avx512f, code: VPMOVZXDQZrrk}
_mm512_maskz_cvtepu32_epi64: {type: m512i(k8 m256i), is: ZeroExtend, mask: Zero, element: 4, to: 8, per: 8, needs: avx512f, code: VPMOVZXDQZrrkz}
_mm512_cvtepi32_epi64: {type: m512i(m256i), is: SignExtend, element: 4, to: 8, needs: avx512f, code: VPMOVSXDQZrr}
_mm512_mask_cvtepi32_epi64: {type: m512i(m512i k8 m256i), is: SignExtend, mask: Merge, element: 4, to: 8, per: 8, needs: avx512f, code: VPMOVSXDQZrrk}
_mm512_maskz_cvtepi32_epi64: {type: m512i(k8 m256i), is: SignExtend, mask: Zero, element: 4, to: 8, per: 8, needs: avx512f, code: VPMOVSXDQZrrkz}
_mm512_cvtepi64_epi32: {type: m256i(m512i), is: Truncate, element: 8, to: 4, needs: avx512f, code: VPMOVQDZrr, simde: avx512/cvt.h, neon: 2}
_mm512_mask_cvtepi64_epi32: {type: m256i(m256i k8 m512i), is: Truncate, mask: Merge, element: 8, to: 4, per: 4, needs: avx512f, code: VPMOVQDZrrk}
_mm512_maskz_cvtepi64_epi32: {type: m256i(k8 m512i), is: Truncate, mask: Zero, element: 8, to: 4, per: 4, needs: avx512f, code: VPMOVQDZrrkz}
_mm512_cvtsepi64_epi32: {type: m256i(m512i), is: Truncate, op: NarrowS, element: 8, to: 4, needs: avx512f, code: VPMOVSQDZrr, simde: avx512/cvts.h, neon: 4}
_mm512_mask_cvtsepi64_epi32: {type: m256i(m256i k8 m512i), is: Truncate, mask: Merge, op: NarrowS, element: 8, to: 4, per: 4, needs: avx512f, code: VPMOVSQDZrrk, simde: avx512/cvts.h, neon: 16}
_mm512_maskz_cvtsepi64_epi32: {type: m256i(k8 m512i), is: Truncate, mask: Zero, op: NarrowS, element: 8, to: 4, per: 4, needs: avx512f, code: VPMOVSQDZrrkz, simde: avx512/cvts.h, neon: 16}
_mm512_cvtusepi64_epi32: {type: m256i(m512i), is: Truncate, op: NarrowU, element: 8, to: 4, needs: avx512f, code: VPMOVUSQDZrr}
_mm512_mask_cvtusepi64_epi32: {type: m256i(m256i k8 m512i), is: Truncate, mask: Merge, op: NarrowU, element: 8, to: 4, per: 4, needs: avx512f, code: VPMOVUSQDZrrk}
_mm512_maskz_cvtusepi64_epi32: {type: m256i(k8 m512i), is: Truncate, mask: Zero, op: NarrowU, element: 8, to: 4, per: 4, needs: avx512f, code: VPMOVUSQDZrrkz}
