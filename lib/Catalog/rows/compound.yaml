# Operations that stand for several plainer ones.

# Tests of all bits. Like a comparison, they are priced without the use of their flag.
_mm_testz_si128: {type: i32(m128i m128i), is: TestZero, op: And, element: 1, needs: sse4.1, code: PTESTrr, call: sse41.ptestz, wrong: simde, simde: sse4.1.h, neon: 6}
_mm_testc_si128: {type: i32(m128i m128i), is: TestZero, op: AndNot, element: 1, needs: sse4.1, code: PTESTrr, call: sse41.ptestc, simde: sse4.1.h, neon: 6}
_mm256_testz_si256: {type: i32(m256i m256i), is: TestZero, op: And, element: 1, needs: avx, code: VPTESTYrr, call: avx.ptestz.256, wrong: simde, simde: avx.h, neon: 12}
_mm256_testc_si256: {type: i32(m256i m256i), is: TestZero, op: AndNot, element: 1, needs: avx, code: VPTESTYrr, call: avx.ptestc.256, simde: avx.h, neon: 8}
_mm_test_all_zeros: {type: i32(m128i m128i), is: TestZero, op: And, element: 1, needs: sse4.1, code: PTESTrr, fixes: false, simde: sse4.1.h, neon: 6}
_mm_test_epi8_mask: {type: k16(m128i m128i), is: CompareToMask, op: SharesBits, element: 1, needs: avx512bw avx512vl, code: VPTESTMBZ128rr}
_mm_test_epi16_mask: {type: k8(m128i m128i), is: CompareToMask, op: SharesBits, element: 2, needs: avx512bw avx512vl, code: VPTESTMWZ128rr}
_mm_test_epi32_mask: {type: k8(m128i m128i), is: CompareToMask, op: SharesBits, element: 4, needs: avx512f avx512vl, code: VPTESTMDZ128rr}
_mm_test_epi64_mask: {type: k8(m128i m128i), is: CompareToMask, op: SharesBits, element: 8, needs: avx512f avx512vl, code: VPTESTMQZ128rr}
_mm256_test_epi8_mask: {type: k32(m256i m256i), is: CompareToMask, op: SharesBits, element: 1, needs: avx512bw avx512vl, code: VPTESTMBZ256rr}
_mm256_test_epi16_mask: {type: k16(m256i m256i), is: CompareToMask, op: SharesBits, element: 2, needs: avx512bw avx512vl, code: VPTESTMWZ256rr}
_mm256_test_epi32_mask: {type: k8(m256i m256i), is: CompareToMask, op: SharesBits, element: 4, needs: avx512f avx512vl, code: VPTESTMDZ256rr, simde: avx512/test.h, neon: 32}
_mm256_test_epi64_mask: {type: k8(m256i m256i), is: CompareToMask, op: SharesBits, element: 8, needs: avx512f avx512vl, code: VPTESTMQZ256rr}
_mm512_test_epi8_mask: {type: k64(m512i m512i), is: CompareToMask, op: SharesBits, element: 1, needs: avx512bw, code: VPTESTMBZrr, simde: avx512/test.h, neon: 240}
_mm512_test_epi16_mask: {type: k32(m512i m512i), is: CompareToMask, op: SharesBits, element: 2, needs: avx512bw, code: VPTESTMWZrr, simde: avx512/test.h, neon: 77}
_mm512_test_epi32_mask: {type: k16(m512i m512i), is: CompareToMask, op: SharesBits, element: 4, needs: avx512f, code: VPTESTMDZrr, simde: avx512/test.h, neon: 47}
_mm512_test_epi64_mask: {type: k8(m512i m512i), is: CompareToMask, op: SharesBits, element: 8, needs: avx512f, code: VPTESTMQZrr, simde: avx512/test.h, neon: 38}

