# Floating-point arithmetic, compares and conversions.
_mm_add_ps: {type: m128(m128 m128), is: Lanewise, op: FAdd, element: 4, needs: sse, code: ADDPSrr, simde: sse.h, neon: 1}
_mm_add_ss: {type: m128(m128 m128), is: LowLane, op: FAdd, element: 4, needs: sse, code: ADDSSrr_Int, wrong: sse2neon, simde: sse.h, neon: 2}
_mm_sub_ps: {type: m128(m128 m128), is: Lanewise, op: FSub, element: 4, needs: sse, code: SUBPSrr, simde: sse.h, neon: 1}
_mm_sub_ss: {type: m128(m128 m128), is: LowLane, op: FSub, element: 4, needs: sse, code: SUBSSrr_Int, simde: sse.h, neon: 2}
_mm_mul_ps: {type: m128(m128 m128), is: Lanewise, op: FMul, element: 4, needs: sse, code: MULPSrr, simde: sse.h, neon: 1}
_mm_mul_ss: {type: m128(m128 m128), is: LowLane, op: FMul, element: 4, needs: sse, code: MULSSrr_Int, simde: sse.h, neon: 2}
_mm_div_ps: {type: m128(m128 m128), is: Lanewise, op: FDiv, element: 4, needs: sse, code: DIVPSrr, simde: sse.h, neon: 1}
_mm_div_ss: {type: m128(m128 m128), is: LowLane, op: FDiv, element: 4, needs: sse, code: DIVSSrr_Int, simde: sse.h, neon: 2}
_mm_min_ps: {type: m128(m128 m128), is: Lanewise, op: FMin, element: 4, needs: sse, code: MINPSrr, call: sse.min.ps, wrong: sse2neon, simde: sse.h, neon: 2}
_mm_min_ss: {type: m128(m128 m128), is: LowLane, op: FMin, element: 4, needs: sse, code: MINSSrr_Int, call: sse.min.ss, wrong: sse2neon, simde: sse.h, neon: 5}
_mm_max_ps: {type: m128(m128 m128), is: Lanewise, op: FMax, element: 4, needs: sse, code: MAXPSrr, call: sse.max.ps, wrong: sse2neon, simde: sse.h, neon: 2}
_mm_max_ss: {type: m128(m128 m128), is: LowLane, op: FMax, element: 4, needs: sse, code: MAXSSrr_Int, call: sse.max.ss, wrong: sse2neon, simde: sse.h, neon: 5}
_mm_sqrt_ps: {type: m128(m128), is: Lanewise, op: FSqrt, element: 4, needs: sse, code: SQRTPSr, simde: sse.h, neon: 1}
_mm_fmadd_ps: {type: m128(m128 m128 m128), is: Lanewise, op: FMulAdd, element: 4, needs: fma, code: VFMADD213PSr, wrong: simde, simde: fma.h, neon: 1}
_mm_fmsub_ps: {type: m128(m128 m128 m128), is: Lanewise, op: FMulSub, element: 4, needs: fma, code: VFMSUB213PSr, wrong: simde, simde: fma.h, neon: 2}
_mm_fnmadd_ps: {type: m128(m128 m128 m128), is: Lanewise, op: FNegMulAdd, element: 4, needs: fma, code: VFNMADD213PSr, wrong: simde, simde: fma.h, neon: 1}
_mm_fnmsub_ps: {type: m128(m128 m128 m128), is: Lanewise, op: FNegMulSub, element: 4, needs: fma, code: VFNMSUB213PSr, wrong: simde, simde: fma.h, neon: 2}
_mm_hadd_ps: {type: m128(m128 m128), is: Horizontal, op: FAdd, element: 4, needs: sse3, code: HADDPSrr, call: sse3.hadd.ps, simde: sse3.h, neon: 1}
_mm_hsub_ps: {type: m128(m128 m128), is: Horizontal, op: FSub, element: 4, needs: sse3, code: HSUBPSrr, call: sse3.hsub.ps, simde: sse3.h, neon: 3}
_mm_addsub_ps: {type: m128(m128 m128), is: AddSub, element: 4, needs: sse3, code: ADDSUBPSrr, call: sse3.addsub.ps, simde: sse3.h, neon: 4}
_mm_movemask_ps: {type: i32(m128), is: SignMask, element: 4, needs: sse, code: MOVMSKPSrr, simde: sse.h, neon: 6}
_mm_cmpeq_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, needs: sse, code: CMPPSrri, simde: sse.h, neon: 1}
_mm_cmplt_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, param: 1, needs: sse, code: CMPPSrri, simde: sse.h, neon: 1}
_mm_cmple_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, param: 2, needs: sse, code: CMPPSrri, simde: sse.h, neon: 1}
_mm_cmpgt_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, param: 1, swapped: true, needs: sse, code: CMPPSrri, simde: sse.h, neon: 1}
_mm_cmpge_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, param: 2, swapped: true, needs: sse, code: CMPPSrri, simde: sse.h, neon: 1}
_mm_cmpunord_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, param: 3, needs: sse, code: CMPPSrri, simde: sse.h, neon: 4}
_mm_cmpneq_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, param: 4, needs: sse, code: CMPPSrri, simde: sse.h, neon: 2}
_mm_cmpnlt_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, param: 5, needs: sse, code: CMPPSrri, wrong: simde, simde: sse.h, neon: 1}
_mm_cmpnle_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, param: 6, needs: sse, code: CMPPSrri, wrong: simde, simde: sse.h, neon: 1}
_mm_cmpngt_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, param: 5, swapped: true, needs: sse, code: CMPPSrri, wrong: simde, simde: sse.h, neon: 1}
_mm_cmpnge_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, param: 6, swapped: true, needs: sse, code: CMPPSrri, wrong: simde, simde: sse.h, neon: 1}
_mm_cmpord_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, param: 7, needs: sse, code: CMPPSrri, simde: sse.h, neon: 3}
_mm_cmp_ps: {type: m128(m128 m128 imm), is: Lanewise, op: FCompare, element: 4, needs: avx, code: VCMPPSrri, simde: avx.h, neon: 3}
_mm_add_pd: {type: m128d(m128d m128d), is: Lanewise, op: FAdd, element: 8, needs: sse2, code: ADDPDrr, simde: sse2.h, neon: 1}
_mm_add_sd: {type: m128d(m128d m128d), is: LowLane, op: FAdd, element: 8, needs: sse2, code: ADDSDrr_Int, simde: sse2.h, neon: 2}
_mm_sub_pd: {type: m128d(m128d m128d), is: Lanewise, op: FSub, element: 8, needs: sse2, code: SUBPDrr, simde: sse2.h, neon: 1}
_mm_sub_sd: {type: m128d(m128d m128d), is: LowLane, op: FSub, element: 8, needs: sse2, code: SUBSDrr_Int, simde: sse2.h, neon: 2}
_mm_mul_pd: {type: m128d(m128d m128d), is: Lanewise, op: FMul, element: 8, needs: sse2, code: MULPDrr, simde: sse2.h, neon: 1}
_mm_mul_sd: {type: m128d(m128d m128d), is: LowLane, op: FMul, element: 8, needs: sse2, code: MULSDrr_Int, simde: sse2.h, neon: 2}
_mm_div_pd: {type: m128d(m128d m128d), is: Lanewise, op: FDiv, element: 8, needs: sse2, code: DIVPDrr, simde: sse2.h, neon: 1}
_mm_div_sd: {type: m128d(m128d m128d), is: LowLane, op: FDiv, element: 8, needs: sse2, code: DIVSDrr_Int, simde: sse2.h, neon: 2}
_mm_min_pd: {type: m128d(m128d m128d), is: Lanewise, op: FMin, element: 8, needs: sse2, code: MINPDrr, call: sse2.min.pd, wrong: simde sse2neon, simde: sse2.h, neon: 1}
_mm_min_sd: {type: m128d(m128d m128d), is: LowLane, op: FMin, element: 8, needs: sse2, code: MINSDrr_Int, call: sse2.min.sd, wrong: simde sse2neon, simde: sse2.h, neon: 4}
_mm_max_pd: {type: m128d(m128d m128d), is: Lanewise, op: FMax, element: 8, needs: sse2, code: MAXPDrr, call: sse2.max.pd, wrong: simde sse2neon, simde: sse2.h, neon: 1}
_mm_max_sd: {type: m128d(m128d m128d), is: LowLane, op: FMax, element: 8, needs: sse2, code: MAXSDrr_Int, call: sse2.max.sd, wrong: simde sse2neon, simde: sse2.h, neon: 4}
_mm_sqrt_pd: {type: m128d(m128d), is: Lanewise, op: FSqrt, element: 8, needs: sse2, code: SQRTPDr, simde: sse2.h, neon: 1}
_mm_fmadd_pd: {type: m128d(m128d m128d m128d), is: Lanewise, op: FMulAdd, element: 8, needs: fma, code: VFMADD213PDr, wrong: simde, simde: fma.h, neon: 1}
_mm_fmsub_pd: {type: m128d(m128d m128d m128d), is: Lanewise, op: FMulSub, element: 8, needs: fma, code: VFMSUB213PDr, wrong: simde, simde: fma.h, neon: 2}
_mm_fnmadd_pd: {type: m128d(m128d m128d m128d), is: Lanewise, op: FNegMulAdd, element: 8, needs: fma, code: VFNMADD213PDr, wrong: simde, simde: fma.h, neon: 1}
_mm_fnmsub_pd: {type: m128d(m128d m128d m128d), is: Lanewise, op: FNegMulSub, element: 8, needs: fma, code: VFNMSUB213PDr, wrong: simde, simde: fma.h, neon: 2}
_mm_hadd_pd: {type: m128d(m128d m128d), is: Horizontal, op: FAdd, element: 8, needs: sse3, code: HADDPDrr, call: sse3.hadd.pd, simde: sse3.h, neon: 1}
_mm_hsub_pd: {type: m128d(m128d m128d), is: Horizontal, op: FSub, element: 8, needs: sse3, code: HSUBPDrr, call: sse3.hsub.pd, simde: sse3.h, neon: 3}
_mm_addsub_pd: {type: m128d(m128d m128d), is: AddSub, element: 8, needs: sse3, code: ADDSUBPDrr, call: sse3.addsub.pd, simde: sse3.h, neon: 3}
_mm_movemask_pd: {type: i32(m128d), is: SignMask, element: 8, needs: sse2, code: MOVMSKPDrr, simde: sse2.h, neon: 4}
_mm_cmpeq_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, needs: sse2, code: CMPPDrri, simde: sse2.h, neon: 1}
_mm_cmplt_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, param: 1, needs: sse2, code: CMPPDrri, simde: sse2.h, neon: 1}
_mm_cmple_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, param: 2, needs: sse2, code: CMPPDrri, simde: sse2.h, neon: 1}
_mm_cmpgt_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, param: 1, swapped: true, needs: sse2, code: CMPPDrri, simde: sse2.h, neon: 1}
_mm_cmpge_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, param: 2, swapped: true, needs: sse2, code: CMPPDrri, simde: sse2.h, neon: 1}
_mm_cmpunord_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, param: 3, needs: sse2, code: CMPPDrri, simde: sse2.h, neon: 4}
_mm_cmpneq_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, param: 4, needs: sse2, code: CMPPDrri, simde: sse2.h, neon: 2}
_mm_cmpnlt_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, param: 5, needs: sse2, code: CMPPDrri, wrong: simde, simde: sse2.h, neon: 1}
_mm_cmpnle_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, param: 6, needs: sse2, code: CMPPDrri, wrong: simde, simde: sse2.h, neon: 1}
_mm_cmpngt_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, param: 5, swapped: true, needs: sse2, code: CMPPDrri, wrong: simde, simde: sse2.h, neon: 1}
_mm_cmpnge_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, param: 6, swapped: true, needs: sse2, code: CMPPDrri, wrong: simde, simde: sse2.h, neon: 1}
_mm_cmpord_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, param: 7, needs: sse2, code: CMPPDrri, simde: sse2.h, neon: 3}
_mm_cmp_pd: {type: m128d(m128d m128d imm), is: Lanewise, op: FCompare, element: 8, needs: avx, code: VCMPPDrri, simde: avx.h, neon: 2}
_mm_cvtepi32_ps: {type: m128(m128i), is: Lanewise, op: IntToFloat, element: 4, needs: sse2, code: CVTDQ2PSrr, simde: sse2.h, neon: 1}
_mm_cvtepi32_pd: {type: m128d(m128i), is: Lanewise, op: IntToDouble, element: 4, to: 8, needs: sse2, code: CVTDQ2PDrr, simde: sse2.h, neon: 2}
_mm_cvtps_pd: {type: m128d(m128), is: Lanewise, op: FloatToDouble, element: 4, to: 8, needs: sse2, code: CVTPS2PDrr, simde: sse2.h, neon: 1}
_mm_cvtps_epi32: {type: m128i(m128), is: Lanewise, op: FloatToInt, element: 4, needs: sse2, code: CVTPS2DQrr, call: sse2.cvtps2dq, wrong: sse2neon, simde: sse2.h, neon: 7}
_mm_cvttps_epi32: {type: m128i(m128), is: Lanewise, op: FloatToIntTruncate, element: 4, needs: sse2, code: CVTTPS2DQrr, call: sse2.cvttps2dq, wrong: sse2neon, simde: sse2.h, neon: 5}
_mm_cvtepi64_pd: {type: m128d(m128i), is: Lanewise, op: IntToFloat, element: 8, needs: avx512dq avx512vl, code: VCVTQQ2PDZ128rr, simde: avx512/cvt.h, neon: 1}
_mm_cvtpd_epi64: {type: m128i(m128d), is: Lanewise, op: FloatToInt, element: 8, needs: avx512dq avx512vl, code: VCVTPD2QQZ128rr}
_mm_cvttpd_epi64: {type: m128i(m128d), is: Lanewise, op: FloatToIntTruncate, element: 8, needs: avx512dq avx512vl, code: VCVTTPD2QQZ128rr, wrong: simde, simde: avx512/cvtt.h, neon: 1}
_mm256_add_ps: {type: m256(m256 m256), is: Lanewise, op: FAdd, element: 4, needs: avx, code: VADDPSYrr, simde: avx.h, neon: 2}
_mm256_sub_ps: {type: m256(m256 m256), is: Lanewise, op: FSub, element: 4, needs: avx, code: VSUBPSYrr, simde: avx.h, neon: 2}
_mm256_mul_ps: {type: m256(m256 m256), is: Lanewise, op: FMul, element: 4, needs: avx, code: VMULPSYrr, simde: avx.h, neon: 2}
_mm256_div_ps: {type: m256(m256 m256), is: Lanewise, op: FDiv, element: 4, needs: avx, code: VDIVPSYrr, simde: avx.h, neon: 2}
_mm256_min_ps: {type: m256(m256 m256), is: Lanewise, op: FMin, element: 4, needs: avx, code: VMINPSYrr, call: avx.min.ps.256, simde: avx.h, neon: 4}
_mm256_max_ps: {type: m256(m256 m256), is: Lanewise, op: FMax, element: 4, needs: avx, code: VMAXPSYrr, call: avx.max.ps.256, simde: avx.h, neon: 4}
_mm256_sqrt_ps: {type: m256(m256), is: Lanewise, op: FSqrt, element: 4, needs: avx, code: VSQRTPSYr, simde: avx.h, neon: 2}
_mm256_fmadd_ps: {type: m256(m256 m256 m256), is: Lanewise, op: FMulAdd, element: 4, needs: fma, code: VFMADD213PSYr, wrong: simde, simde: fma.h, neon: 2}
_mm256_fmsub_ps: {type: m256(m256 m256 m256), is: Lanewise, op: FMulSub, element: 4, needs: fma, code: VFMSUB213PSYr, wrong: simde, simde: fma.h, neon: 4}
_mm256_fnmadd_ps: {type: m256(m256 m256 m256), is: Lanewise, op: FNegMulAdd, element: 4, needs: fma, code: VFNMADD213PSYr, wrong: simde, simde: fma.h, neon: 2}
_mm256_fnmsub_ps: {type: m256(m256 m256 m256), is: Lanewise, op: FNegMulSub, element: 4, needs: fma, code: VFNMSUB213PSYr, wrong: simde, simde: fma.h, neon: 4}
_mm256_hadd_ps: {type: m256(m256 m256), is: Horizontal, op: FAdd, element: 4, needs: avx, code: VHADDPSYrr, call: avx.hadd.ps.256, simde: avx.h, neon: 2}
_mm256_hsub_ps: {type: m256(m256 m256), is: Horizontal, op: FSub, element: 4, needs: avx, code: VHSUBPSYrr, call: avx.hsub.ps.256, simde: avx.h, neon: 6}
_mm256_addsub_ps: {type: m256(m256 m256), is: AddSub, element: 4, needs: avx, code: VADDSUBPSYrr, call: avx.addsub.ps.256, simde: avx.h, neon: 8}
_mm256_movemask_ps: {type: i32(m256), is: SignMask, element: 4, needs: avx, code: VMOVMSKPSYrr, simde: avx.h, neon: 22}
_mm256_cmp_ps: {type: m256(m256 m256 imm), is: Lanewise, op: FCompare, element: 4, needs: avx, code: VCMPPSYrri, simde: avx.h, neon: 4}
_mm256_add_pd: {type: m256d(m256d m256d), is: Lanewise, op: FAdd, element: 8, needs: avx, code: VADDPDYrr, simde: avx.h, neon: 2}
_mm256_sub_pd: {type: m256d(m256d m256d), is: Lanewise, op: FSub, element: 8, needs: avx, code: VSUBPDYrr, simde: avx.h, neon: 2}
_mm256_mul_pd: {type: m256d(m256d m256d), is: Lanewise, op: FMul, element: 8, needs: avx, code: VMULPDYrr, simde: avx.h, neon: 2}
_mm256_div_pd: {type: m256d(m256d m256d), is: Lanewise, op: FDiv, element: 8, needs: avx, code: VDIVPDYrr, simde: avx.h, neon: 2}
_mm256_min_pd: {type: m256d(m256d m256d), is: Lanewise, op: FMin, element: 8, needs: avx, code: VMINPDYrr, call: avx.min.pd.256, wrong: simde, simde: avx.h, neon: 2}
_mm256_max_pd: {type: m256d(m256d m256d), is: Lanewise, op: FMax, element: 8, needs: avx, code: VMAXPDYrr, call: avx.max.pd.256, wrong: simde, simde: avx.h, neon: 2}
_mm256_sqrt_pd: {type: m256d(m256d), is: Lanewise, op: FSqrt, element: 8, needs: avx, code: VSQRTPDYr, simde: avx.h, neon: 2}
_mm256_fmadd_pd: {type: m256d(m256d m256d m256d), is: Lanewise, op: FMulAdd, element: 8, needs: fma, code: VFMADD213PDYr, wrong: simde, simde: fma.h, neon: 4}
_mm256_fmsub_pd: {type: m256d(m256d m256d m256d), is: Lanewise, op: FMulSub, element: 8, needs: fma, code: VFMSUB213PDYr, wrong: simde, simde: fma.h, neon: 4}
_mm256_fnmadd_pd: {type: m256d(m256d m256d m256d), is: Lanewise, op: FNegMulAdd, element: 8, needs: fma, code: VFNMADD213PDYr, wrong: simde, simde: fma.h, neon: 2}
_mm256_fnmsub_pd: {type: m256d(m256d m256d m256d), is: Lanewise, op: FNegMulSub, element: 8, needs: fma, code: VFNMSUB213PDYr, wrong: simde, simde: fma.h, neon: 4}
_mm256_hadd_pd: {type: m256d(m256d m256d), is: Horizontal, op: FAdd, element: 8, needs: avx, code: VHADDPDYrr, call: avx.hadd.pd.256, simde: avx.h, neon: 6}
_mm256_hsub_pd: {type: m256d(m256d m256d), is: Horizontal, op: FSub, element: 8, needs: avx, code: VHSUBPDYrr, call: avx.hsub.pd.256, simde: avx.h, neon: 6}
_mm256_addsub_pd: {type: m256d(m256d m256d), is: AddSub, element: 8, needs: avx, code: VADDSUBPDYrr, call: avx.addsub.pd.256, simde: avx.h, neon: 6}
_mm256_movemask_pd: {type: i32(m256d), is: SignMask, element: 8, needs: avx, code: VMOVMSKPDYrr, simde: avx.h, neon: 18}
_mm256_cmp_pd: {type: m256d(m256d m256d imm), is: Lanewise, op: FCompare, element: 8, needs: avx, code: VCMPPDYrri, simde: avx.h, neon: 2}
_mm256_cvtepi32_ps: {type: m256(m256i), is: Lanewise, op: IntToFloat, element: 4, needs: avx, code: VCVTDQ2PSYrr}
_mm256_cvtepi32_pd: {type: m256d(m128i), is: Lanewise, op: IntToDouble, element: 4, to: 8, needs: avx, code: VCVTDQ2PDYrr, simde: avx.h, neon: 4}
_mm256_cvtps_pd: {type: m256d(m128), is: Lanewise, op: FloatToDouble, element: 4, to: 8, needs: avx, code: VCVTPS2PDYrr, simde: avx.h, neon: 2}
_mm256_cvtps_epi32: {type: m256i(m256), is: Lanewise, op: FloatToInt, element: 4, needs: avx, code: VCVTPS2DQYrr, call: avx.cvt.ps2dq.256, wrong: simde, simde: avx.h, neon: 4}
_mm256_cvttps_epi32: {type: m256i(m256), is: Lanewise, op: FloatToIntTruncate, element: 4, needs: avx, code: VCVTTPS2DQYrr, call: avx.cvtt.ps2dq.256, wrong: simde, simde: avx.h, neon: 4}
_mm256_cvtepi64_pd: {type: m256d(m256i), is: Lanewise, op: IntToFloat, element: 8, needs: avx512dq avx512vl, code: VCVTQQ2PDZ256rr}
_mm256_cvtpd_epi64: {type: m256i(m256d), is: Lanewise, op: FloatToInt, element: 8, needs: avx512dq avx512vl, code: VCVTPD2QQZ256rr}
_mm256_cvttpd_epi64: {type: m256i(m256d), is: Lanewise, op: FloatToIntTruncate, element: 8, needs: avx512dq avx512vl, code: VCVTTPD2QQZ256rr}
_mm512_add_ps: {type: m512(m512 m512), is: Lanewise, op: FAdd, element: 4, needs: avx512f, code: VADDPSZrr, simde: avx512/add.h, neon: 4}
_mm512_sub_ps: {type: m512(m512 m512), is: Lanewise, op: FSub, element: 4, needs: avx512f, code: VSUBPSZrr, simde: avx512/sub.h, neon: 4}
_mm512_mul_ps: {type: m512(m512 m512), is: Lanewise, op: FMul, element: 4, needs: avx512f, code: VMULPSZrr, simde: avx512/mul.h, neon: 4}
_mm512_div_ps: {type: m512(m512 m512), is: Lanewise, op: FDiv, element: 4, needs: avx512f, code: VDIVPSZrr, simde: avx512/div.h, neon: 4}
_mm512_min_ps: {type: m512(m512 m512), is: Lanewise, op: FMin, element: 4, needs: avx512f, code: VMINPSZrr, call: avx512.min.ps.512, simde: avx512/min.h, neon: 8}
_mm512_max_ps: {type: m512(m512 m512), is: Lanewise, op: FMax, element: 4, needs: avx512f, code: VMAXPSZrr, call: avx512.max.ps.512, simde: avx512/max.h, neon: 8}
_mm512_sqrt_ps: {type: m512(m512), is: Lanewise, op: FSqrt, element: 4, needs: avx512f, code: VSQRTPSZr, simde: avx512/sqrt.h, neon: 4}
_mm512_fmadd_ps: {type: m512(m512 m512 m512), is: Lanewise, op: FMulAdd, element: 4, needs: avx512f, code: VFMADD213PSZr, wrong: simde, simde: avx512/fmadd.h, neon: 4}
_mm512_fmsub_ps: {type: m512(m512 m512 m512), is: Lanewise, op: FMulSub, element: 4, needs: avx512f, code: VFMSUB213PSZr, wrong: simde, simde: avx512/fmsub.h, neon: 8}
_mm512_fnmadd_ps: {type: m512(m512 m512 m512), is: Lanewise, op: FNegMulAdd, element: 4, needs: avx512f, code: VFNMADD213PSZr, wrong: simde, simde: avx512/fnmadd.h, neon: 4}
_mm512_fnmsub_ps: {type: m512(m512 m512 m512), is: Lanewise, op: FNegMulSub, element: 4, needs: avx512f, code: VFNMSUB213PSZr, wrong: simde, simde: avx512/fnmsub.h, neon: 8}
_mm512_add_pd: {type: m512d(m512d m512d), is: Lanewise, op: FAdd, element: 8, needs: avx512f, code: VADDPDZrr, simde: avx512/add.h, neon: 4}
_mm512_sub_pd: {type: m512d(m512d m512d), is: Lanewise, op: FSub, element: 8, needs: avx512f, code: VSUBPDZrr, simde: avx512/sub.h, neon: 4}
_mm512_mul_pd: {type: m512d(m512d m512d), is: Lanewise, op: FMul, element: 8, needs: avx512f, code: VMULPDZrr, simde: avx512/mul.h, neon: 4}
_mm512_div_pd: {type: m512d(m512d m512d), is: Lanewise, op: FDiv, element: 8, needs: avx512f, code: VDIVPDZrr, simde: avx512/div.h, neon: 4}
_mm512_min_pd: {type: m512d(m512d m512d), is: Lanewise, op: FMin, element: 8, needs: avx512f, code: VMINPDZrr, call: avx512.min.pd.512, simde: avx512/min.h, neon: 8}
_mm512_max_pd: {type: m512d(m512d m512d), is: Lanewise, op: FMax, element: 8, needs: avx512f, code: VMAXPDZrr, call: avx512.max.pd.512, simde: avx512/max.h, neon: 8}
_mm512_sqrt_pd: {type: m512d(m512d), is: Lanewise, op: FSqrt, element: 8, needs: avx512f, code: VSQRTPDZr, simde: avx512/sqrt.h, neon: 4}
_mm512_fmadd_pd: {type: m512d(m512d m512d m512d), is: Lanewise, op: FMulAdd, element: 8, needs: avx512f, code: VFMADD213PDZr, wrong: simde, simde: avx512/fmadd.h, neon: 8}
_mm512_fmsub_pd: {type: m512d(m512d m512d m512d), is: Lanewise, op: FMulSub, element: 8, needs: avx512f, code: VFMSUB213PDZr, wrong: simde, simde: avx512/fmsub.h, neon: 8}
_mm512_fnmadd_pd: {type: m512d(m512d m512d m512d), is: Lanewise, op: FNegMulAdd, element: 8, needs: avx512f, code: VFNMADD213PDZr, wrong: simde, simde: avx512/fnmadd.h, neon: 4}
_mm512_fnmsub_pd: {type: m512d(m512d m512d m512d), is: Lanewise, op: FNegMulSub, element: 8, needs: avx512f, code: VFNMSUB213PDZr, wrong: simde, simde: avx512/fnmsub.h, neon: 8}
_mm512_cvtepi32_ps: {type: m512(m512i), is: Lanewise, op: IntToFloat, element: 4, needs: avx512f, code: VCVTDQ2PSZrr}
_mm512_cvtepi32_pd: {type: m512d(m256i), is: Lanewise, op: IntToDouble, element: 4, to: 8, needs: avx512f, code: VCVTDQ2PDZrr}
_mm512_cvtps_pd: {type: m512d(m256), is: Lanewise, op: FloatToDouble, element: 4, to: 8, needs: avx512f, code: VCVTPS2PDZrr}
_mm512_cvtps_epi32: {type: m512i(m512), is: Lanewise, op: FloatToInt, element: 4, needs: avx512f, code: VCVTPS2DQZrr, call: avx512.mask.cvtps2dq.512}
_mm512_cvttps_epi32: {type: m512i(m512), is: Lanewise, op: FloatToIntTruncate, element: 4, needs: avx512f, code: VCVTTPS2DQZrr, call: avx512.mask.cvttps2dq.512}
_mm512_cvtepi64_pd: {type: m512d(m512i), is: Lanewise, op: IntToFloat, element: 8, needs: avx512dq, code: VCVTQQ2PDZrr}
_mm512_cvtpd_epi64: {type: m512i(m512d), is: Lanewise, op: FloatToInt, element: 8, needs: avx512dq, code: VCVTPD2QQZrr}
_mm512_cvttpd_epi64: {type: m512i(m512d), is: Lanewise, op: FloatToIntTruncate, element: 8, needs: avx512dq, code: VCVTTPD2QQZrr}
_mm_cmpeq_ss: {type: m128(m128 m128), is: LowLane, op: FCompare, element: 4, needs: sse, code: CMPSSrri_Int, call: sse.cmp.ss, simde: sse.h, neon: 2}
_mm_cmplt_ss: {type: m128(m128 m128), is: LowLane, op: FCompare, element: 4, param: 1, needs: sse, code: CMPSSrri_Int, simde: sse.h, neon: 2}
_mm_cmple_ss: {type: m128(m128 m128), is: LowLane, op: FCompare, element: 4, param: 2, needs: sse, code: CMPSSrri_Int, simde: sse.h, neon: 2}
_mm_cmpgt_ss: {type: m128(m128 m128), is: LowLane, op: FCompare, element: 4, param: 1, swapped: true, needs: sse, code: CMPSSrri_Int MOVSSrr, simde: sse.h, neon: 2}
_mm_cmpge_ss: {type: m128(m128 m128), is: LowLane, op: FCompare, element: 4, param: 2, swapped: true, needs: sse, code: CMPSSrri_Int MOVSSrr, simde: sse.h, neon: 2}
_mm_cmpunord_ss: {type: m128(m128 m128), is: LowLane, op: FCompare, element: 4, param: 3, needs: sse, code: CMPSSrri_Int, simde: sse.h, neon: 5}
_mm_cmpneq_ss: {type: m128(m128 m128), is: LowLane, op: FCompare, element: 4, param: 4, needs: sse, code: CMPSSrri_Int, simde: sse.h, neon: 3}
_mm_cmpnlt_ss: {type: m128(m128 m128), is: LowLane, op: FCompare, element: 4, param: 5, needs: sse, code: CMPSSrri_Int, wrong: simde, simde: sse.h, neon: 2}
_mm_cmpnle_ss: {type: m128(m128 m128), is: LowLane, op: FCompare, element: 4, param: 6, needs: sse, code: CMPSSrri_Int, wrong: simde, simde: sse.h, neon: 2}
_mm_cmpngt_ss: {type: m128(m128 m128), is: LowLane, op: FCompare, element: 4, param: 5, swapped: true, needs: sse, code: CMPSSrri_Int MOVSSrr, wrong: simde, simde: sse.h, neon: 2}
_mm_cmpnge_ss: {type: m128(m128 m128), is: LowLane, op: FCompare, element: 4, param: 6, swapped: true, needs: sse, code: CMPSSrri_Int MOVSSrr, wrong: simde, simde: sse.h, neon: 2}
_mm_cmpord_ss: {type: m128(m128 m128), is: LowLane, op: FCompare, element: 4, param: 7, needs: sse, code: CMPSSrri_Int, simde: sse.h, neon: 4}
_mm_cmp_ss: {type: m128(m128 m128 imm), is: LowLane, op: FCompare, element: 4, needs: avx, code: VCMPSSrri_Int, wrong: simde, simde: avx.h, neon: 6}
_mm_fmadd_ss: {type: m128(m128 m128 m128), is: LowLane, op: FMulAdd, element: 4, needs: fma, code: VFMADD213SSr_Int, wrong: simde, simde: fma.h, neon: 3}
_mm_fmsub_ss: {type: m128(m128 m128 m128), is: LowLane, op: FMulSub, element: 4, needs: fma, code: VFMSUB213SSr_Int, wrong: simde, simde: fma.h, neon: 3}
_mm_fnmadd_ss: {type: m128(m128 m128 m128), is: LowLane, op: FNegMulAdd, element: 4, needs: fma, code: VFNMADD213SSr_Int, wrong: simde, simde: fma.h, neon: 2}
_mm_fnmsub_ss: {type: m128(m128 m128 m128), is: LowLane, op: FNegMulSub, element: 4, needs: fma, code: VFNMSUB213SSr_Int, wrong: simde, simde: fma.h, neon: 3}
_mm_cmp_ps_mask: {type: k8(m128 m128 imm), is: CompareToMask, op: FCompare, element: 4, needs: avx512f avx512vl, code: VCMPPSZ128rri, simde: avx512/cmp.h, neon: 7}
_mm256_cmp_ps_mask: {type: k8(m256 m256 imm), is: CompareToMask, op: FCompare, element: 4, needs: avx512f avx512vl, code: VCMPPSZ256rri, simde: avx512/cmp.h, neon: 21}
_mm512_cmp_ps_mask: {type: k16(m512 m512 imm), is: CompareToMask, op: FCompare, element: 4, needs: avx512f, code: VCMPPSZrri, simde: avx512/cmp.h, neon: 38}
_mm_cmpeq_sd: {type: m128d(m128d m128d), is: LowLane, op: FCompare, element: 8, needs: sse2, code: CMPSDrri_Int, call: sse2.cmp.sd, wrong: simde, simde: sse2.h, neon: 4}
_mm_cmplt_sd: {type: m128d(m128d m128d), is: LowLane, op: FCompare, element: 8, param: 1, needs: sse2, code: CMPSDrri_Int, simde: sse2.h, neon: 4}
_mm_cmple_sd: {type: m128d(m128d m128d), is: LowLane, op: FCompare, element: 8, param: 2, needs: sse2, code: CMPSDrri_Int, simde: sse2.h, neon: 4}
_mm_cmpgt_sd: {type: m128d(m128d m128d), is: LowLane, op: FCompare, element: 8, param: 1, swapped: true, needs: sse2, code: CMPSDrri_Int MOVSDrr, simde: sse2.h, neon: 4}
_mm_cmpge_sd: {type: m128d(m128d m128d), is: LowLane, op: FCompare, element: 8, param: 2, swapped: true, needs: sse2, code: CMPSDrri_Int MOVSDrr, simde: sse2.h, neon: 4}
_mm_cmpunord_sd: {type: m128d(m128d m128d), is: LowLane, op: FCompare, element: 8, param: 3, needs: sse2, code: CMPSDrri_Int, simde: sse2.h, neon: 7}
_mm_cmpneq_sd: {type: m128d(m128d m128d), is: LowLane, op: FCompare, element: 8, param: 4, needs: sse2, code: CMPSDrri_Int, simde: sse2.h, neon: 5}
_mm_cmpnlt_sd: {type: m128d(m128d m128d), is: LowLane, op: FCompare, element: 8, param: 5, needs: sse2, code: CMPSDrri_Int, wrong: simde, simde: sse2.h, neon: 4}
_mm_cmpnle_sd: {type: m128d(m128d m128d), is: LowLane, op: FCompare, element: 8, param: 6, needs: sse2, code: CMPSDrri_Int, wrong: simde, simde: sse2.h, neon: 4}
_mm_cmpngt_sd: {type: m128d(m128d m128d), is: LowLane, op: FCompare, element: 8, param: 5, swapped: true, needs: sse2, code: CMPSDrri_Int MOVSDrr, wrong: simde, simde: sse2.h, neon: 4}
_mm_cmpnge_sd: {type: m128d(m128d m128d), is: LowLane, op: FCompare, element: 8, param: 6, swapped: true, needs: sse2, code: CMPSDrri_Int MOVSDrr, wrong: simde, simde: sse2.h, neon: 4}
_mm_cmpord_sd: {type: m128d(m128d m128d), is: LowLane, op: FCompare, element: 8, param: 7, needs: sse2, code: CMPSDrri_Int, simde: sse2.h, neon: 6}
_mm_cmp_sd: {type: m128d(m128d m128d imm), is: LowLane, op: FCompare, element: 8, needs: avx, code: VCMPSDrri_Int, wrong: simde, simde: avx.h, neon: 4}
_mm_fmadd_sd: {type: m128d(m128d m128d m128d), is: LowLane, op: FMulAdd, element: 8, needs: fma, code: VFMADD213SDr_Int, wrong: simde, simde: fma.h, neon: 3}
_mm_fmsub_sd: {type: m128d(m128d m128d m128d), is: LowLane, op: FMulSub, element: 8, needs: fma, code: VFMSUB213SDr_Int, wrong: simde, simde: fma.h, neon: 3}
_mm_fnmadd_sd: {type: m128d(m128d m128d m128d), is: LowLane, op: FNegMulAdd, element: 8, needs: fma, code: VFNMADD213SDr_Int, wrong: simde, simde: fma.h, neon: 2}
_mm_fnmsub_sd: {type: m128d(m128d m128d m128d), is: LowLane, op: FNegMulSub, element: 8, needs: fma, code: VFNMSUB213SDr_Int, wrong: simde, simde: fma.h, neon: 3}
_mm_cmp_pd_mask: {type: k8(m128d m128d imm), is: CompareToMask, op: FCompare, element: 8, needs: avx512f avx512vl, code: VCMPPDZ128rri, simde: avx512/cmp.h, neon: 7}
_mm256_cmp_pd_mask: {type: k8(m256d m256d imm), is: CompareToMask, op: FCompare, element: 8, needs: avx512f avx512vl, code: VCMPPDZ256rri, simde: avx512/cmp.h, neon: 14}
_mm512_cmp_pd_mask: {type: k8(m512d m512d imm), is: CompareToMask, op: FCompare, element: 8, needs: avx512f, code: VCMPPDZrri, simde: avx512/cmp.h, neon: 36}
_mm_sqrt_ss: {type: m128(m128), is: LowLane, op: FSqrt, element: 4, needs: sse, code: SQRTSSr_Int, simde: sse.h, neon: 2}
