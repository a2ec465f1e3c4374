# Broadcasts, inserts and extracts.
_mm_broadcastb_epi8: {type: m128i(m128i), is: Broadcast, element: 1, needs: avx2, code: VPBROADCASTBrr, simde: avx2.h, neon: 1}
_mm_mask_broadcastb_epi8: {type: m128i(m128i k16 m128i), is: Broadcast, mask: Merge, element: 1, per: 1, needs: avx512bw avx512vl, code: VPBROADCASTBZ128rrk}
_mm_maskz_broadcastb_epi8: {type: m128i(k16 m128i), is: Broadcast, mask: Zero, element: 1, per: 1, needs: avx512bw avx512vl, code: VPBROADCASTBZ128rrkz}
_mm_broadcastw_epi16: {type: m128i(m128i), is: Broadcast, element: 2, needs: avx2, code: VPBROADCASTWrr, simde: avx2.h, neon: 1}
_mm_mask_broadcastw_epi16: {type: m128i(m128i k8 m128i), is: Broadcast, mask: Merge, element: 2, per: 2, needs: avx512bw avx512vl, code: VPBROADCASTWZ128rrk}
_mm_maskz_broadcastw_epi16: {type: m128i(k8 m128i), is: Broadcast, mask: Zero, element: 2, per: 2, needs: avx512bw avx512vl, code: VPBROADCASTWZ128rrkz}
_mm_broadcastd_epi32: {type: m128i(m128i), is: Broadcast, element: 4, needs: avx2, code: VPBROADCASTDrr, simde: avx2.h, neon: 1}
_mm_mask_broadcastd_epi32: {type: m128i(m128i k8 m128i), is: Broadcast, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VPBROADCASTDZ128rrk}
_mm_maskz_broadcastd_epi32: {type: m128i(k8 m128i), is: Broadcast, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPBROADCASTDZ128rrkz}
_mm_broadcastq_epi64: {type: m128i(m128i), is: Broadcast, element: 8, needs: avx2, code: VPBROADCASTQrr, simde: avx2.h, neon: 1}
_mm_mask_broadcastq_epi64: {type: m128i(m128i k8 m128i), is: Broadcast, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VPBROADCASTQZ128rrk}
_mm_maskz_broadcastq_epi64: {type: m128i(k8 m128i), is: Broadcast, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPBROADCASTQZ128rrkz}
_mm_broadcastss_ps: {type: m128(m128), is: Broadcast, element: 4, needs: avx2, code: VBROADCASTSSrr, simde: avx2.h, neon: 1}
_mm_mask_broadcastss_ps: {type: m128(m128 k8 m128), is: Broadcast, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VBROADCASTSSZ128rrk}
_mm_maskz_broadcastss_ps: {type: m128(k8 m128), is: Broadcast, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VBROADCASTSSZ128rrkz}
_mm_broadcastsd_pd: {type: m128d(m128d), is: Broadcast, element: 8, needs: avx2, code: VMOVDDUPrr, fixes: false, simde: avx2.h, neon: 1}
_mm_broadcast_i32x2: {type: m128i(m128i), is: Broadcast, element: 8, needs: avx512dq avx512vl, code: VBROADCASTI32X2Z128rr}
_mm_mask_broadcast_i32x2: {type: m128i(m128i k8 m128i), is: Broadcast, mask: Merge, element: 8, per: 4, needs: avx512dq avx512vl, code: VBROADCASTI32X2Z128rrk}
_mm_maskz_broadcast_i32x2: {type: m128i(k8 m128i), is: Broadcast, mask: Zero, element: 8, per: 4, needs: avx512dq avx512vl, code: VBROADCASTI32X2Z128rrkz}
_mm256_broadcastb_epi8: {type: m256i(m128i), is: Broadcast, element: 1, needs: avx2, code: VPBROADCASTBYrr, simde: avx2.h, neon: 1}
_mm256_mask_broadcastb_epi8: {type: m256i(m256i k32 m128i), is: Broadcast, mask: Merge, element: 1, per: 1, needs: avx512bw avx512vl, code: VPBROADCASTBZ256rrk}
_mm256_maskz_broadcastb_epi8: {type: m256i(k32 m128i), is: Broadcast, mask: Zero, element: 1, per: 1, needs: avx512bw avx512vl, code: VPBROADCASTBZ256rrkz}
_mm256_broadcastw_epi16: {type: m256i(m128i), is: Broadcast, element: 2, needs: avx2, code: VPBROADCASTWYrr, simde: avx2.h, neon: 1}
_mm256_mask_broadcastw_epi16: {type: m256i(m256i k16 m128i), is: Broadcast, mask: Merge, element: 2, per: 2, needs: avx512bw avx512vl, code: VPBROADCASTWZ256rrk}
_mm256_maskz_broadcastw_epi16: {type: m256i(k16 m128i), is: Broadcast, mask: Zero, element: 2, per: 2, needs: avx512bw avx512vl, code: VPBROADCASTWZ256rrkz}
_mm256_broadcastd_epi32: {type: m256i(m128i), is: Broadcast, element: 4, needs: avx2, code: VPBROADCASTDYrr, simde: avx2.h, neon: 1}
_mm256_mask_broadcastd_epi32: {type: m256i(m256i k8 m128i), is: Broadcast, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VPBROADCASTDZ256rrk}
_mm256_maskz_broadcastd_epi32: {type: m256i(k8 m128i), is: Broadcast, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPBROADCASTDZ256rrkz}
_mm256_broadcastq_epi64: {type: m256i(m128i), is: Broadcast, element: 8, needs: avx2, code: VPBROADCASTQYrr, simde: avx2.h, neon: 1}
_mm256_mask_broadcastq_epi64: {type: m256i(m256i k8 m128i), is: Broadcast, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VPBROADCASTQZ256rrk}
_mm256_maskz_broadcastq_epi64: {type: m256i(k8 m128i), is: Broadcast, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPBROADCASTQZ256rrkz}
_mm256_broadcastss_ps: {type: m256(m128), is: Broadcast, element: 4, needs: avx2, code: VBROADCASTSSYrr, simde: avx2.h, neon: 1}
_mm256_mask_broadcastss_ps: {type: m256(m256 k8 m128), is: Broadcast, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VBROADCASTSSZ256rrk}
_mm256_maskz_broadcastss_ps: {type: m256(k8 m128), is: Broadcast, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VBROADCASTSSZ256rrkz}
_mm256_broadcastsd_pd: {type: m256d(m128d), is: Broadcast, element: 8, needs: avx2, code: VBROADCASTSDYrr, simde: avx2.h, neon: 1}
_mm256_mask_broadcastsd_pd: {type: m256d(m256d k8 m128d), is: Broadcast, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VBROADCASTSDZ256rrk}
_mm256_maskz_broadcastsd_pd: {type: m256d(k8 m128d), is: Broadcast, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VBROADCASTSDZ256rrkz}
_mm256_broadcast_i32x2: {type: m256i(m128i), is: Broadcast, element: 8, needs: avx512dq avx512vl, code: VBROADCASTI32X2Z256rr}
_mm256_mask_broadcast_i32x2: {type: m256i(m256i k8 m128i), is: Broadcast, mask: Merge, element: 8, per: 4, needs: avx512dq avx512vl, code: VBROADCASTI32X2Z256rrk}
_mm256_maskz_broadcast_i32x2: {type: m256i(k8 m128i), is: Broadcast, mask: Zero, element: 8, per: 4, needs: avx512dq avx512vl, code: VBROADCASTI32X2Z256rrkz}
_mm256_broadcast_f32x2: {type: m256(m128), is: Broadcast, element: 8, needs: avx512dq avx512vl, code: VBROADCASTF32X2Z256rr, simde: avx512/broadcast.h, neon: 1}
_mm256_mask_broadcast_f32x2: {type: m256(m256 k8 m128), is: Broadcast, mask: Merge, element: 8, per: 4, needs: avx512dq avx512vl, code: VBROADCASTF32X2Z256rrk, simde: avx512/broadcast.h, neon: 3}
_mm256_maskz_broadcast_f32x2: {type: m256(k8 m128), is: Broadcast, mask: Zero, element: 8, per: 4, needs: avx512dq avx512vl, code: VBROADCASTF32X2Z256rrkz, simde: avx512/broadcast.h, neon: 4}
_mm256_broadcastsi128_si256: {type: m256i(m128i), is: Broadcast, element: 16, needs: avx2, code: VINSERTI128rri, simde: avx2.h}
_mm256_extracti128_si256: {type: m128i(m256i imm), is: Extract, element: 16, needs: avx2, code: VEXTRACTI128rri, simde: avx2.h}
_mm256_inserti128_si256: {type: m256i(m256i m128i imm), is: Insert, element: 16, needs: avx2, code: VINSERTI128rri, simde: avx2.h}
_mm256_extractf128_ps: {type: m128(m256 imm), is: Extract, element: 16, needs: avx, code: VEXTRACTF128rri, simde: avx.h}
_mm256_insertf128_ps: {type: m256(m256 m128 imm), is: Insert, element: 16, needs: avx, code: VINSERTF128rri, simde: avx.h}
_mm256_extractf128_pd: {type: m128d(m256d imm), is: Extract, element: 16, needs: avx, code: VEXTRACTF128rri, simde: avx.h}
_mm256_insertf128_pd: {type: m256d(m256d m128d imm), is: Insert, element: 16, needs: avx, code: VINSERTF128rri, simde: avx.h}
_mm256_extractf128_si256: {type: m128i(m256i imm), is: Extract, element: 16, needs: avx, code: VEXTRACTF128rri, simde: avx.h}
_mm256_insertf128_si256: {type: m256i(m256i m128i imm), is: Insert, element: 16, needs: avx, code: VINSERTF128rri, simde: avx.h}
_mm256_extracti32x4_epi32: {type: m128i(m256i imm), is: Extract, element: 16, needs: avx512f avx512vl, code: VEXTRACTI32X4Z256rri}
_mm256_mask_extracti32x4_epi32: {type: m128i(m128i k8 m256i imm), is: Extract, mask: Merge, element: 16, per: 4, needs: avx512f avx512vl, code: VEXTRACTI32X4Z256rrik}
_mm256_maskz_extracti32x4_epi32: {type: m128i(k8 m256i imm), is: Extract, mask: Zero, element: 16, per: 4, needs: avx512f avx512vl, code: VEXTRACTI32X4Z256rrikz}
_mm256_inserti32x4: {type: m256i(m256i m128i imm), is: Insert, element: 16, needs: avx512f avx512vl, code: VINSERTI32X4Z256rri}
_mm256_mask_inserti32x4: {type: m256i(m256i k8 m256i m128i imm), is: Insert, mask: Merge, element: 16, per: 4, needs: avx512f avx512vl, code: VINSERTI32X4Z256rrik}
_mm256_maskz_inserti32x4: {type: m256i(k8 m256i m128i imm), is: Insert, mask: Zero, element: 16, per: 4, needs: avx512f avx512vl, code: VINSERTI32X4Z256rrikz}
_mm256_broadcast_i32x4: {type: m256i(m128i), is: Broadcast, element: 16, needs: avx512f avx512vl, code: VSHUFI32X4Z256rri}
_mm256_mask_broadcast_i32x4: {type: m256i(m256i k8 m128i), is: Broadcast, mask: Merge, element: 16, per: 4, needs: avx512f avx512vl, code: VSHUFI32X4Z256rrik}
_mm256_maskz_broadcast_i32x4: {type: m256i(k8 m128i), is: Broadcast, mask: Zero, element: 16, per: 4, needs: avx512f avx512vl, code: VSHUFI32X4Z256rrikz}
_mm256_extracti64x2_epi64: {type: m128i(m256i imm), is: Extract, element: 16, needs: avx512dq avx512vl, code: VEXTRACTI64X2Z256rri}
_mm256_mask_extracti64x2_epi64: {type: m128i(m128i k8 m256i imm), is: Extract, mask: Merge, element: 16, per: 8, needs: avx512dq avx512vl, code: VEXTRACTI64X2Z256rrik}
_mm256_maskz_extracti64x2_epi64: {type: m128i(k8 m256i imm), is: Extract, mask: Zero, element: 16, per: 8, needs: avx512dq avx512vl, code: VEXTRACTI64X2Z256rrikz}
_mm256_inserti64x2: {type: m256i(m256i m128i imm), is: Insert, element: 16, needs: avx512dq avx512vl, code: VINSERTI64X2Z256rri}
_mm256_mask_inserti64x2: {type: m256i(m256i k8 m256i m128i imm), is: Insert, mask: Merge, element: 16, per: 8, needs: avx512dq avx512vl, code: VINSERTI64X2Z256rrik}
_mm256_maskz_inserti64x2: {type: m256i(k8 m256i m128i imm), is: Insert, mask: Zero, element: 16, per: 8, needs: avx512dq avx512vl, code: VINSERTI64X2Z256rrikz}
_mm256_broadcast_i64x2: {type: m256i(m128i), is: Broadcast, element: 16, needs: avx512dq avx512vl, code: VSHUFI64X2Z256rri}
_mm256_mask_broadcast_i64x2: {type: m256i(m256i k8 m128i), is: Broadcast, mask: Merge, element: 16, per: 8, needs: avx512dq avx512vl, code: VSHUFI64X2Z256rrik}
_mm256_maskz_broadcast_i64x2: {type: m256i(k8 m128i), is: Broadcast, mask: Zero, element: 16, per: 8, needs: avx512dq avx512vl, code: VSHUFI64X2Z256rrikz}
_mm256_extractf32x4_ps: {type: m128(m256 imm), is: Extract, element: 16, needs: avx512f avx512vl, code: VEXTRACTF32X4Z256rri}
_mm256_mask_extractf32x4_ps: {type: m128(m128 k8 m256 imm), is: Extract, mask: Merge, element: 16, per: 4, needs: avx512f avx512vl, code: VEXTRACTF32X4Z256rrik}
_mm256_maskz_extractf32x4_ps: {type: m128(k8 m256 imm), is: Extract, mask: Zero, element: 16, per: 4, needs: avx512f avx512vl, code: VEXTRACTF32X4Z256rrikz}
_mm256_insertf32x4: {type: m256(m256 m128 imm), is: Insert, element: 16, needs: avx512f avx512vl, code: VINSERTF32X4Z256rri}
_mm256_mask_insertf32x4: {type: m256(m256 k8 m256 m128 imm), is: Insert, mask: Merge, element: 16, per: 4, needs: avx512f avx512vl, code: VINSERTF32X4Z256rrik}
_mm256_maskz_insertf32x4: {type: m256(k8 m256 m128 imm), is: Insert, mask: Zero, element: 16, per: 4, needs: avx512f avx512vl, code: VINSERTF32X4Z256rrikz}
_mm256_broadcast_f32x4: {type: m256(m128), is: Broadcast, element: 16, needs: avx512f avx512vl, code: VSHUFF32X4Z256rri, simde: avx512/broadcast.h}
_mm256_mask_broadcast_f32x4: {type: m256(m256 k8 m128), is: Broadcast, mask: Merge, element: 16, per: 4, needs: avx512f avx512vl, code: VSHUFF32X4Z256rrik, simde: avx512/broadcast.h, neon: 2}
_mm256_maskz_broadcast_f32x4: {type: m256(k8 m128), is: Broadcast, mask: Zero, element: 16, per: 4, needs: avx512f avx512vl, code: VSHUFF32X4Z256rrikz, simde: avx512/broadcast.h, neon: 4}
_mm256_extractf64x2_pd: {type: m128d(m256d imm), is: Extract, element: 16, needs: avx512dq avx512vl, code: VEXTRACTF64X2Z256rri}
_mm256_mask_extractf64x2_pd: {type: m128d(m128d k8 m256d imm), is: Extract, mask: Merge, element: 16, per: 8, needs: avx512dq avx512vl, code: VEXTRACTF64X2Z256rrik}
_mm256_maskz_extractf64x2_pd: {type: m128d(k8 m256d imm), is: Extract, mask: Zero, element: 16, per: 8, needs: avx512dq avx512vl, code: VEXTRACTF64X2Z256rrikz}
_mm256_insertf64x2: {type: m256d(m256d m128d imm), is: Insert, element: 16, needs: avx512dq avx512vl, code: VINSERTF64X2Z256rri}
_mm256_mask_insertf64x2: {type: m256d(m256d k8 m256d m128d imm), is: Insert, mask: Merge, element: 16, per: 8, needs: avx512dq avx512vl, code: VINSERTF64X2Z256rrik}
_mm256_maskz_insertf64x2: {type: m256d(k8 m256d m128d imm), is: Insert, mask: Zero, element: 16, per: 8, needs: avx512dq avx512vl, code: VINSERTF64X2Z256rrikz}
_mm256_broadcast_f64x2: {type: m256d(m128d), is: Broadcast, element: 16, needs: avx512dq avx512vl, code: VSHUFF64X2Z256rri, simde: avx512/broadcast.h}
_mm256_mask_broadcast_f64x2: {type: m256d(m256d k8 m128d), is: Broadcast, mask: Merge, element: 16, per: 8, needs: avx512dq avx512vl, code: VSHUFF64X2Z256rrik, simde: avx512/broadcast.h, neon: 1}
_mm256_maskz_broadcast_f64x2: {type: m256d(k8 m128d), is: Broadcast, mask: Zero, element: 16, per: 8, needs: avx512dq avx512vl, code: VSHUFF64X2Z256rrikz, simde: avx512/broadcast.h, neon: 1}
_mm512_broadcastb_epi8: {type: m512i(m128i), is: Broadcast, element: 1, needs: avx512bw, code: VPBROADCASTBZrr, simde: avx512/broadcast.h, neon: 1}
_mm512_mask_broadcastb_epi8: {type: m512i(m512i k64 m128i), is: Broadcast, mask: Merge, element: 1, per: 1, needs: avx512bw, code: VPBROADCASTBZrrk, simde: avx512/broadcast.h, neon: 20}
_mm512_maskz_broadcastb_epi8: {type: m512i(k64 m128i), is: Broadcast, mask: Zero, element: 1, per: 1, needs: avx512bw, code: VPBROADCASTBZrrkz, simde: avx512/broadcast.h, neon: 12}
_mm512_broadcastw_epi16: {type: m512i(m128i), is: Broadcast, element: 2, needs: avx512bw, code: VPBROADCASTWZrr, simde: avx512/broadcast.h, neon: 1}
_mm512_mask_broadcastw_epi16: {type: m512i(m512i k32 m128i), is: Broadcast, mask: Merge, element: 2, per: 2, needs: avx512bw, code: VPBROADCASTWZrrk}
_mm512_maskz_broadcastw_epi16: {type: m512i(k32 m128i), is: Broadcast, mask: Zero, element: 2, per: 2, needs: avx512bw, code: VPBROADCASTWZrrkz}
_mm512_broadcastd_epi32: {type: m512i(m128i), is: Broadcast, element: 4, needs: avx512f, code: VPBROADCASTDZrr, simde: avx512/broadcast.h, neon: 1}
_mm512_mask_broadcastd_epi32: {type: m512i(m512i k16 m128i), is: Broadcast, mask: Merge, element: 4, per: 4, needs: avx512f, code: VPBROADCASTDZrrk, simde: avx512/broadcast.h, neon: 6}
_mm512_maskz_broadcastd_epi32: {type: m512i(k16 m128i), is: Broadcast, mask: Zero, element: 4, per: 4, needs: avx512f, code: VPBROADCASTDZrrkz, simde: avx512/broadcast.h, neon: 8}
_mm512_broadcastq_epi64: {type: m512i(m128i), is: Broadcast, element: 8, needs: avx512f, code: VPBROADCASTQZrr, simde: avx512/broadcast.h, neon: 1}
_mm512_mask_broadcastq_epi64: {type: m512i(m512i k8 m128i), is: Broadcast, mask: Merge, element: 8, per: 8, needs: avx512f, code: VPBROADCASTQZrrk, simde: avx512/broadcast.h, neon: 3}
_mm512_maskz_broadcastq_epi64: {type: m512i(k8 m128i), is: Broadcast, mask: Zero, element: 8, per: 8, needs: avx512f, code: VPBROADCASTQZrrkz, simde: avx512/broadcast.h, neon: 5}
_mm512_broadcastss_ps: {type: m512(m128), is: Broadcast, element: 4, needs: avx512f, code: VBROADCASTSSZrr, simde: avx512/broadcast.h, neon: 1}
_mm512_mask_broadcastss_ps: {type: m512(m512 k16 m128), is: Broadcast, mask: Merge, element: 4, per: 4, needs: avx512f, code: VBROADCASTSSZrrk, simde: avx512/broadcast.h, neon: 7}
_mm512_maskz_broadcastss_ps: {type: m512(k16 m128), is: Broadcast, mask: Zero, element: 4, per: 4, needs: avx512f, code: VBROADCASTSSZrrkz, simde: avx512/broadcast.h, neon: 8}
_mm512_broadcastsd_pd: {type: m512d(m128d), is: Broadcast, element: 8, needs: avx512f, code: VBROADCASTSDZrr, simde: avx512/broadcast.h, neon: 1}
_mm512_mask_broadcastsd_pd: {type: m512d(m512d k8 m128d), is: Broadcast, mask: Merge, element: 8, per: 8, needs: avx512f, code: VBROADCASTSDZrrk, simde: avx512/broadcast.h, neon: 3}
_mm512_maskz_broadcastsd_pd: {type: m512d(k8 m128d), is: Broadcast, mask: Zero, element: 8, per: 8, needs: avx512f, code: VBROADCASTSDZrrkz, simde: avx512/broadcast.h, neon: 5}
_mm512_broadcast_i32x2: {type: m512i(m128i), is: Broadcast, element: 8, needs: avx512dq, code: VBROADCASTI32X2Zrr}
_mm512_mask_broadcast_i32x2: {type: m512i(m512i k16 m128i), is: Broadcast, mask: Merge, element: 8, per: 4, needs: avx512dq, code: VBROADCASTI32X2Zrrk}
_mm512_maskz_broadcast_i32x2: {type: m512i(k16 m128i), is: Broadcast, mask: Zero, element: 8, per: 4, needs: avx512dq, code: VBROADCASTI32X2Zrrkz}
_mm512_broadcast_f32x2: {type: m512(m128), is: Broadcast, element: 8, needs: avx512dq, code: VBROADCASTF32X2Zrr, simde: avx512/broadcast.h, neon: 1}
_mm512_mask_broadcast_f32x2: {type: m512(m512 k16 m128), is: Broadcast, mask: Merge, element: 8, per: 4, needs: avx512dq, code: VBROADCASTF32X2Zrrk, simde: avx512/broadcast.h, neon: 6}
_mm512_maskz_broadcast_f32x2: {type: m512(k16 m128), is: Broadcast, mask: Zero, element: 8, per: 4, needs: avx512dq, code: VBROADCASTF32X2Zrrkz, simde: avx512/broadcast.h, neon: 7}
_mm512_extracti32x4_epi32: {type: m128i(m512i imm), is: Extract, element: 16, needs: avx512f, code: VEXTRACTI32X4Zrri, simde: avx512/extract.h}
_mm512_mask_extracti32x4_epi32: {type: m128i(m128i k8 m512i imm), is: Extract, mask: Merge, element: 16, per: 4, needs: avx512f, code: VEXTRACTI32X4Zrrik, simde: avx512/extract.h, neon: 1}
_mm512_maskz_extracti32x4_epi32: {type: m128i(k8 m512i imm), is: Extract, mask: Zero, element: 16, per: 4, needs: avx512f, code: VEXTRACTI32X4Zrrikz, simde: avx512/extract.h, neon: 2}
_mm512_inserti32x4: {type: m512i(m512i m128i imm), is: Insert, element: 16, needs: avx512f, code: VINSERTI32X4Zrri, simde: avx512/insert.h}
_mm512_mask_inserti32x4: {type: m512i(m512i k16 m512i m128i imm), is: Insert, mask: Merge, element: 16, per: 4, needs: avx512f, code: VINSERTI32X4Zrrik, simde: avx512/insert.h, neon: 5}
_mm512_maskz_inserti32x4: {type: m512i(k16 m512i m128i imm), is: Insert, mask: Zero, element: 16, per: 4, needs: avx512f, code: VINSERTI32X4Zrrikz, simde: avx512/insert.h, neon: 7}
_mm512_broadcast_i32x4: {type: m512i(m128i), is: Broadcast, element: 16, needs: avx512f, code: VSHUFI32X4Zrri, simde: avx512/broadcast.h}
_mm512_mask_broadcast_i32x4: {type: m512i(m512i k16 m128i), is: Broadcast, mask: Merge, element: 16, per: 4, needs: avx512f, code: VSHUFI32X4Zrrik, simde: avx512/broadcast.h, neon: 5}
_mm512_maskz_broadcast_i32x4: {type: m512i(k16 m128i), is: Broadcast, mask: Zero, element: 16, per: 4, needs: avx512f, code: VSHUFI32X4Zrrikz, simde: avx512/broadcast.h, neon: 7}
_mm512_extracti32x8_epi32: {type: m256i(m512i imm), is: Extract, element: 32, needs: avx512dq, code: VEXTRACTI32X8Zrri}
_mm512_mask_extracti32x8_epi32: {type: m256i(m256i k8 m512i imm), is: Extract, mask: Merge, element: 32, per: 4, needs: avx512dq, code: VEXTRACTI32X8Zrrik}
_mm512_maskz_extracti32x8_epi32: {type: m256i(k8 m512i imm), is: Extract, mask: Zero, element: 32, per: 4, needs: avx512dq, code: VEXTRACTI32X8Zrrikz}
_mm512_inserti32x8: {type: m512i(m512i m256i imm), is: Insert, element: 32, needs: avx512dq, code: VINSERTI32X8Zrri, simde: avx512/insert.h}
_mm512_mask_inserti32x8: {type: m512i(m512i k16 m512i m256i imm), is: Insert, mask: Merge, element: 32, per: 4, needs: avx512dq, code: VINSERTI32X8Zrrik, simde: avx512/insert.h, neon: 4}
_mm512_maskz_inserti32x8: {type: m512i(k16 m512i m256i imm), is: Insert, mask: Zero, element: 32, per: 4, needs: avx512dq, code: VINSERTI32X8Zrrikz, simde: avx512/insert.h, neon: 5}
_mm512_broadcast_i32x8: {type: m512i(m256i), is: Broadcast, element: 32, needs: avx512dq, code: VINSERTI32X8Zrri}
_mm512_mask_broadcast_i32x8: {type: m512i(m512i k16 m256i), is: Broadcast, mask: Merge, element: 32, per: 4, needs: avx512dq, code: VINSERTI32X8Zrrik}
_mm512_maskz_broadcast_i32x8: {type: m512i(k16 m256i), is: Broadcast, mask: Zero, element: 32, per: 4, needs: avx512dq, code: VINSERTI32X8Zrrikz}
_mm512_extracti64x2_epi64: {type: m128i(m512i imm), is: Extract, element: 16, needs: avx512dq, code: VEXTRACTI64X2Zrri}
_mm512_mask_extracti64x2_epi64: {type: m128i(m128i k8 m512i imm), is: Extract, mask: Merge, element: 16, per: 8, needs: avx512dq, code: VEXTRACTI64X2Zrrik}
_mm512_maskz_extracti64x2_epi64: {type: m128i(k8 m512i imm), is: Extract, mask: Zero, element: 16, per: 8, needs: avx512dq, code: VEXTRACTI64X2Zrrikz}
_mm512_inserti64x2: {type: m512i(m512i m128i imm), is: Insert, element: 16, needs: avx512dq, code: VINSERTI64X2Zrri, simde: avx512/insert.h}
_mm512_mask_inserti64x2: {type: m512i(m512i k8 m512i m128i imm), is: Insert, mask: Merge, element: 16, per: 8, needs: avx512dq, code: VINSERTI64X2Zrrik, simde: avx512/insert.h, neon: 2}
_mm512_maskz_inserti64x2: {type: m512i(k8 m512i m128i imm), is: Insert, mask: Zero, element: 16, per: 8, needs: avx512dq, code: VINSERTI64X2Zrrikz, simde: avx512/insert.h, neon: 5}
_mm512_broadcast_i64x2: {type: m512i(m128i), is: Broadcast, element: 16, needs: avx512dq, code: VSHUFI64X2Zrri}
_mm512_mask_broadcast_i64x2: {type: m512i(m512i k8 m128i), is: Broadcast, mask: Merge, element: 16, per: 8, needs: avx512dq, code: VSHUFI64X2Zrrik}
_mm512_maskz_broadcast_i64x2: {type: m512i(k8 m128i), is: Broadcast, mask: Zero, element: 16, per: 8, needs: avx512dq, code: VSHUFI64X2Zrrikz}
_mm512_extracti64x4_epi64: {type: m256i(m512i imm), is: Extract, element: 32, needs: avx512f, code: VEXTRACTI64X4Zrri, simde: avx512/extract.h}
_mm512_mask_extracti64x4_epi64: {type: m256i(m256i k8 m512i imm), is: Extract, mask: Merge, element: 32, per: 8, needs: avx512f, code: VEXTRACTI64X4Zrrik, simde: avx512/extract.h, neon: 1}
_mm512_maskz_extracti64x4_epi64: {type: m256i(k8 m512i imm), is: Extract, mask: Zero, element: 32, per: 8, needs: avx512f, code: VEXTRACTI64X4Zrrikz, simde: avx512/extract.h, neon: 2}
_mm512_inserti64x4: {type: m512i(m512i m256i imm), is: Insert, element: 32, needs: avx512f, code: VINSERTI64X4Zrri, simde: avx512/insert.h}
_mm512_mask_inserti64x4: {type: m512i(m512i k8 m512i m256i imm), is: Insert, mask: Merge, element: 32, per: 8, needs: avx512f, code: VINSERTI64X4Zrrik, simde: avx512/insert.h, neon: 2}
_mm512_maskz_inserti64x4: {type: m512i(k8 m512i m256i imm), is: Insert, mask: Zero, element: 32, per: 8, needs: avx512f, code: VINSERTI64X4Zrrikz, simde: avx512/insert.h, neon: 6}
_mm512_broadcast_i64x4: {type: m512i(m256i), is: Broadcast, element: 32, needs: avx512f, code: VINSERTI64X4Zrri, simde: avx512/broadcast.h}
_mm512_mask_broadcast_i64x4: {type: m512i(m512i k8 m256i), is: Broadcast, mask: Merge, element: 32, per: 8, needs: avx512f, code: VINSERTI64X4Zrrik, simde: avx512/broadcast.h, neon: 1}
_mm512_maskz_broadcast_i64x4: {type: m512i(k8 m256i), is: Broadcast, mask: Zero, element: 32, per: 8, needs: avx512f, code: VINSERTI64X4Zrrikz, simde: avx512/broadcast.h, neon: 4}
_mm512_extractf32x4_ps: {type: m128(m512 imm), is: Extract, element: 16, needs: avx512f, code: VEXTRACTF32X4Zrri, simde: avx512/extract.h}
_mm512_mask_extractf32x4_ps: {type: m128(m128 k8 m512 imm), is: Extract, mask: Merge, element: 16, per: 4, needs: avx512f, code: VEXTRACTF32X4Zrrik, simde: avx512/extract.h, neon: 2}
_mm512_maskz_extractf32x4_ps: {type: m128(k8 m512 imm), is: Extract, mask: Zero, element: 16, per: 4, needs: avx512f, code: VEXTRACTF32X4Zrrikz, simde: avx512/extract.h, neon: 2}
_mm512_insertf32x4: {type: m512(m512 m128 imm), is: Insert, element: 16, needs: avx512f, code: VINSERTF32X4Zrri, simde: avx512/insert.h}
_mm512_mask_insertf32x4: {type: m512(m512 k16 m512 m128 imm), is: Insert, mask: Merge, element: 16, per: 4, needs: avx512f, code: VINSERTF32X4Zrrik, simde: avx512/insert.h, neon: 5}
_mm512_maskz_insertf32x4: {type: m512(k16 m512 m128 imm), is: Insert, mask: Zero, element: 16, per: 4, needs: avx512f, code: VINSERTF32X4Zrrikz, simde: avx512/insert.h, neon: 5}
_mm512_broadcast_f32x4: {type: m512(m128), is: Broadcast, element: 16, needs: avx512f, code: VSHUFF32X4Zrri, simde: avx512/broadcast.h}
_mm512_mask_broadcast_f32x4: {type: m512(m512 k16 m128), is: Broadcast, mask: Merge, element: 16, per: 4, needs: avx512f, code: VSHUFF32X4Zrrik, simde: avx512/broadcast.h, neon: 5}
_mm512_maskz_broadcast_f32x4: {type: m512(k16 m128), is: Broadcast, mask: Zero, element: 16, per: 4, needs: avx512f, code: VSHUFF32X4Zrrikz, simde: avx512/broadcast.h, neon: 5}
_mm512_extractf32x8_ps: {type: m256(m512 imm), is: Extract, element: 32, needs: avx512dq, code: VEXTRACTF32X8Zrri}
_mm512_mask_extractf32x8_ps: {type: m256(m256 k8 m512 imm), is: Extract, mask: Merge, element: 32, per: 4, needs: avx512dq, code: VEXTRACTF32X8Zrrik}
_mm512_maskz_extractf32x8_ps: {type: m256(k8 m512 imm), is: Extract, mask: Zero, element: 32, per: 4, needs: avx512dq, code: VEXTRACTF32X8Zrrikz}
_mm512_insertf32x8: {type: m512(m512 m256 imm), is: Insert, element: 32, needs: avx512dq, code: VINSERTF32X8Zrri, simde: avx512/insert.h}
_mm512_mask_insertf32x8: {type: m512(m512 k16 m512 m256 imm), is: Insert, mask: Merge, element: 32, per: 4, needs: avx512dq, code: VINSERTF32X8Zrrik, simde: avx512/insert.h, neon: 5}
_mm512_maskz_insertf32x8: {type: m512(k16 m512 m256 imm), is: Insert, mask: Zero, element: 32, per: 4, needs: avx512dq, code: VINSERTF32X8Zrrikz, simde: avx512/insert.h, neon: 7}
_mm512_broadcast_f32x8: {type: m512(m256), is: Broadcast, element: 32, needs: avx512dq, code: VINSERTF32X8Zrri, simde: avx512/broadcast.h}
_mm512_mask_broadcast_f32x8: {type: m512(m512 k16 m256), is: Broadcast, mask: Merge, element: 32, per: 4, needs: avx512dq, code: VINSERTF32X8Zrrik, simde: avx512/broadcast.h, neon: 5}
_mm512_maskz_broadcast_f32x8: {type: m512(k16 m256), is: Broadcast, mask: Zero, element: 32, per: 4, needs: avx512dq, code: VINSERTF32X8Zrrikz, simde: avx512/broadcast.h, neon: 7}
_mm512_extractf64x2_pd: {type: m128d(m512d imm), is: Extract, element: 16, needs: avx512dq, code: VEXTRACTF64X2Zrri}
_mm512_mask_extractf64x2_pd: {type: m128d(m128d k8 m512d imm), is: Extract, mask: Merge, element: 16, per: 8, needs: avx512dq, code: VEXTRACTF64X2Zrrik}
_mm512_maskz_extractf64x2_pd: {type: m128d(k8 m512d imm), is: Extract, mask: Zero, element: 16, per: 8, needs: avx512dq, code: VEXTRACTF64X2Zrrikz}
_mm512_insertf64x2: {type: m512d(m512d m128d imm), is: Insert, element: 16, needs: avx512dq, code: VINSERTF64X2Zrri, simde: avx512/insert.h}
_mm512_mask_insertf64x2: {type: m512d(m512d k8 m512d m128d imm), is: Insert, mask: Merge, element: 16, per: 8, needs: avx512dq, code: VINSERTF64X2Zrrik, simde: avx512/insert.h, neon: 3}
_mm512_maskz_insertf64x2: {type: m512d(k8 m512d m128d imm), is: Insert, mask: Zero, element: 16, per: 8, needs: avx512dq, code: VINSERTF64X2Zrrikz, simde: avx512/insert.h, neon: 7}
_mm512_broadcast_f64x2: {type: m512d(m128d), is: Broadcast, element: 16, needs: avx512dq, code: VSHUFF64X2Zrri, simde: avx512/broadcast.h}
_mm512_mask_broadcast_f64x2: {type: m512d(m512d k8 m128d), is: Broadcast, mask: Merge, element: 16, per: 8, needs: avx512dq, code: VSHUFF64X2Zrrik, simde: avx512/broadcast.h, neon: 2}
_mm512_maskz_broadcast_f64x2: {type: m512d(k8 m128d), is: Broadcast, mask: Zero, element: 16, per: 8, needs: avx512dq, code: VSHUFF64X2Zrrikz, simde: avx512/broadcast.h, neon: 3}
_mm512_extractf64x4_pd: {type: m256d(m512d imm), is: Extract, element: 32, needs: avx512f, code: VEXTRACTF64X4Zrri, simde: avx512/extract.h}
_mm512_mask_extractf64x4_pd: {type: m256d(m256d k8 m512d imm), is: Extract, mask: Merge, element: 32, per: 8, needs: avx512f, code: VEXTRACTF64X4Zrrik, simde: avx512/extract.h, neon: 1}
_mm512_maskz_extractf64x4_pd: {type: m256d(k8 m512d imm), is: Extract, mask: Zero, element: 32, per: 8, needs: avx512f, code: VEXTRACTF64X4Zrrikz, simde: avx512/extract.h, neon: 2}
_mm512_insertf64x4: {type: m512d(m512d m256d imm), is: Insert, element: 32, needs: avx512f, code: VINSERTF64X4Zrri, simde: avx512/insert.h}
_mm512_mask_insertf64x4: {type: m512d(m512d k8 m512d m256d imm), is: Insert, mask: Merge, element: 32, per: 8, needs: avx512f, code: VINSERTF64X4Zrrik, simde: avx512/insert.h, neon: 3}
_mm512_maskz_insertf64x4: {type: m512d(k8 m512d m256d imm), is: Insert, mask: Zero, element: 32, per: 8, needs: avx512f, code: VINSERTF64X4Zrrikz, simde: avx512/insert.h, neon: 5}
_mm512_broadcast_f64x4: {type: m512d(m256d), is: Broadcast, element: 32, needs: avx512f, code: VINSERTF64X4Zrri, simde: avx512/broadcast.h}
_mm512_mask_broadcast_f64x4: {type: m512d(m512d k8 m256d), is: Broadcast, mask: Merge, element: 32, per: 8, needs: avx512f, code: VINSERTF64X4Zrrik, simde: avx512/broadcast.h, neon: 2}
_mm512_maskz_broadcast_f64x4: {type: m512d(k8 m256d), is: Broadcast, mask: Zero, element: 32, per: 8, needs: avx512f, code: VINSERTF64X4Zrrikz, simde: avx512/broadcast.h, neon: 5}
_mm_extract_epi8: {type: i32(m128i imm), is: Extract, element: 1, needs: sse4.1, code: PEXTRBrri, wrong: simde, simde: sse4.1.h, neon: 1}
_mm_insert_epi8: {type: m128i(m128i i32 imm), is: Insert, element: 1, needs: sse4.1, code: PINSRBrri, simde: sse4.1.h, neon: 1}
_mm256_extract_epi8: {type: i32(m256i imm), is: Extract, element: 1, needs: avx2, code: PEXTRBrri, fixes: false, wrong: simde, simde: avx2.h, neon: 1}
_mm256_insert_epi8: {type: m256i(m256i i32 imm), is: Insert, element: 1, needs: avx, code: VPINSRBrri VBLENDPSYrri, fixes: false, simde: avx.h, neon: 1}
_mm_extract_epi16: {type: i32(m128i imm), is: Extract, element: 2, needs: sse2, code: PEXTRWrri, simde: sse2.h, neon: 1}
_mm_insert_epi16: {type: m128i(m128i i32 imm), is: Insert, element: 2, needs: sse2, code: PINSRWrri, simde: sse2.h, neon: 1}
_mm256_extract_epi16: {type: i32(m256i imm), is: Extract, element: 2, needs: avx2, code: PEXTRWrri, fixes: false, wrong: simde, simde: avx2.h, neon: 1}
_mm256_insert_epi16: {type: m256i(m256i i32 imm), is: Insert, element: 2, needs: avx, code: VPINSRWrri VBLENDPSYrri, fixes: false, simde: avx.h, neon: 1}
_mm_extract_epi32: {type: i32(m128i imm), is: Extract, element: 4, needs: sse4.1, code: PEXTRDrri, simde: sse4.1.h, neon: 1}
_mm_insert_epi32: {type: m128i(m128i i32 imm), is: Insert, element: 4, needs: sse4.1, code: PINSRDrri, simde: sse4.1.h, neon: 1}
_mm256_extract_epi32: {type: i32(m256i imm), is: Extract, element: 4, needs: avx, code: PEXTRDrri, fixes: false, simde: avx.h, neon: 1}
_mm256_insert_epi32: {type: m256i(m256i i32 imm), is: Insert, element: 4, needs: avx, code: VPINSRDrri VBLENDPSYrri, fixes: false, simde: avx.h, neon: 1}
_mm_extract_epi64: {type: i64(m128i imm), is: Extract, element: 8, only64: true, needs: sse4.1, code: PEXTRQrri, simde: sse4.1.h, neon: 1}
_mm_insert_epi64: {type: m128i(m128i i64 imm), is: Insert, element: 8, only64: true, needs: sse4.1, code: PINSRQrri, simde: sse4.1.h, neon: 1}
_mm256_extract_epi64: {type: i64(m256i imm), is: Extract, element: 8, only64: true, needs: avx, code: PEXTRQrri, fixes: false, simde: avx.h, neon: 1}
_mm256_insert_epi64: {type: m256i(m256i i64 imm), is: Insert, element: 8, only64: true, needs: avx, code: VPINSRQrri VBLENDPSYrri, fixes: false, simde: avx.h, neon: 1}
_mm_extract_ps: {type: i32(m128 imm), is: Extract, element: 4, needs: sse4.1, code: EXTRACTPSrri, simde: sse4.1.h, neon: 1}
_mm_insert_ps: {type: m128(m128 m128 imm), is: InsertFloat, element: 4, needs: sse4.1, code: INSERTPSrri, call: sse41.insertps, simde: sse4.1.h, neon: 3}
_mm_cvtss_f32: {type: f32(m128), is: Extract, element: 4, needs: sse, simde: sse.h}
_mm_cvtsd_f64: {type: f64(m128d), is: Extract, element: 8, needs: sse2, simde: sse2.h}
_mm_cvtsi128_si32: {type: i32(m128i), is: Extract, element: 4, needs: sse2, code: MOVPDI2DIrr, simde: sse2.h, neon: 1}
_mm256_cvtss_f32: {type: f32(m256), is: Extract, element: 4, needs: avx, fixes: false, simde: avx.h}
_mm256_cvtsd_f64: {type: f64(m256d), is: Extract, element: 8, needs: avx, fixes: false, simde: avx.h}
_mm256_cvtsi256_si32: {type: i32(m256i), is: Extract, element: 4, needs: avx, code: MOVPDI2DIrr, fixes: false, simde: avx.h, neon: 1}
_mm512_cvtss_f32: {type: f32(m512), is: Extract, element: 4, needs: avx512f, fixes: false}
_mm512_cvtsd_f64: {type: f64(m512d), is: Extract, element: 8, needs: avx512f, fixes: false}
_mm512_cvtsi512_si32: {type: i32(m512i), is: Extract, element: 4, needs: avx512f, code: MOVPDI2DIrr, fixes: false}
_mm_cvtsi128_si64: {type: i64(m128i), is: Extract, element: 8, only64: true, needs: sse2, code: MOVPQIto64rr, simde: sse2.h, neon: 1}
_mm_cvtsi32_si128: {type: m128i(i32), is: KeepLow, element: 4, needs: sse2, code: MOVDI2PDIrr, simde: sse2.h, neon: 2}
_mm_cvtsi64_si128: {type: m128i(i64), is: KeepLow, element: 8, only64: true, needs: sse2, code: MOV64toPQIrr, simde: sse2.h, neon: 2}
_mm_set_ss: {type: m128(f32), is: KeepLow, element: 4, needs: sse, code: MOVSSrr, simde: sse.h, neon: 2}
_mm_set_sd: {type: m128d(f64), is: KeepLow, element: 8, needs: sse2, code: MOVZPQILo2PQIrr, simde: sse2.h, neon: 2}