# Dot products. Compilers take the first names for AVX-VNNI too.
_mm_dpbusd_epi32: {type: m128i(m128i m128i m128i), is: Lanewise, op: DotBytes, element: 4, needs: avx512vnni avx512vl, shows: avx2, code: VPDPBUSDZ128rr, call: avx512.vpdpbusd.128, simde: avx512/dpbusd.h, neon: 12}
_mm_dpbusd_avx_epi32: {type: m128i(m128i m128i m128i), is: Lanewise, op: DotBytes, element: 4, needs: avxvnni, code: VPDPBUSDrr}
_mm_dpwssd_epi32: {type: m128i(m128i m128i m128i), is: Lanewise, op: DotWords, element: 4, needs: avx512vnni avx512vl, shows: avx2, code: VPDPWSSDZ128rr, call: avx512.vpdpwssd.128, simde: avx512/dpwssd.h, neon: 6}
_mm_dpwssd_avx_epi32: {type: m128i(m128i m128i m128i), is: Lanewise, op: DotWords, element: 4, needs: avxvnni, code: VPDPWSSDrr}
_mm256_dpbusd_epi32: {type: m256i(m256i m256i m256i), is: Lanewise, op: DotBytes, element: 4, needs: avx512vnni avx512vl, shows: avx2, code: VPDPBUSDZ256rr, call: avx512.vpdpbusd.256, simde: avx512/dpbusd.h, neon: 23}
_mm256_dpbusd_avx_epi32: {type: m256i(m256i m256i m256i), is: Lanewise, op: DotBytes, element: 4, needs: avxvnni, code: VPDPBUSDYrr}
_mm256_dpwssd_epi32: {type: m256i(m256i m256i m256i), is: Lanewise, op: DotWords, element: 4, needs: avx512vnni avx512vl, shows: avx2, code: VPDPWSSDZ256rr, call: avx512.vpdpwssd.256, simde: avx512/dpwssd.h, neon: 8}
_mm256_dpwssd_avx_epi32: {type: m256i(m256i m256i m256i), is: Lanewise, op: DotWords, element: 4, needs: avxvnni, code: VPDPWSSDYrr}
_mm512_dpbusd_epi32: {type: m512i(m512i m512i m512i), is: Lanewise, op: DotBytes, element: 4, needs: avx512vnni, code: VPDPBUSDZrr, call: avx512.vpdpbusd.512, simde: avx512/dpbusd.h, neon: 45}
_mm512_dpwssd_epi32: {type: m512i(m512i m512i m512i), is: Lanewise, op: DotWords, element: 4, needs: avx512vnni, code: VPDPWSSDZrr, call: avx512.vpdpwssd.512, simde: avx512/dpwssd.h, neon: 16}

# Ternary logic
_mm_ternarylogic_epi32: {type: m128i(m128i m128i m128i imm), is: Lanewise, op: Ternary, element: 1, needs: avx512f avx512vl, code: VPTERNLOGDZ128rri, call: avx512.pternlog.d.128, simde: avx512/ternarylogic.h, neon: 2}
_mm_ternarylogic_epi64: {type: m128i(m128i m128i m128i imm), is: Lanewise, op: Ternary, element: 1, needs: avx512f avx512vl, code: VPTERNLOGQZ128rri, call: avx512.pternlog.q.128, fixes: false, simde: avx512/ternarylogic.h, neon: 3}
_mm256_ternarylogic_epi32: {type: m256i(m256i m256i m256i imm), is: Lanewise, op: Ternary, element: 1, needs: avx512f avx512vl, code: VPTERNLOGDZ256rri, call: avx512.pternlog.d.256, simde: avx512/ternarylogic.h, neon: 4}
_mm256_ternarylogic_epi64: {type: m256i(m256i m256i m256i imm), is: Lanewise, op: Ternary, element: 1, needs: avx512f avx512vl, code: VPTERNLOGQZ256rri, call: avx512.pternlog.q.256, fixes: false, simde: avx512/ternarylogic.h, neon: 4}
_mm512_ternarylogic_epi32: {type: m512i(m512i m512i m512i imm), is: Lanewise, op: Ternary, element: 1, needs: avx512f, code: VPTERNLOGDZrri, call: avx512.pternlog.d.512, simde: avx512/ternarylogic.h, neon: 8}
_mm512_ternarylogic_epi64: {type: m512i(m512i m512i m512i imm), is: Lanewise, op: Ternary, element: 1, needs: avx512f, code: VPTERNLOGQZrri, call: avx512.pternlog.q.512, fixes: false, simde: avx512/ternarylogic.h, neon: 8}

