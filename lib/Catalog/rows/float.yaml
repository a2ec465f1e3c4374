# Floating-point arithmetic, compares and conversions.
_mm_add_ps: {type: m128(m128 m128), is: Lanewise, op: FAdd, element: 4, needs: sse, code: ADDPSrr, simde: sse.h}
_mm_add_ss: {type: m128(m128 m128), is: LowLane, op: FAdd, element: 4, needs: sse, code: ADDSSrr_Int, simde: sse.h}
_mm_sub_ps: {type: m128(m128 m128), is: Lanewise, op: FSub, element: 4, needs: sse, code: SUBPSrr, simde: sse.h}
_mm_sub_ss: {type: m128(m128 m128), is: LowLane, op: FSub, element: 4, needs: sse, code: SUBSSrr_Int, simde: sse.h}
_mm_mul_ps: {type: m128(m128 m128), is: Lanewise, op: FMul, element: 4, needs: sse, code: MULPSrr, simde: sse.h}
_mm_mul_ss: {type: m128(m128 m128), is: LowLane, op: FMul, element: 4, needs: sse, code: MULSSrr_Int, simde: sse.h}
_mm_div_ps: {type: m128(m128 m128), is: Lanewise, op: FDiv, element: 4, needs: sse, code: DIVPSrr, simde: sse.h}
_mm_div_ss: {type: m128(m128 m128), is: LowLane, op: FDiv, element: 4, needs: sse, code: DIVSSrr_Int, simde: sse.h}
_mm_min_ps: {type: m128(m128 m128), is: Lanewise, op: FMin, element: 4, needs: sse, code: MINPSrr, simde: sse.h}
_mm_min_ss: {type: m128(m128 m128), is: LowLane, op: FMin, element: 4, needs: sse, code: MINSSrr_Int, simde: sse.h}
_mm_max_ps: {type: m128(m128 m128), is: Lanewise, op: FMax, element: 4, needs: sse, code: MAXPSrr, simde: sse.h}
_mm_max_ss: {type: m128(m128 m128), is: LowLane, op: FMax, element: 4, needs: sse, code: MAXSSrr_Int, simde: sse.h}
_mm_sqrt_ps: {type: m128(m128), is: Lanewise, op: FSqrt, element: 4, needs: sse, code: SQRTPSr, simde: sse.h}
_mm_fmadd_ps: {type: m128(m128 m128 m128), is: Lanewise, op: FMulAdd, element: 4, needs: fma, code: VFMADD213PSr, simde: fma.h}
_mm_fmsub_ps: {type: m128(m128 m128 m128), is: Lanewise, op: FMulSub, element: 4, needs: fma, code: VFMSUB213PSr, simde: fma.h}
_mm_fnmadd_ps: {type: m128(m128 m128 m128), is: Lanewise, op: FNegMulAdd, element: 4, needs: fma, code: VFNMADD213PSr, simde: fma.h}
_mm_fnmsub_ps: {type: m128(m128 m128 m128), is: Lanewise, op: FNegMulSub, element: 4, needs: fma, code: VFNMSUB213PSr, simde: fma.h}
_mm_hadd_ps: {type: m128(m128 m128), is: Horizontal, op: FAdd, element: 4, needs: sse3, code: HADDPSrr, simde: sse3.h}
_mm_hsub_ps: {type: m128(m128 m128), is: Horizontal, op: FSub, element: 4, needs: sse3, code: HSUBPSrr, simde: sse3.h}
_mm_addsub_ps: {type: m128(m128 m128), is: AddSub, element: 4, needs: sse3, code: ADDSUBPSrr, simde: sse3.h}
_mm_movemask_ps: {type: i32(m128), is: SignMask, element: 4, needs: sse, code: MOVMSKPSrr, simde: sse.h}
_mm_cmpeq_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, needs: sse, code: CMPPSrri, simde: sse.h}
_mm_cmplt_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, param: 1, needs: sse, code: CMPPSrri, simde: sse.h}
_mm_cmple_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, param: 2, needs: sse, code: CMPPSrri, simde: sse.h}
_mm_cmpgt_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, param: 1, swapped: true, needs: sse, code: CMPPSrri, simde: sse.h}
_mm_cmpge_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, param: 2, swapped: true, needs: sse, code: CMPPSrri, simde: sse.h}
_mm_cmpunord_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, param: 3, needs: sse, code: CMPPSrri, simde: sse.h}
_mm_cmpneq_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, param: 4, needs: sse, code: CMPPSrri, simde: sse.h}
_mm_cmpnlt_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, param: 5, needs: sse, code: CMPPSrri, simde: sse.h}
_mm_cmpnle_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, param: 6, needs: sse, code: CMPPSrri, simde: sse.h}
_mm_cmpngt_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, param: 5, swapped: true, needs: sse, code: CMPPSrri, simde: sse.h}
_mm_cmpnge_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, param: 6, swapped: true, needs: sse, code: CMPPSrri, simde: sse.h}
_mm_cmpord_ps: {type: m128(m128 m128), is: Lanewise, op: FCompare, element: 4, param: 7, needs: sse, code: CMPPSrri, simde: sse.h}
_mm_cmp_ps: {type: m128(m128 m128 imm), is: Lanewise, op: FCompare, element: 4, needs: avx, code: VCMPPSrri, simde: avx.h}
_mm_add_pd: {type: m128d(m128d m128d), is: Lanewise, op: FAdd, element: 8, needs: sse2, code: ADDPDrr, simde: sse2.h}
_mm_add_sd: {type: m128d(m128d m128d), is: LowLane, op: FAdd, element: 8, needs: sse2, code: ADDSDrr_Int, simde: sse2.h}
_mm_sub_pd: {type: m128d(m128d m128d), is: Lanewise, op: FSub, element: 8, needs: sse2, code: SUBPDrr, simde: sse2.h}
_mm_sub_sd: {type: m128d(m128d m128d), is: LowLane, op: FSub, element: 8, needs: sse2, code: SUBSDrr_Int, simde: sse2.h}
_mm_mul_pd: {type: m128d(m128d m128d), is: Lanewise, op: FMul, element: 8, needs: sse2, code: MULPDrr, simde: sse2.h}
_mm_mul_sd: {type: m128d(m128d m128d), is: LowLane, op: FMul, element: 8, needs: sse2, code: MULSDrr_Int, simde: sse2.h}
_mm_div_pd: {type: m128d(m128d m128d), is: Lanewise, op: FDiv, element: 8, needs: sse2, code: DIVPDrr, simde: sse2.h}
_mm_div_sd: {type: m128d(m128d m128d), is: LowLane, op: FDiv, element: 8, needs: sse2, code: DIVSDrr_Int, simde: sse2.h}
_mm_min_pd: {type: m128d(m128d m128d), is: Lanewise, op: FMin, element: 8, needs: sse2, code: MINPDrr, simde: sse2.h}
_mm_min_sd: {type: m128d(m128d m128d), is: LowLane, op: FMin, element: 8, needs: sse2, code: MINSDrr_Int, simde: sse2.h}
_mm_max_pd: {type: m128d(m128d m128d), is: Lanewise, op: FMax, element: 8, needs: sse2, code: MAXPDrr, simde: sse2.h}
_mm_max_sd: {type: m128d(m128d m128d), is: LowLane, op: FMax, element: 8, needs: sse2, code: MAXSDrr_Int, simde: sse2.h}
_mm_sqrt_pd: {type: m128d(m128d), is: Lanewise, op: FSqrt, element: 8, needs: sse2, code: SQRTPDr, simde: sse2.h}
_mm_fmadd_pd: {type: m128d(m128d m128d m128d), is: Lanewise, op: FMulAdd, element: 8, needs: fma, code: VFMADD213PDr, simde: fma.h}
_mm_fmsub_pd: {type: m128d(m128d m128d m128d), is: Lanewise, op: FMulSub, element: 8, needs: fma, code: VFMSUB213PDr, simde: fma.h}
_mm_fnmadd_pd: {type: m128d(m128d m128d m128d), is: Lanewise, op: FNegMulAdd, element: 8, needs: fma, code: VFNMADD213PDr, simde: fma.h}
_mm_fnmsub_pd: {type: m128d(m128d m128d m128d), is: Lanewise, op: FNegMulSub, element: 8, needs: fma, code: VFNMSUB213PDr, simde: fma.h}
_mm_hadd_pd: {type: m128d(m128d m128d), is: Horizontal, op: FAdd, element: 8, needs: sse3, code: HADDPDrr, simde: sse3.h}
_mm_hsub_pd: {type: m128d(m128d m128d), is: Horizontal, op: FSub, element: 8, needs: sse3, code: HSUBPDrr, simde: sse3.h}
_mm_addsub_pd: {type: m128d(m128d m128d), is: AddSub, element: 8, needs: sse3, code: ADDSUBPDrr, simde: sse3.h}
_mm_movemask_pd: {type: i32(m128d), is: SignMask, element: 8, needs: sse2, code: MOVMSKPDrr, simde: sse2.h}
_mm_cmpeq_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, needs: sse2, code: CMPPDrri, simde: sse2.h}
_mm_cmplt_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, param: 1, needs: sse2, code: CMPPDrri, simde: sse2.h}
_mm_cmple_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, param: 2, needs: sse2, code: CMPPDrri, simde: sse2.h}
_mm_cmpgt_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, param: 1, swapped: true, needs: sse2, code: CMPPDrri, simde: sse2.h}
_mm_cmpge_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, param: 2, swapped: true, needs: sse2, code: CMPPDrri, simde: sse2.h}
_mm_cmpunord_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, param: 3, needs: sse2, code: CMPPDrri, simde: sse2.h}
_mm_cmpneq_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, param: 4, needs: sse2, code: CMPPDrri, simde: sse2.h}
_mm_cmpnlt_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, param: 5, needs: sse2, code: CMPPDrri, simde: sse2.h}
_mm_cmpnle_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, param: 6, needs: sse2, code: CMPPDrri, simde: sse2.h}
_mm_cmpngt_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, param: 5, swapped: true, needs: sse2, code: CMPPDrri, simde: sse2.h}
_mm_cmpnge_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, param: 6, swapped: true, needs: sse2, code: CMPPDrri, simde: sse2.h}
_mm_cmpord_pd: {type: m128d(m128d m128d), is: Lanewise, op: FCompare, element: 8, param: 7, needs: sse2, code: CMPPDrri, simde: sse2.h}
_mm_cmp_pd: {type: m128d(m128d m128d imm), is: Lanewise, op: FCompare, element: 8, needs: avx, code: VCMPPDrri, simde: avx.h}
_mm_cvtepi32_ps: {type: m128(m128i), is: Lanewise, op: IntToFloat, element: 4, needs: sse2, code: CVTDQ2PSrr, simde: sse2.h}
_mm_cvtps_epi32: {type: m128i(m128), is: Lanewise, op: FloatToInt, element: 4, needs: sse2, code: CVTPS2DQrr, simde: sse2.h}
_mm_cvttps_epi32: {type: m128i(m128), is: Lanewise, op: FloatToIntTruncate, element: 4, needs: sse2, code: CVTTPS2DQrr, simde: sse2.h}
_mm_cvtepi64_pd: {type: m128d(m128i), is: Lanewise, op: IntToFloat, element: 8, needs: avx512dq avx512vl, code: VCVTQQ2PDZ128rr, simde: avx512/cvt.h}
_mm_cvtpd_epi64: {type: m128i(m128d), is: Lanewise, op: FloatToInt, element: 8, needs: avx512dq avx512vl, code: VCVTPD2QQZ128rr}
_mm_cvttpd_epi64: {type: m128i(m128d), is: Lanewise, op: FloatToIntTruncate, element: 8, needs: avx512dq avx512vl, code: VCVTTPD2QQZ128rr, simde: avx512/cvtt.h}
_mm256_add_ps: {type: m256(m256 m256), is: Lanewise, op: FAdd, element: 4, needs: avx, code: VADDPSYrr, simde: avx.h}
_mm256_sub_ps: {type: m256(m256 m256), is: Lanewise, op: FSub, element: 4, needs: avx, code: VSUBPSYrr, simde: avx.h}
_mm256_mul_ps: {type: m256(m256 m256), is: Lanewise, op: FMul, element: 4, needs: avx, code: VMULPSYrr, simde: avx.h}
_mm256_div_ps: {type: m256(m256 m256), is: Lanewise, op: FDiv, element: 4, needs: avx, code: VDIVPSYrr, simde: avx.h}
_mm256_min_ps: {type: m256(m256 m256), is: Lanewise, op: FMin, element: 4, needs: avx, code: VMINPSYrr, simde: avx.h}
_mm256_max_ps: {type: m256(m256 m256), is: Lanewise, op: FMax, element: 4, needs: avx, code: VMAXPSYrr, simde: avx.h}
_mm256_sqrt_ps: {type: m256(m256), is: Lanewise, op: FSqrt, element: 4, needs: avx, code: VSQRTPSYr, simde: avx.h}
_mm256_fmadd_ps: {type: m256(m256 m256 m256), is: Lanewise, op: FMulAdd, element: 4, needs: fma, code: VFMADD213PSYr, simde: fma.h}
_mm256_fmsub_ps: {type: m256(m256 m256 m256), is: Lanewise, op: FMulSub, element: 4, needs: fma, code: VFMSUB213PSYr, simde: fma.h}
_mm256_fnmadd_ps: {type: m256(m256 m256 m256), is: Lanewise, op: FNegMulAdd, element: 4, needs: fma, code: VFNMADD213PSYr, simde: fma.h}
_mm256_fnmsub_ps: {type: m256(m256 m256 m256), is: Lanewise, op: FNegMulSub, element: 4, needs: fma, code: VFNMSUB213PSYr, simde: fma.h}
_mm256_hadd_ps: {type: m256(m256 m256), is: Horizontal, op: FAdd, element: 4, needs: avx, code: VHADDPSYrr, simde: avx.h}
_mm256_hsub_ps: {type: m256(m256 m256), is: Horizontal, op: FSub, element: 4, needs: avx, code: VHSUBPSYrr, simde: avx.h}
_mm256_addsub_ps: {type: m256(m256 m256), is: AddSub, element: 4, needs: avx, code: VADDSUBPSYrr, simde: avx.h}
_mm256_movemask_ps: {type: i32(m256), is: SignMask, element: 4, needs: avx, code: VMOVMSKPSYrr, simde: avx.h}
_mm256_cmp_ps: {type: m256(m256 m256 imm), is: Lanewise, op: FCompare, element: 4, needs: avx, code: VCMPPSYrri, simde: avx.h}
_mm256_add_pd: {type: m256d(m256d m256d), is: Lanewise, op: FAdd, element: 8, needs: avx, code: VADDPDYrr, simde: avx.h}
_mm256_sub_pd: {type: m256d(m256d m256d), is: Lanewise, op: FSub, element: 8, needs: avx, code: VSUBPDYrr, simde: avx.h}
_mm256_mul_pd: {type: m256d(m256d m256d), is: Lanewise, op: FMul, element: 8, needs: avx, code: VMULPDYrr, simde: avx.h}
_mm256_div_pd: {type: m256d(m256d m256d), is: Lanewise, op: FDiv, element: 8, needs: avx, code: VDIVPDYrr, simde: avx.h}
_mm256_min_pd: {type: m256d(m256d m256d), is: Lanewise, op: FMin, element: 8, needs: avx, code: VMINPDYrr, simde: avx.h}
_mm256_max_pd: {type: m256d(m256d m256d), is: Lanewise, op: FMax, element: 8, needs: avx, code: VMAXPDYrr, simde: avx.h}
_mm256_sqrt_pd: {type: m256d(m256d), is: Lanewise, op: FSqrt, element: 8, needs: avx, code: VSQRTPDYr, simde: avx.h}
_mm256_fmadd_pd: {type: m256d(m256d m256d m256d), is: Lanewise, op: FMulAdd, element: 8, needs: fma, code: VFMADD213PDYr, simde: fma.h}
_mm256_fmsub_pd: {type: m256d(m256d m256d m256d), is: Lanewise, op: FMulSub, element: 8, needs: fma, code: VFMSUB213PDYr, simde: fma.h}
_mm256_fnmadd_pd: {type: m256d(m256d m256d m256d), is: Lanewise, op: FNegMulAdd, element: 8, needs: fma, code: VFNMADD213PDYr, simde: fma.h}
_mm256_fnmsub_pd: {type: m256d(m256d m256d m256d), is: Lanewise, op: FNegMulSub, element: 8, needs: fma, code: VFNMSUB213PDYr, simde: fma.h}
_mm256_hadd_pd: {type: m256d(m256d m256d), is: Horizontal, op: FAdd, element: 8, needs: avx, code: VHADDPDYrr, simde: avx.h}
_mm256_hsub_pd: {type: m256d(m256d m256d), is: Horizontal, op: FSub, element: 8, needs: avx, code: VHSUBPDYrr, simde: avx.h}
_mm256_addsub_pd: {type: m256d(m256d m256d), is: AddSub, element: 8, needs: avx, code: VADDSUBPDYrr, simde: avx.h}
_mm256_movemask_pd: {type: i32(m256d), is: SignMask, element: 8, needs: avx, code: VMOVMSKPDYrr, simde: avx.h}
_mm256_cmp_pd: {type: m256d(m256d m256d imm), is: Lanewise, op: FCompare, element: 8, needs: avx, code: VCMPPDYrri, simde: avx.h}
_mm256_cvtepi32_ps: {type: m256(m256i), is: Lanewise, op: IntToFloat, element: 4, needs: avx, code: VCVTDQ2PSYrr, simde: avx.h}
_mm256_cvtps_epi32: {type: m256i(m256), is: Lanewise, op: FloatToInt, element: 4, needs: avx, code: VCVTPS2DQYrr, simde: avx.h}
_mm256_cvttps_epi32: {type: m256i(m256), is: Lanewise, op: FloatToIntTruncate, element: 4, needs: avx, code: VCVTTPS2DQYrr, simde: avx.h}
_mm256_cvtepi64_pd: {type: m256d(m256i), is: Lanewise, op: IntToFloat, element: 8, needs: avx512dq avx512vl, code: VCVTQQ2PDZ256rr}
_mm256_cvtpd_epi64: {type: m256i(m256d), is: Lanewise, op: FloatToInt, element: 8, needs: avx512dq avx512vl, code: VCVTPD2QQZ256rr}
_mm256_cvttpd_epi64: {type: m256i(m256d), is: Lanewise, op: FloatToIntTruncate, element: 8, needs: avx512dq avx512vl, code: VCVTTPD2QQZ256rr}
_mm512_add_ps: {type: m512(m512 m512), is: Lanewise, op: FAdd, element: 4, needs: avx512f, code: VADDPSZrr, simde: avx512/add.h}
_mm512_sub_ps: {type: m512(m512 m512), is: Lanewise, op: FSub, element: 4, needs: avx512f, code: VSUBPSZrr, simde: avx512/sub.h}
_mm512_mul_ps: {type: m512(m512 m512), is: Lanewise, op: FMul, element: 4, needs: avx512f, code: VMULPSZrr, simde: avx512/mul.h}
_mm512_div_ps: {type: m512(m512 m512), is: Lanewise, op: FDiv, element: 4, needs: avx512f, code: VDIVPSZrr, simde: avx512/div.h}
_mm512_min_ps: {type: m512(m512 m512), is: Lanewise, op: FMin, element: 4, needs: avx512f, code: VMINPSZrr, simde: avx512/min.h}
_mm512_max_ps: {type: m512(m512 m512), is: Lanewise, op: FMax, element: 4, needs: avx512f, code: VMAXPSZrr, simde: avx512/max.h}
_mm512_sqrt_ps: {type: m512(m512), is: Lanewise, op: FSqrt, element: 4, needs: avx512f, code: VSQRTPSZr, simde: avx512/sqrt.h}
_mm512_fmadd_ps: {type: m512(m512 m512 m512), is: Lanewise, op: FMulAdd, element: 4, needs: avx512f, code: VFMADD213PSZr, simde: avx512/fmadd.h}
_mm512_fmsub_ps: {type: m512(m512 m512 m512), is: Lanewise, op: FMulSub, element: 4, needs: avx512f, code: VFMSUB213PSZr, simde: avx512/fmsub.h}
_mm512_fnmadd_ps: {type: m512(m512 m512 m512), is: Lanewise, op: FNegMulAdd, element: 4, needs: avx512f, code: VFNMADD213PSZr, simde: avx512/fnmadd.h}
_mm512_fnmsub_ps: {type: m512(m512 m512 m512), is: Lanewise, op: FNegMulSub, element: 4, needs: avx512f, code: VFNMSUB213PSZr, simde: avx512/fnmsub.h}
_mm512_add_pd: {type: m512d(m512d m512d), is: Lanewise, op: FAdd, element: 8, needs: avx512f, code: VADDPDZrr, simde: avx512/add.h}
_mm512_sub_pd: {type: m512d(m512d m512d), is: Lanewise, op: FSub, element: 8, needs: avx512f, code: VSUBPDZrr, simde: avx512/sub.h}
_mm512_mul_pd: {type: m512d(m512d m512d), is: Lanewise, op: FMul, element: 8, needs: avx512f, code: VMULPDZrr, simde: avx512/mul.h}
_mm512_div_pd: {type: m512d(m512d m512d), is: Lanewise, op: FDiv, element: 8, needs: avx512f, code: VDIVPDZrr, simde: avx512/div.h}
_mm512_min_pd: {type: m512d(m512d m512d), is: Lanewise, op: FMin, element: 8, needs: avx512f, code: VMINPDZrr, simde: avx512/min.h}
_mm512_max_pd: {type: m512d(m512d m512d), is: Lanewise, op: FMax, element: 8, needs: avx512f, code: VMAXPDZrr, simde: avx512/max.h}
_mm512_sqrt_pd: {type: m512d(m512d), is: Lanewise, op: FSqrt, element: 8, needs: avx512f, code: VSQRTPDZr, simde: avx512/sqrt.h}
_mm512_fmadd_pd: {type: m512d(m512d m512d m512d), is: Lanewise, op: FMulAdd, element: 8, needs: avx512f, code: VFMADD213PDZr, simde: avx512/fmadd.h}
_mm512_fmsub_pd: {type: m512d(m512d m512d m512d), is: Lanewise, op: FMulSub, element: 8, needs: avx512f, code: VFMSUB213PDZr, simde: avx512/fmsub.h}
_mm512_fnmadd_pd: {type: m512d(m512d m512d m512d), is: Lanewise, op: FNegMulAdd, element: 8, needs: avx512f, code: VFNMADD213PDZr, simde: avx512/fnmadd.h}
_mm512_fnmsub_pd: {type: m512d(m512d m512d m512d), is: Lanewise, op: FNegMulSub, element: 8, needs: avx512f, code: VFNMSUB213PDZr, simde: avx512/fnmsub.h}
_mm512_cvtepi32_ps: {type: m512(m512i), is: Lanewise, op: IntToFloat, element: 4, needs: avx512f, code: VCVTDQ2PSZrr}
_mm512_cvtps_epi32: {type: m512i(m512), is: Lanewise, op: FloatToInt, element: 4, needs: avx512f, code: VCVTPS2DQZrr}
_mm512_cvttps_epi32: {type: m512i(m512), is: Lanewise, op: FloatToIntTruncate, element: 4, needs: avx512f, code: VCVTTPS2DQZrr}
_mm512_cvtepi64_pd: {type: m512d(m512i), is: Lanewise, op: IntToFloat, element: 8, needs: avx512dq, code: VCVTQQ2PDZrr}
_mm512_cvtpd_epi64: {type: m512i(m512d), is: Lanewise, op: FloatToInt, element: 8, needs: avx512dq, code: VCVTPD2QQZrr}
_mm512_cvttpd_epi64: {type: m512i(m512d), is: Lanewise, op: FloatToIntTruncate, element: 8, needs: avx512dq, code: VCVTTPD2QQZrr}