# Fused adds and subtractions in turn
_mm_fmaddsub_ps: {type: m128(m128 m128 m128), is: FusedAddSub, element: 4, needs: fma, code: VFMADDSUB213PSr, call: fma.vfmaddsub.ps, wrong: simde, simde: fma.h, neon: 5}
_mm_fmsubadd_ps: {type: m128(m128 m128 m128), is: FusedAddSub, element: 4, swapped: true, needs: fma, code: VFMSUBADD213PSr, wrong: simde, simde: fma.h, neon: 4}
_mm_fmaddsub_pd: {type: m128d(m128d m128d m128d), is: FusedAddSub, element: 8, needs: fma, code: VFMADDSUB213PDr, call: fma.vfmaddsub.pd, wrong: simde, simde: fma.h, neon: 4}
_mm_fmsubadd_pd: {type: m128d(m128d m128d m128d), is: FusedAddSub, element: 8, swapped: true, needs: fma, code: VFMSUBADD213PDr, wrong: simde, simde: fma.h, neon: 3}
_mm256_fmaddsub_ps: {type: m256(m256 m256 m256), is: FusedAddSub, element: 4, needs: fma, code: VFMADDSUB213PSYr, call: fma.vfmaddsub.ps.256, wrong: simde, simde: fma.h, neon: 10}
_mm256_fmsubadd_ps: {type: m256(m256 m256 m256), is: FusedAddSub, element: 4, swapped: true, needs: fma, code: VFMSUBADD213PSYr, wrong: simde, simde: fma.h, neon: 8}
_mm256_fmaddsub_pd: {type: m256d(m256d m256d m256d), is: FusedAddSub, element: 8, needs: fma, code: VFMADDSUB213PDYr, call: fma.vfmaddsub.pd.256, wrong: simde, simde: fma.h, neon: 9}
_mm256_fmsubadd_pd: {type: m256d(m256d m256d m256d), is: FusedAddSub, element: 8, swapped: true, needs: fma, code: VFMSUBADD213PDYr, wrong: simde, simde: fma.h, neon: 6}
_mm512_fmaddsub_ps: {type: m512(m512 m512 m512), is: FusedAddSub, element: 4, needs: avx512f, code: VFMADDSUB213PSZr, call: avx512.vfmaddsub.ps.512}
_mm512_fmsubadd_ps: {type: m512(m512 m512 m512), is: FusedAddSub, element: 4, swapped: true, needs: avx512f, code: VFMSUBADD213PSZr}
_mm512_fmaddsub_pd: {type: m512d(m512d m512d m512d), is: FusedAddSub, element: 8, needs: avx512f, code: VFMADDSUB213PDZr, call: avx512.vfmaddsub.pd.512}
_mm512_fmsubadd_pd: {type: m512d(m512d m512d m512d), is: FusedAddSub, element: 8, swapped: true, needs: avx512f, code: VFMSUBADD213PDZr}

# Counts of bits
_mm_popcnt_epi8: {type: m128i(m128i), is: Lanewise, op: CountOnes, element: 1, needs: avx512bitalg avx512vl, code: VPOPCNTBZ128rr, simde: avx512/popcnt.h, neon: 1}
_mm_popcnt_epi16: {type: m128i(m128i), is: Lanewise, op: CountOnes, element: 2, needs: avx512bitalg avx512vl, code: VPOPCNTWZ128rr, simde: avx512/popcnt.h, neon: 2}
_mm_popcnt_epi32: {type: m128i(m128i), is: Lanewise, op: CountOnes, element: 4, needs: avx512vpopcntdq avx512vl, code: VPOPCNTDZ128rr, simde: avx512/popcnt.h, neon: 3}
_mm_popcnt_epi64: {type: m128i(m128i), is: Lanewise, op: CountOnes, element: 8, needs: avx512vpopcntdq avx512vl, code: VPOPCNTQZ128rr, simde: avx512/popcnt.h, neon: 4}
_mm256_popcnt_epi8: {type: m256i(m256i), is: Lanewise, op: CountOnes, element: 1, needs: avx512bitalg avx512vl, code: VPOPCNTBZ256rr, simde: avx512/popcnt.h, neon: 2}
_mm256_popcnt_epi16: {type: m256i(m256i), is: Lanewise, op: CountOnes, element: 2, needs: avx512bitalg avx512vl, code: VPOPCNTWZ256rr, simde: avx512/popcnt.h, neon: 4}
_mm256_popcnt_epi32: {type: m256i(m256i), is: Lanewise, op: CountOnes, element: 4, needs: avx512vpopcntdq avx512vl, code: VPOPCNTDZ256rr, simde: avx512/popcnt.h, neon: 6}
_mm256_popcnt_epi64: {type: m256i(m256i), is: Lanewise, op: CountOnes, element: 8, needs: avx512vpopcntdq avx512vl, code: VPOPCNTQZ256rr, simde: avx512/popcnt.h, neon: 8}
_mm512_popcnt_epi8: {type: m512i(m512i), is: Lanewise, op: CountOnes, element: 1, needs: avx512bitalg, code: VPOPCNTBZrr, simde: avx512/popcnt.h, neon: 4}
_mm512_popcnt_epi16: {type: m512i(m512i), is: Lanewise, op: CountOnes, element: 2, needs: avx512bitalg, code: VPOPCNTWZrr, simde: avx512/popcnt.h, neon: 8}
_mm512_popcnt_epi32: {type: m512i(m512i), is: Lanewise, op: CountOnes, element: 4, needs: avx512vpopcntdq, code: VPOPCNTDZrr, simde: avx512/popcnt.h, neon: 12}
_mm512_popcnt_epi64: {type: m512i(m512i), is: Lanewise, op: CountOnes, element: 8, needs: avx512vpopcntdq, code: VPOPCNTQZrr, simde: avx512/popcnt.h, neon: 16}

# Funnel shifts
_mm_shldi_epi16: {type: m128i(m128i m128i imm), is: Lanewise, op: FunnelLeft, element: 2, needs: avx512vbmi2 avx512vl, code: VPSHLDWZ128rri}
_mm_shldv_epi16: {type: m128i(m128i m128i m128i), is: Lanewise, op: FunnelLeftBy, element: 2, needs: avx512vbmi2 avx512vl, code: VPSHLDVWZ128r}
_mm_shrdi_epi16: {type: m128i(m128i m128i imm), is: Lanewise, op: FunnelRight, element: 2, needs: avx512vbmi2 avx512vl, code: VPSHRDWZ128rri}
_mm_shrdv_epi16: {type: m128i(m128i m128i m128i), is: Lanewise, op: FunnelRightBy, element: 2, needs: avx512vbmi2 avx512vl, code: VPSHRDVWZ128r}
_mm_shldi_epi32: {type: m128i(m128i m128i imm), is: Lanewise, op: FunnelLeft, element: 4, needs: avx512vbmi2 avx512vl, code: VPSHLDDZ128rri}
_mm_shldv_epi32: {type: m128i(m128i m128i m128i), is: Lanewise, op: FunnelLeftBy, element: 4, needs: avx512vbmi2 avx512vl, code: VPSHLDVDZ128r, simde: avx512/shldv.h, neon: 9}
_mm_shrdi_epi32: {type: m128i(m128i m128i imm), is: Lanewise, op: FunnelRight, element: 4, needs: avx512vbmi2 avx512vl, code: VPSHRDDZ128rri}
_mm_shrdv_epi32: {type: m128i(m128i m128i m128i), is: Lanewise, op: FunnelRightBy, element: 4, needs: avx512vbmi2 avx512vl, code: VPSHRDVDZ128r}
_mm_shldi_epi64: {type: m128i(m128i m128i imm), is: Lanewise, op: FunnelLeft, element: 8, needs: avx512vbmi2 avx512vl, code: VPSHLDQZ128rri}
_mm_shldv_epi64: {type: m128i(m128i m128i m128i), is: Lanewise, op: FunnelLeftBy, element: 8, needs: avx512vbmi2 avx512vl, code: VPSHLDVQZ128r}
_mm_shrdi_epi64: {type: m128i(m128i m128i imm), is: Lanewise, op: FunnelRight, element: 8, needs: avx512vbmi2 avx512vl, code: VPSHRDQZ128rri}
_mm_shrdv_epi64: {type: m128i(m128i m128i m128i), is: Lanewise, op: FunnelRightBy, element: 8, needs: avx512vbmi2 avx512vl, code: VPSHRDVQZ128r}
_mm256_shldi_epi16: {type: m256i(m256i m256i imm), is: Lanewise, op: FunnelLeft, element: 2, needs: avx512vbmi2 avx512vl, code: VPSHLDWZ256rri}
_mm256_shldv_epi16: {type: m256i(m256i m256i m256i), is: Lanewise, op: FunnelLeftBy, element: 2, needs: avx512vbmi2 avx512vl, code: VPSHLDVWZ256r}
_mm256_shrdi_epi16: {type: m256i(m256i m256i imm), is: Lanewise, op: FunnelRight, element: 2, needs: avx512vbmi2 avx512vl, code: VPSHRDWZ256rri}
_mm256_shrdv_epi16: {type: m256i(m256i m256i m256i), is: Lanewise, op: FunnelRightBy, element: 2, needs: avx512vbmi2 avx512vl, code: VPSHRDVWZ256r}
_mm256_shldi_epi32: {type: m256i(m256i m256i imm), is: Lanewise, op: FunnelLeft, element: 4, needs: avx512vbmi2 avx512vl, code: VPSHLDDZ256rri}
_mm256_shldv_epi32: {type: m256i(m256i m256i m256i), is: Lanewise, op: FunnelLeftBy, element: 4, needs: avx512vbmi2 avx512vl, code: VPSHLDVDZ256r}
_mm256_shrdi_epi32: {type: m256i(m256i m256i imm), is: Lanewise, op: FunnelRight, element: 4, needs: avx512vbmi2 avx512vl, code: VPSHRDDZ256rri}
_mm256_shrdv_epi32: {type: m256i(m256i m256i m256i), is: Lanewise, op: FunnelRightBy, element: 4, needs: avx512vbmi2 avx512vl, code: VPSHRDVDZ256r}
_mm256_shldi_epi64: {type: m256i(m256i m256i imm), is: Lanewise, op: FunnelLeft, element: 8, needs: avx512vbmi2 avx512vl, code: VPSHLDQZ256rri}
_mm256_shldv_epi64: {type: m256i(m256i m256i m256i), is: Lanewise, op: FunnelLeftBy, element: 8, needs: avx512vbmi2 avx512vl, code: VPSHLDVQZ256r}
_mm256_shrdi_epi64: {type: m256i(m256i m256i imm), is: Lanewise, op: FunnelRight, element: 8, needs: avx512vbmi2 avx512vl, code: VPSHRDQZ256rri}
_mm256_shrdv_epi64: {type: m256i(m256i m256i m256i), is: Lanewise, op: FunnelRightBy, element: 8, needs: avx512vbmi2 avx512vl, code: VPSHRDVQZ256r}
_mm512_shldi_epi16: {type: m512i(m512i m512i imm), is: Lanewise, op: FunnelLeft, element: 2, needs: avx512vbmi2, code: VPSHLDWZrri}
_mm512_shldv_epi16: {type: m512i(m512i m512i m512i), is: Lanewise, op: FunnelLeftBy, element: 2, needs: avx512vbmi2, code: VPSHLDVWZr}
_mm512_shrdi_epi16: {type: m512i(m512i m512i imm), is: Lanewise, op: FunnelRight, element: 2, needs: avx512vbmi2, code: VPSHRDWZrri}
_mm512_shrdv_epi16: {type: m512i(m512i m512i m512i), is: Lanewise, op: FunnelRightBy, element: 2, needs: avx512vbmi2, code: VPSHRDVWZr}
_mm512_shldi_epi32: {type: m512i(m512i m512i imm), is: Lanewise, op: FunnelLeft, element: 4, needs: avx512vbmi2, code: VPSHLDDZrri}
_mm512_shldv_epi32: {type: m512i(m512i m512i m512i), is: Lanewise, op: FunnelLeftBy, element: 4, needs: avx512vbmi2, code: VPSHLDVDZr}
_mm512_shrdi_epi32: {type: m512i(m512i m512i imm), is: Lanewise, op: FunnelRight, element: 4, needs: avx512vbmi2, code: VPSHRDDZrri}
_mm512_shrdv_epi32: {type: m512i(m512i m512i m512i), is: Lanewise, op: FunnelRightBy, element: 4, needs: avx512vbmi2, code: VPSHRDVDZr}
_mm512_shldi_epi64: {type: m512i(m512i m512i imm), is: Lanewise, op: FunnelLeft, element: 8, needs: avx512vbmi2, code: VPSHLDQZrri}
_mm512_shldv_epi64: {type: m512i(m512i m512i m512i), is: Lanewise, op: FunnelLeftBy, element: 8, needs: avx512vbmi2, code: VPSHLDVQZr}
_mm512_shrdi_epi64: {type: m512i(m512i m512i imm), is: Lanewise, op: FunnelRight, element: 8, needs: avx512vbmi2, code: VPSHRDQZrri}
_mm512_shrdv_epi64: {type: m512i(m512i m512i m512i), is: Lanewise, op: FunnelRightBy, element: 8, needs: avx512vbmi2, code: VPSHRDVQZr}

# Affine maps of the bits of each byte
_mm_gf2p8affine_epi64_epi8: {type: m128i(m128i m128i imm), is: Lanewise, op: Affine, element: 8, needs: gfni, code: GF2P8AFFINEQBrri, call: vgf2p8affineqb.128, simde: gfni.h, neon: 87}
_mm256_gf2p8affine_epi64_epi8: {type: m256i(m256i m256i imm), is: Lanewise, op: Affine, element: 8, needs: gfni avx, code: VGF2P8AFFINEQBYrri, call: vgf2p8affineqb.256, simde: gfni.h, neon: 162}
_mm512_gf2p8affine_epi64_epi8: {type: m512i(m512i m512i imm), is: Lanewise, op: Affine, element: 8, needs: gfni avx512bw, shows: gfni avx512f, code: VGF2P8AFFINEQBZrri, call: vgf2p8affineqb.512, simde: gfni.h, neon: 317}
