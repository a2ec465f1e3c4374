# Loads and stores. Streaming forms are left out: no fix may drop the hint.
_mm_load_ps: {type: m128(ptr16), is: Load, element: 4, pointee: float, align: 16, needs: sse, code: MOVAPSrm, simde: sse.h, neon: 1}
_mm_store_ps: {type: void(ptr16 m128), is: Store, element: 4, pointee: float, align: 16, needs: sse, code: MOVAPSmr, simde: sse.h, neon: 1}
_mm_mask_load_ps: {type: m128(m128 k8 ptr16), is: Load, mask: Merge, element: 4, pointee: void, align: 16, per: 4, needs: avx512f avx512vl, code: VMOVAPSZ128rmk, fixes: false}
_mm_maskz_load_ps: {type: m128(k8 ptr16), is: Load, mask: Zero, element: 4, pointee: void, align: 16, per: 4, needs: avx512f avx512vl, code: VMOVAPSZ128rmkz, fixes: false}
_mm_mask_store_ps: {type: void(ptr16 k8 m128), is: Store, mask: Merge, element: 4, pointee: void, align: 16, per: 4, needs: avx512f avx512vl, code: VMOVAPSZ128mrk, fixes: false}
_mm_loadu_ps: {type: m128(ptr16), is: Load, element: 4, pointee: float, needs: sse, code: MOVUPSrm, simde: sse.h, neon: 1}
_mm_storeu_ps: {type: void(ptr16 m128), is: Store, element: 4, pointee: float, needs: sse, code: MOVUPSmr, simde: sse.h, neon: 1}
_mm_mask_loadu_ps: {type: m128(m128 k8 ptr16), is: Load, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VMOVUPSZ128rmk, fixes: false}
_mm_maskz_loadu_ps: {type: m128(k8 ptr16), is: Load, mask: Zero, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VMOVUPSZ128rmkz, fixes: false}
_mm_mask_storeu_ps: {type: void(ptr16 k8 m128), is: Store, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VMOVUPSZ128mrk, fixes: false}
_mm_load_pd: {type: m128d(ptr16), is: Load, element: 8, pointee: double, align: 16, needs: sse2, code: MOVAPDrm, simde: sse2.h, neon: 1}
_mm_store_pd: {type: void(ptr16 m128d), is: Store, element: 8, pointee: double, align: 16, needs: sse2, code: MOVAPDmr, simde: sse2.h, neon: 1}
_mm_mask_load_pd: {type: m128d(m128d k8 ptr16), is: Load, mask: Merge, element: 8, pointee: void, align: 16, per: 8, needs: avx512f avx512vl, code: VMOVAPDZ128rmk, fixes: false}
_mm_maskz_load_pd: {type: m128d(k8 ptr16), is: Load, mask: Zero, element: 8, pointee: void, align: 16, per: 8, needs: avx512f avx512vl, code: VMOVAPDZ128rmkz, fixes: false}
_mm_mask_store_pd: {type: void(ptr16 k8 m128d), is: Store, mask: Merge, element: 8, pointee: void, align: 16, per: 8, needs: avx512f avx512vl, code: VMOVAPDZ128mrk, fixes: false}
_mm_loadu_pd: {type: m128d(ptr16), is: Load, element: 8, pointee: double, needs: sse2, code: MOVUPDrm, simde: sse2.h, neon: 1}
_mm_storeu_pd: {type: void(ptr16 m128d), is: Store, element: 8, pointee: double, needs: sse2, code: MOVUPDmr, simde: sse2.h, neon: 1}
_mm_mask_loadu_pd: {type: m128d(m128d k8 ptr16), is: Load, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VMOVUPDZ128rmk, fixes: false}
_mm_maskz_loadu_pd: {type: m128d(k8 ptr16), is: Load, mask: Zero, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VMOVUPDZ128rmkz, fixes: false}
_mm_mask_storeu_pd: {type: void(ptr16 k8 m128d), is: Store, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VMOVUPDZ128mrk, fixes: false}
_mm_load_si128: {type: m128i(ptr16), is: Load, pointee: __m128i, align: 16, needs: sse2, code: MOVDQArm, simde: sse2.h, neon: 1}
_mm_store_si128: {type: void(ptr16 m128i), is: Store, pointee: __m128i, align: 16, needs: sse2, code: MOVDQAmr, simde: sse2.h, neon: 1}
_mm_loadu_si128: {type: m128i(ptr16), is: Load, pointee: __m128i, needs: sse2, code: MOVDQUrm, simde: sse2.h, neon: 1}
_mm_storeu_si128: {type: void(ptr16 m128i), is: Store, pointee: __m128i, needs: sse2, code: MOVDQUmr, simde: sse2.h, neon: 1}
_mm_loadu_epi8: {type: m128i(ptr16), is: Load, element: 1, pointee: void, needs: avx512bw avx512vl, code: VMOVDQU8Z128rm, fixes: false, simde: sse2.h, neon: 1}
_mm_mask_loadu_epi8: {type: m128i(m128i k16 ptr16), is: Load, mask: Merge, element: 1, pointee: void, per: 1, needs: avx512bw avx512vl, code: VMOVDQU8Z128rmk, fixes: false}
_mm_maskz_loadu_epi8: {type: m128i(k16 ptr16), is: Load, mask: Zero, element: 1, pointee: void, per: 1, needs: avx512bw avx512vl, code: VMOVDQU8Z128rmkz, fixes: false}
_mm_storeu_epi8: {type: void(ptr16 m128i), is: Store, element: 1, pointee: void, needs: avx512bw avx512vl, code: VMOVDQU8Z128mr, fixes: false}
_mm_mask_storeu_epi8: {type: void(ptr16 k16 m128i), is: Store, mask: Merge, element: 1, pointee: void, per: 1, needs: avx512bw avx512vl, code: VMOVDQU8Z128mrk, fixes: false}
_mm_loadu_epi16: {type: m128i(ptr16), is: Load, element: 2, pointee: void, needs: avx512bw avx512vl, code: VMOVDQU16Z128rm, fixes: false, simde: sse2.h, neon: 1}
_mm_mask_loadu_epi16: {type: m128i(m128i k8 ptr16), is: Load, mask: Merge, element: 2, pointee: void, per: 2, needs: avx512bw avx512vl, code: VMOVDQU16Z128rmk, fixes: false}
_mm_maskz_loadu_epi16: {type: m128i(k8 ptr16), is: Load, mask: Zero, element: 2, pointee: void, per: 2, needs: avx512bw avx512vl, code: VMOVDQU16Z128rmkz, fixes: false}
_mm_storeu_epi16: {type: void(ptr16 m128i), is: Store, element: 2, pointee: void, needs: avx512bw avx512vl, code: VMOVDQU16Z128mr, fixes: false}
_mm_mask_storeu_epi16: {type: void(ptr16 k8 m128i), is: Store, mask: Merge, element: 2, pointee: void, per: 2, needs: avx512bw avx512vl, code: VMOVDQU16Z128mrk, fixes: false}
_mm_load_epi32: {type: m128i(ptr16), is: Load, element: 4, pointee: void, align: 16, needs: avx512f avx512vl, code: VMOVDQA32Z128rm, fixes: false}
_mm_mask_load_epi32: {type: m128i(m128i k8 ptr16), is: Load, mask: Merge, element: 4, pointee: void, align: 16, per: 4, needs: avx512f avx512vl, code: VMOVDQA32Z128rmk, fixes: false}
_mm_maskz_load_epi32: {type: m128i(k8 ptr16), is: Load, mask: Zero, element: 4, pointee: void, align: 16, per: 4, needs: avx512f avx512vl, code: VMOVDQA32Z128rmkz, fixes: false}
_mm_store_epi32: {type: void(ptr16 m128i), is: Store, element: 4, pointee: void, align: 16, needs: avx512f avx512vl, code: VMOVDQA32Z128mr, fixes: false}
_mm_mask_store_epi32: {type: void(ptr16 k8 m128i), is: Store, mask: Merge, element: 4, pointee: void, align: 16, per: 4, needs: avx512f avx512vl, code: VMOVDQA32Z128mrk, fixes: false}
_mm_loadu_epi32: {type: m128i(ptr16), is: Load, element: 4, pointee: void, needs: avx512f avx512vl, code: VMOVDQU32Z128rm, fixes: false, simde: sse2.h, neon: 1}
_mm_mask_loadu_epi32: {type: m128i(m128i k8 ptr16), is: Load, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VMOVDQU32Z128rmk, fixes: false}
_mm_maskz_loadu_epi32: {type: m128i(k8 ptr16), is: Load, mask: Zero, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VMOVDQU32Z128rmkz, fixes: false}
_mm_storeu_epi32: {type: void(ptr16 m128i), is: Store, element: 4, pointee: void, needs: avx512f avx512vl, code: VMOVDQU32Z128mr, fixes: false}
_mm_mask_storeu_epi32: {type: void(ptr16 k8 m128i), is: Store, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VMOVDQU32Z128mrk, fixes: false}
_mm_load_epi64: {type: m128i(ptr16), is: Load, element: 8, pointee: void, align: 16, needs: avx512f avx512vl, code: VMOVDQA64Z128rm, fixes: false}
_mm_mask_load_epi64: {type: m128i(m128i k8 ptr16), is: Load, mask: Merge, element: 8, pointee: void, align: 16, per: 8, needs: avx512f avx512vl, code: VMOVDQA64Z128rmk, fixes: false}
_mm_maskz_load_epi64: {type: m128i(k8 ptr16), is: Load, mask: Zero, element: 8, pointee: void, align: 16, per: 8, needs: avx512f avx512vl, code: VMOVDQA64Z128rmkz, fixes: false}
_mm_store_epi64: {type: void(ptr16 m128i), is: Store, element: 8, pointee: void, align: 16, needs: avx512f avx512vl, code: VMOVDQA64Z128mr, fixes: false}
_mm_mask_store_epi64: {type: void(ptr16 k8 m128i), is: Store, mask: Merge, element: 8, pointee: void, align: 16, per: 8, needs: avx512f avx512vl, code: VMOVDQA64Z128mrk, fixes: false}
_mm_loadu_epi64: {type: m128i(ptr16), is: Load, element: 8, pointee: void, needs: avx512f avx512vl, code: VMOVDQU64Z128rm, fixes: false, simde: sse2.h, neon: 1}
_mm_mask_loadu_epi64: {type: m128i(m128i k8 ptr16), is: Load, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VMOVDQU64Z128rmk, fixes: false}
_mm_maskz_loadu_epi64: {type: m128i(k8 ptr16), is: Load, mask: Zero, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VMOVDQU64Z128rmkz, fixes: false}
_mm_storeu_epi64: {type: void(ptr16 m128i), is: Store, element: 8, pointee: void, needs: avx512f avx512vl, code: VMOVDQU64Z128mr, fixes: false}
_mm_mask_storeu_epi64: {type: void(ptr16 k8 m128i), is: Store, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VMOVDQU64Z128mrk, fixes: false}
_mm_lddqu_si128: {type: m128i(ptr16), is: Load, pointee: __m128i, needs: sse3, code: LDDQUrm, call: sse3.ldu.dq, fixes: false, simde: sse3.h, neon: 1}
_mm256_load_ps: {type: m256(ptr32), is: Load, element: 4, pointee: float, align: 32, needs: avx, code: VMOVAPSYrm, simde: avx.h, neon: 1}
_mm256_store_ps: {type: void(ptr32 m256), is: Store, element: 4, pointee: float, align: 32, needs: avx, code: VMOVAPSYmr, simde: avx.h, neon: 1}
_mm256_mask_load_ps: {type: m256(m256 k8 ptr32), is: Load, mask: Merge, element: 4, pointee: void, align: 32, per: 4, needs: avx512f avx512vl, code: VMOVAPSZ256rmk, fixes: false}
_mm256_maskz_load_ps: {type: m256(k8 ptr32), is: Load, mask: Zero, element: 4, pointee: void, align: 32, per: 4, needs: avx512f avx512vl, code: VMOVAPSZ256rmkz, fixes: false}
_mm256_mask_store_ps: {type: void(ptr32 k8 m256), is: Store, mask: Merge, element: 4, pointee: void, align: 32, per: 4, needs: avx512f avx512vl, code: VMOVAPSZ256mrk, fixes: false}
_mm256_loadu_ps: {type: m256(ptr32), is: Load, element: 4, pointee: float, needs: avx, code: VMOVUPSYrm, simde: avx.h, neon: 1}
_mm256_storeu_ps: {type: void(ptr32 m256), is: Store, element: 4, pointee: float, needs: avx, code: VMOVUPSYmr, simde: avx.h, neon: 1}
_mm256_mask_loadu_ps: {type: m256(m256 k8 ptr32), is: Load, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VMOVUPSZ256rmk, fixes: false}
_mm256_maskz_loadu_ps: {type: m256(k8 ptr32), is: Load, mask: Zero, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VMOVUPSZ256rmkz, fixes: false}
_mm256_mask_storeu_ps: {type: void(ptr32 k8 m256), is: Store, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VMOVUPSZ256mrk, fixes: false}
_mm256_load_pd: {type: m256d(ptr32), is: Load, element: 8, pointee: double, align: 32, needs: avx, code: VMOVAPDYrm, simde: avx.h, neon: 1}
_mm256_store_pd: {type: void(ptr32 m256d), is: Store, element: 8, pointee: double, align: 32, needs: avx, code: VMOVAPDYmr, simde: avx.h, neon: 1}
_mm256_mask_load_pd: {type: m256d(m256d k8 ptr32), is: Load, mask: Merge, element: 8, pointee: void, align: 32, per: 8, needs: avx512f avx512vl, code: VMOVAPDZ256rmk, fixes: false}
_mm256_maskz_load_pd: {type: m256d(k8 ptr32), is: Load, mask: Zero, element: 8, pointee: void, align: 32, per: 8, needs: avx512f avx512vl, code: VMOVAPDZ256rmkz, fixes: false}
_mm256_mask_store_pd: {type: void(ptr32 k8 m256d), is: Store, mask: Merge, element: 8, pointee: void, align: 32, per: 8, needs: avx512f avx512vl, code: VMOVAPDZ256mrk, fixes: false}
_mm256_loadu_pd: {type: m256d(ptr32), is: Load, element: 8, pointee: double, needs: avx, code: VMOVUPDYrm, simde: avx.h, neon: 1}
_mm256_storeu_pd: {type: void(ptr32 m256d), is: Store, element: 8, pointee: double, needs: avx, code: VMOVUPDYmr, simde: avx.h, neon: 1}
_mm256_mask_loadu_pd: {type: m256d(m256d k8 ptr32), is: Load, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VMOVUPDZ256rmk, fixes: false}
_mm256_maskz_loadu_pd: {type: m256d(k8 ptr32), is: Load, mask: Zero, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VMOVUPDZ256rmkz, fixes: false}
_mm256_mask_storeu_pd: {type: void(ptr32 k8 m256d), is: Store, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VMOVUPDZ256mrk, fixes: false}
_mm256_load_si256: {type: m256i(ptr32), is: Load, pointee: __m256i, align: 32, needs: avx, code: VMOVDQAYrm, simde: avx.h, neon: 1}
_mm256_store_si256: {type: void(ptr32 m256i), is: Store, pointee: __m256i, align: 32, needs: avx, code: VMOVDQAYmr, simde: avx.h, neon: 1}
_mm256_loadu_si256: {type: m256i(ptr32), is: Load, pointee: __m256i, needs: avx, code: VMOVDQUYrm, simde: avx.h, neon: 1}
_mm256_storeu_si256: {type: void(ptr32 m256i), is: Store, pointee: __m256i, needs: avx, code: VMOVDQUYmr, simde: avx.h, neon: 1}
_mm256_loadu_epi8: {type: m256i(ptr32), is: Load, element: 1, pointee: void, needs: avx512bw avx512vl, code: VMOVDQU8Z256rm, fixes: false, simde: avx.h, neon: 1}
_mm256_mask_loadu_epi8: {type: m256i(m256i k32 ptr32), is: Load, mask: Merge, element: 1, pointee: void, per: 1, needs: avx512bw avx512vl, code: VMOVDQU8Z256rmk, fixes: false}
_mm256_maskz_loadu_epi8: {type: m256i(k32 ptr32), is: Load, mask: Zero, element: 1, pointee: void, per: 1, needs: avx512bw avx512vl, code: VMOVDQU8Z256rmkz, fixes: false}
_mm256_storeu_epi8: {type: void(ptr32 m256i), is: Store, element: 1, pointee: void, needs: avx512bw avx512vl, code: VMOVDQU8Z256mr, fixes: false}
_mm256_mask_storeu_epi8: {type: void(ptr32 k32 m256i), is: Store, mask: Merge, element: 1, pointee: void, per: 1, needs: avx512bw avx512vl, code: VMOVDQU8Z256mrk, fixes: false}
_mm256_loadu_epi16: {type: m256i(ptr32), is: Load, element: 2, pointee: void, needs: avx512bw avx512vl, code: VMOVDQU16Z256rm, fixes: false, simde: avx.h, neon: 1}
_mm256_mask_loadu_epi16: {type: m256i(m256i k16 ptr32), is: Load, mask: Merge, element: 2, pointee: void, per: 2, needs: avx512bw avx512vl, code: VMOVDQU16Z256rmk, fixes: false}
_mm256_maskz_loadu_epi16: {type: m256i(k16 ptr32), is: Load, mask: Zero, element: 2, pointee: void, per: 2, needs: avx512bw avx512vl, code: VMOVDQU16Z256rmkz, fixes: false}
_mm256_storeu_epi16: {type: void(ptr32 m256i), is: Store, element: 2, pointee: void, needs: avx512bw avx512vl, code: VMOVDQU16Z256mr, fixes: false}
_mm256_mask_storeu_epi16: {type: void(ptr32 k16 m256i), is: Store, mask: Merge, element: 2, pointee: void, per: 2, needs: avx512bw avx512vl, code: VMOVDQU16Z256mrk, fixes: false}
_mm256_load_epi32: {type: m256i(ptr32), is: Load, element: 4, pointee: void, align: 32, needs: avx512f avx512vl, code: VMOVDQA32Z256rm, fixes: false}
_mm256_mask_load_epi32: {type: m256i(m256i k8 ptr32), is: Load, mask: Merge, element: 4, pointee: void, align: 32, per: 4, needs: avx512f avx512vl, code: VMOVDQA32Z256rmk, fixes: false}
_mm256_maskz_load_epi32: {type: m256i(k8 ptr32), is: Load, mask: Zero, element: 4, pointee: void, align: 32, per: 4, needs: avx512f avx512vl, code: VMOVDQA32Z256rmkz, fixes: false}
_mm256_store_epi32: {type: void(ptr32 m256i), is: Store, element: 4, pointee: void, align: 32, needs: avx512f avx512vl, code: VMOVDQA32Z256mr, fixes: false}
_mm256_mask_store_epi32: {type: void(ptr32 k8 m256i), is: Store, mask: Merge, element: 4, pointee: void, align: 32, per: 4, needs: avx512f avx512vl, code: VMOVDQA32Z256mrk, fixes: false}
_mm256_loadu_epi32: {type: m256i(ptr32), is: Load, element: 4, pointee: void, needs: avx512f avx512vl, code: VMOVDQU32Z256rm, fixes: false, simde: avx.h, neon: 1}
_mm256_mask_loadu_epi32: {type: m256i(m256i k8 ptr32), is: Load, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VMOVDQU32Z256rmk, fixes: false}
_mm256_maskz_loadu_epi32: {type: m256i(k8 ptr32), is: Load, mask: Zero, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VMOVDQU32Z256rmkz, fixes: false}
_mm256_storeu_epi32: {type: void(ptr32 m256i), is: Store, element: 4, pointee: void, needs: avx512f avx512vl, code: VMOVDQU32Z256mr, fixes: false}
_mm256_mask_storeu_epi32: {type: void(ptr32 k8 m256i), is: Store, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VMOVDQU32Z256mrk, fixes: false}
_mm256_load_epi64: {type: m256i(ptr32), is: Load, element: 8, pointee: void, align: 32, needs: avx512f avx512vl, code: VMOVDQA64Z256rm, fixes: false}
_mm256_mask_load_epi64: {type: m256i(m256i k8 ptr32), is: Load, mask: Merge, element: 8, pointee: void, align: 32, per: 8, needs: avx512f avx512vl, code: VMOVDQA64Z256rmk, fixes: false}
_mm256_maskz_load_epi64: {type: m256i(k8 ptr32), is: Load, mask: Zero, element: 8, pointee: void, align: 32, per: 8, needs: avx512f avx512vl, code: VMOVDQA64Z256rmkz, fixes: false}
_mm256_store_epi64: {type: void(ptr32 m256i), is: Store, element: 8, pointee: void, align: 32, needs: avx512f avx512vl, code: VMOVDQA64Z256mr, fixes: false}
_mm256_mask_store_epi64: {type: void(ptr32 k8 m256i), is: Store, mask: Merge, element: 8, pointee: void, align: 32, per: 8, needs: avx512f avx512vl, code: VMOVDQA64Z256mrk, fixes: false}
_mm256_loadu_epi64: {type: m256i(ptr32), is: Load, element: 8, pointee: void, needs: avx512f avx512vl, code: VMOVDQU64Z256rm, fixes: false, simde: avx.h, neon: 1}
_mm256_mask_loadu_epi64: {type: m256i(m256i k8 ptr32), is: Load, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VMOVDQU64Z256rmk, fixes: false}
_mm256_maskz_loadu_epi64: {type: m256i(k8 ptr32), is: Load, mask: Zero, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VMOVDQU64Z256rmkz, fixes: false}
_mm256_storeu_epi64: {type: void(ptr32 m256i), is: Store, element: 8, pointee: void, needs: avx512f avx512vl, code: VMOVDQU64Z256mr, fixes: false}
_mm256_mask_storeu_epi64: {type: void(ptr32 k8 m256i), is: Store, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VMOVDQU64Z256mrk, fixes: false}
_mm256_lddqu_si256: {type: m256i(ptr32), is: Load, pointee: __m256i, needs: avx, code: VLDDQUYrm, call: avx.ldu.dq.256, fixes: false, simde: avx.h, neon: 1}
_mm512_load_ps: {type: m512(ptr64), is: Load, element: 4, pointee: void, align: 64, needs: avx512f, code: VMOVAPSZrm, simde: avx512/load.h, neon: 2}
_mm512_store_ps: {type: void(ptr64 m512), is: Store, element: 4, pointee: void, align: 64, needs: avx512f, code: VMOVAPSZmr, simde: avx512/store.h, neon: 3}
_mm512_mask_load_ps: {type: m512(m512 k16 ptr64), is: Load, mask: Merge, element: 4, pointee: void, align: 64, per: 4, needs: avx512f, code: VMOVAPSZrmk, fixes: false}
_mm512_maskz_load_ps: {type: m512(k16 ptr64), is: Load, mask: Zero, element: 4, pointee: void, align: 64, per: 4, needs: avx512f, code: VMOVAPSZrmkz, fixes: false}
_mm512_mask_store_ps: {type: void(ptr64 k16 m512), is: Store, mask: Merge, element: 4, pointee: void, align: 64, per: 4, needs: avx512f, code: VMOVAPSZmrk, fixes: false}
_mm512_loadu_ps: {type: m512(ptr64), is: Load, element: 4, pointee: void, needs: avx512f, code: VMOVUPSZrm, simde: avx512/loadu.h, neon: 2}
_mm512_storeu_ps: {type: void(ptr64 m512), is: Store, element: 4, pointee: void, needs: avx512f, code: VMOVUPSZmr, simde: avx512/storeu.h, neon: 3}
_mm512_mask_loadu_ps: {type: m512(m512 k16 ptr64), is: Load, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f, code: VMOVUPSZrmk, fixes: false}
_mm512_maskz_loadu_ps: {type: m512(k16 ptr64), is: Load, mask: Zero, element: 4, pointee: void, per: 4, needs: avx512f, code: VMOVUPSZrmkz, fixes: false}
_mm512_mask_storeu_ps: {type: void(ptr64 k16 m512), is: Store, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f, code: VMOVUPSZmrk, fixes: false}
_mm512_load_pd: {type: m512d(ptr64), is: Load, element: 8, pointee: void, align: 64, needs: avx512f, code: VMOVAPDZrm, simde: avx512/load.h, neon: 2}
_mm512_store_pd: {type: void(ptr64 m512d), is: Store, element: 8, pointee: void, align: 64, needs: avx512f, code: VMOVAPDZmr, simde: avx512/store.h, neon: 3}
_mm512_mask_load_pd: {type: m512d(m512d k8 ptr64), is: Load, mask: Merge, element: 8, pointee: void, align: 64, per: 8, needs: avx512f, code: VMOVAPDZrmk, fixes: false}
_mm512_maskz_load_pd: {type: m512d(k8 ptr64), is: Load, mask: Zero, element: 8, pointee: void, align: 64, per: 8, needs: avx512f, code: VMOVAPDZrmkz, fixes: false}
_mm512_mask_store_pd: {type: void(ptr64 k8 m512d), is: Store, mask: Merge, element: 8, pointee: void, align: 64, per: 8, needs: avx512f, code: VMOVAPDZmrk, fixes: false}
_mm512_loadu_pd: {type: m512d(ptr64), is: Load, element: 8, pointee: void, needs: avx512f, code: VMOVUPDZrm, simde: avx512/loadu.h, neon: 2}
_mm512_storeu_pd: {type: void(ptr64 m512d), is: Store, element: 8, pointee: void, needs: avx512f, code: VMOVUPDZmr, simde: avx512/storeu.h, neon: 3}
_mm512_mask_loadu_pd: {type: m512d(m512d k8 ptr64), is: Load, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f, code: VMOVUPDZrmk, fixes: false}
_mm512_maskz_loadu_pd: {type: m512d(k8 ptr64), is: Load, mask: Zero, element: 8, pointee: void, per: 8, needs: avx512f, code: VMOVUPDZrmkz, fixes: false}
_mm512_mask_storeu_pd: {type: void(ptr64 k8 m512d), is: Store, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f, code: VMOVUPDZmrk, fixes: false}
_mm512_load_si512: {type: m512i(ptr64), is: Load, pointee: void, align: 64, needs: avx512f, code: VMOVDQA64Zrm, simde: avx512/load.h, neon: 2}
_mm512_store_si512: {type: void(ptr64 m512i), is: Store, pointee: void, align: 64, needs: avx512f, code: VMOVDQA64Zmr, simde: avx512/store.h, neon: 3}
_mm512_loadu_si512: {type: m512i(ptr64), is: Load, pointee: void, needs: avx512f, code: VMOVDQU64Zrm, simde: avx512/loadu.h, neon: 2}
_mm512_storeu_si512: {type: void(ptr64 m512i), is: Store, pointee: void, needs: avx512f, code: VMOVDQU64Zmr, simde: avx512/storeu.h, neon: 3}
_mm512_loadu_epi8: {type: m512i(ptr64), is: Load, element: 1, pointee: void, needs: avx512bw, code: VMOVDQU8Zrm, fixes: false, simde: avx512/loadu.h, neon: 2}
_mm512_mask_loadu_epi8: {type: m512i(m512i k64 ptr64), is: Load, mask: Merge, element: 1, pointee: void, per: 1, needs: avx512bw, code: VMOVDQU8Zrmk, fixes: false}
_mm512_maskz_loadu_epi8: {type: m512i(k64 ptr64), is: Load, mask: Zero, element: 1, pointee: void, per: 1, needs: avx512bw, code: VMOVDQU8Zrmkz, fixes: false}
_mm512_storeu_epi8: {type: void(ptr64 m512i), is: Store, element: 1, pointee: void, needs: avx512bw, code: VMOVDQU8Zmr, fixes: false, simde: avx512/storeu.h, neon: 3}
_mm512_mask_storeu_epi8: {type: void(ptr64 k64 m512i), is: Store, mask: Merge, element: 1, pointee: void, per: 1, needs: avx512bw, code: VMOVDQU8Zmrk, fixes: false}
_mm512_loadu_epi16: {type: m512i(ptr64), is: Load, element: 2, pointee: void, needs: avx512bw, code: VMOVDQU16Zrm, fixes: false, simde: avx512/loadu.h, neon: 2}
_mm512_mask_loadu_epi16: {type: m512i(m512i k32 ptr64), is: Load, mask: Merge, element: 2, pointee: void, per: 2, needs: avx512bw, code: VMOVDQU16Zrmk, fixes: false}
_mm512_maskz_loadu_epi16: {type: m512i(k32 ptr64), is: Load, mask: Zero, element: 2, pointee: void, per: 2, needs: avx512bw, code: VMOVDQU16Zrmkz, fixes: false}
_mm512_storeu_epi16: {type: void(ptr64 m512i), is: Store, element: 2, pointee: void, needs: avx512bw, code: VMOVDQU16Zmr, fixes: false, simde: avx512/storeu.h, neon: 3}
_mm512_mask_storeu_epi16: {type: void(ptr64 k32 m512i), is: Store, mask: Merge, element: 2, pointee: void, per: 2, needs: avx512bw, code: VMOVDQU16Zmrk, fixes: false}
_mm512_load_epi32: {type: m512i(ptr64), is: Load, element: 4, pointee: void, align: 64, needs: avx512f, code: VMOVDQA32Zrm, fixes: false, simde: avx512/load.h, neon: 2}
_mm512_mask_load_epi32: {type: m512i(m512i k16 ptr64), is: Load, mask: Merge, element: 4, pointee: void, align: 64, per: 4, needs: avx512f, code: VMOVDQA32Zrmk, fixes: false}
_mm512_maskz_load_epi32: {type: m512i(k16 ptr64), is: Load, mask: Zero, element: 4, pointee: void, align: 64, per: 4, needs: avx512f, code: VMOVDQA32Zrmkz, fixes: false}
_mm512_store_epi32: {type: void(ptr64 m512i), is: Store, element: 4, pointee: void, align: 64, needs: avx512f, code: VMOVDQA32Zmr, fixes: false, simde: avx512/store.h, neon: 3}
_mm512_mask_store_epi32: {type: void(ptr64 k16 m512i), is: Store, mask: Merge, element: 4, pointee: void, align: 64, per: 4, needs: avx512f, code: VMOVDQA32Zmrk, fixes: false}
_mm512_loadu_epi32: {type: m512i(ptr64), is: Load, element: 4, pointee: void, needs: avx512f, code: VMOVDQU32Zrm, fixes: false, simde: avx512/loadu.h, neon: 2}
_mm512_mask_loadu_epi32: {type: m512i(m512i k16 ptr64), is: Load, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f, code: VMOVDQU32Zrmk, fixes: false}
_mm512_maskz_loadu_epi32: {type: m512i(k16 ptr64), is: Load, mask: Zero, element: 4, pointee: void, per: 4, needs: avx512f, code: VMOVDQU32Zrmkz, fixes: false}
_mm512_storeu_epi32: {type: void(ptr64 m512i), is: Store, element: 4, pointee: void, needs: avx512f, code: VMOVDQU32Zmr, fixes: false, simde: avx512/storeu.h, neon: 3}
_mm512_mask_storeu_epi32: {type: void(ptr64 k16 m512i), is: Store, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f, code: VMOVDQU32Zmrk, fixes: false}
_mm512_load_epi64: {type: m512i(ptr64), is: Load, element: 8, pointee: void, align: 64, needs: avx512f, code: VMOVDQA64Zrm, fixes: false, simde: avx512/load.h, neon: 2}
_mm512_mask_load_epi64: {type: m512i(m512i k8 ptr64), is: Load, mask: Merge, element: 8, pointee: void, align: 64, per: 8, needs: avx512f, code: VMOVDQA64Zrmk, fixes: false}
_mm512_maskz_load_epi64: {type: m512i(k8 ptr64), is: Load, mask: Zero, element: 8, pointee: void, align: 64, per: 8, needs: avx512f, code: VMOVDQA64Zrmkz, fixes: false}
_mm512_store_epi64: {type: void(ptr64 m512i), is: Store, element: 8, pointee: void, align: 64, needs: avx512f, code: VMOVDQA64Zmr, fixes: false, simde: avx512/store.h, neon: 3}
_mm512_mask_store_epi64: {type: void(ptr64 k8 m512i), is: Store, mask: Merge, element: 8, pointee: void, align: 64, per: 8, needs: avx512f, code: VMOVDQA64Zmrk, fixes: false}
_mm512_loadu_epi64: {type: m512i(ptr64), is: Load, element: 8, pointee: void, needs: avx512f, code: VMOVDQU64Zrm, fixes: false, simde: avx512/loadu.h, neon: 2}
_mm512_mask_loadu_epi64: {type: m512i(m512i k8 ptr64), is: Load, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f, code: VMOVDQU64Zrmk, fixes: false}
_mm512_maskz_loadu_epi64: {type: m512i(k8 ptr64), is: Load, mask: Zero, element: 8, pointee: void, per: 8, needs: avx512f, code: VMOVDQU64Zrmkz, fixes: false}
_mm512_storeu_epi64: {type: void(ptr64 m512i), is: Store, element: 8, pointee: void, needs: avx512f, code: VMOVDQU64Zmr, fixes: false, simde: avx512/storeu.h, neon: 3}
_mm512_mask_storeu_epi64: {type: void(ptr64 k8 m512i), is: Store, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f, code: VMOVDQU64Zmrk, fixes: false}
_mm_load_ss: {type: m128(ptr4), is: Load, element: 4, pointee: float, needs: sse, code: MOVSSrm, simde: sse.h, neon: 1}
_mm_store_ss: {type: void(ptr4 m128), is: Store, element: 4, pointee: float, needs: sse, code: MOVSSmr, simde: sse.h, neon: 1}
_mm_load1_ps: {type: m128(ptr4), is: LoadBroadcast, element: 4, pointee: float, needs: sse, code: MOVSSrm SHUFPSrri, simde: sse.h, neon: 2}
_mm_store1_ps: {type: void(ptr16 m128), is: StoreBroadcast, align: 16, element: 4, pointee: float, needs: sse, code: SHUFPSrri MOVAPSmr, fixes: false, simde: sse.h, neon: 2}
_mm_load_ps1: {type: m128(ptr4), is: LoadBroadcast, element: 4, pointee: float, needs: sse, code: MOVSSrm SHUFPSrri, fixes: false, simde: sse.h, neon: 2}
_mm_store_ps1: {type: void(ptr16 m128), is: StoreBroadcast, align: 16, element: 4, pointee: float, needs: sse, code: SHUFPSrri MOVAPSmr, fixes: false, simde: sse.h, neon: 2}
_mm_loadr_ps: {type: m128(ptr16), is: LoadReversed, align: 16, element: 4, pointee: float, needs: sse, code: MOVAPSrm SHUFPSrri, fixes: false, simde: sse.h, neon: 3}
_mm_storer_ps: {type: void(ptr16 m128), is: StoreReversed, align: 16, element: 4, pointee: float, needs: sse, code: SHUFPSrri MOVAPSmr, fixes: false, simde: sse.h, neon: 3}
_mm_loadl_pi: {type: m128(m128 ptr8), is: LoadHalf, element: 8, pointee: __m64, needs: sse, code: MOVLPSrm, simde: sse.h, neon: 3}
_mm_storel_pi: {type: void(ptr8 m128), is: Store, element: 8, pointee: __m64, needs: sse, code: MOVLPSmr, simde: sse.h, neon: 1}
_mm_loadh_pi: {type: m128(m128 ptr8), is: LoadHalf, param: 1, element: 8, pointee: __m64, needs: sse, code: MOVHPSrm, simde: sse.h, neon: 2}
_mm_storeh_pi: {type: void(ptr8 m128), is: Store, param: 8, element: 8, pointee: __m64, needs: sse, code: MOVHPSmr, simde: sse.h, neon: 2}
_mm256_broadcast_ss: {type: m256(ptr4), is: LoadBroadcast, element: 4, pointee: float, needs: avx, code: VBROADCASTSSYrm, simde: avx.h, neon: 1}
_mm256_broadcast_ps: {type: m256(ptr16), is: LoadBroadcast, element: 16, pointee: __m128, needs: avx, code: VBROADCASTF128rm, simde: avx.h, neon: 1}
_mm_load_sd: {type: m128d(ptr8), is: Load, element: 8, pointee: double, needs: sse2, code: MOVSDrm, simde: sse2.h, neon: 1}
_mm_store_sd: {type: void(ptr8 m128d), is: Store, element: 8, pointee: double, needs: sse2, code: MOVSDmr, simde: sse2.h, neon: 1}
_mm_load1_pd: {type: m128d(ptr8), is: LoadBroadcast, element: 8, pointee: double, needs: sse2, code: MOVSDrm SHUFPDrri, simde: sse2.h, neon: 2}
_mm_store1_pd: {type: void(ptr16 m128d), is: StoreBroadcast, align: 16, element: 8, pointee: double, needs: sse2, code: SHUFPDrri MOVAPDmr, fixes: false, simde: sse2.h, neon: 2}
_mm_load_pd1: {type: m128d(ptr8), is: LoadBroadcast, element: 8, pointee: double, needs: sse2, code: MOVSDrm SHUFPDrri, fixes: false, simde: sse2.h, neon: 2}
_mm_store_pd1: {type: void(ptr16 m128d), is: StoreBroadcast, align: 16, element: 8, pointee: double, needs: sse2, code: SHUFPDrri MOVAPDmr, fixes: false, simde: sse2.h, neon: 2}
_mm_loadr_pd: {type: m128d(ptr16), is: LoadReversed, align: 16, element: 8, pointee: double, needs: sse2, code: MOVAPDrm SHUFPDrri, fixes: false, simde: sse2.h, neon: 2}
_mm_storer_pd: {type: void(ptr16 m128d), is: StoreReversed, align: 16, element: 8, pointee: double, needs: sse2, code: SHUFPDrri MOVAPDmr, fixes: false, simde: sse2.h, neon: 2}
_mm_loadl_pd: {type: m128d(m128d ptr8), is: LoadHalf, element: 8, pointee: double, needs: sse2, code: MOVLPDrm, simde: sse2.h, neon: 3}
_mm_storel_pd: {type: void(ptr8 m128d), is: Store, element: 8, pointee: double, needs: sse2, code: MOVLPDmr, simde: sse2.h, neon: 1}
_mm_loadh_pd: {type: m128d(m128d ptr8), is: LoadHalf, param: 1, element: 8, pointee: double, needs: sse2, code: MOVHPDrm, simde: sse2.h, neon: 2}
_mm_storeh_pd: {type: void(ptr8 m128d), is: Store, param: 8, element: 8, pointee: double, needs: sse2, code: MOVHPDmr}
_mm256_broadcast_sd: {type: m256d(ptr8), is: LoadBroadcast, element: 8, pointee: double, needs: avx, code: VBROADCASTSDYrm, simde: avx.h, neon: 1}
_mm256_broadcast_pd: {type: m256d(ptr16), is: LoadBroadcast, element: 16, pointee: __m128d, needs: avx, code: VBROADCASTF128rm, simde: avx.h, neon: 1}
_mm_broadcast_ss: {type: m128(ptr4), is: LoadBroadcast, element: 4, pointee: float, needs: avx, code: VBROADCASTSSrm, simde: avx.h, neon: 2}
_mm_loaddup_pd: {type: m128d(ptr8), is: LoadBroadcast, element: 8, pointee: double, needs: sse3, code: MOVDDUPrm, simde: sse3.h, neon: 2}
_mm_loadl_epi64: {type: m128i(ptr8), is: Load, pointee: __m128i, needs: sse2, code: MOVQI2PQIrm, simde: sse2.h, neon: 1}
_mm_storel_epi64: {type: void(ptr8 m128i), is: Store, pointee: __m128i, needs: sse2, code: MOVPQI2QImr, simde: sse2.h, neon: 1}
_mm_loadu_si16: {type: m128i(ptr2), is: Load, pointee: void, needs: sse2, code: PINSRWrmi, fixes: false, simde: sse2.h, neon: 1}
_mm_storeu_si16: {type: void(ptr2 m128i), is: Store, pointee: void, needs: sse2, code: PEXTRWmri, fixes: false, simde: sse2.h, neon: 1}
_mm_loadu_si32: {type: m128i(ptr4), is: Load, pointee: void, needs: sse2, code: MOVDI2PDIrm, fixes: false, simde: sse2.h, neon: 1}
_mm_storeu_si32: {type: void(ptr4 m128i), is: Store, pointee: void, needs: sse2, code: MOVPDI2DImr, fixes: false, simde: sse2.h, neon: 1}
_mm_loadu_si64: {type: m128i(ptr8), is: Load, pointee: void, needs: sse2, code: MOVQI2PQIrm, fixes: false, simde: sse2.h, neon: 1}
_mm_storeu_si64: {type: void(ptr8 m128i), is: Store, pointee: void, needs: sse2, code: MOVPQI2QImr, fixes: false, simde: sse2.h, neon: 1}
_mm_maskload_epi32: {type: m128i(ptr16 m128i), is: Load, mask: BySigns, element: 4, pointee: int, per: 4, needs: avx2, code: VPMASKMOVDrm, fixes: false, simde: avx2.h, neon: 3}
_mm_maskstore_epi32: {type: void(ptr16 m128i m128i), is: Store, mask: BySigns, element: 4, pointee: int, per: 4, needs: avx2, code: VPMASKMOVDmr, fixes: false, simde: avx2.h, neon: 21}
_mm_mask_expandloadu_epi32: {type: m128i(m128i k8 ptr16), is: LoadExpand, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VPEXPANDDZ128rmk, fixes: false}
_mm_maskz_expandloadu_epi32: {type: m128i(k8 ptr16), is: LoadExpand, mask: Zero, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VPEXPANDDZ128rmkz, fixes: false}
_mm_mask_compressstoreu_epi32: {type: void(ptr16 k8 m128i), is: StoreCompress, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VPCOMPRESSDZ128mrk, fixes: false}
_mm_maskload_epi64: {type: m128i(ptr16 m128i), is: Load, mask: BySigns, element: 8, pointee: void, per: 8, needs: avx2, code: VPMASKMOVQrm, fixes: false, simde: avx2.h, neon: 3}
_mm_maskstore_epi64: {type: void(ptr16 m128i m128i), is: Store, mask: BySigns, element: 8, pointee: void, per: 8, needs: avx2, code: VPMASKMOVQmr, fixes: false, simde: avx2.h, neon: 9}
_mm_mask_expandloadu_epi64: {type: m128i(m128i k8 ptr16), is: LoadExpand, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VPEXPANDQZ128rmk, fixes: false}
_mm_maskz_expandloadu_epi64: {type: m128i(k8 ptr16), is: LoadExpand, mask: Zero, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VPEXPANDQZ128rmkz, fixes: false}
_mm_mask_compressstoreu_epi64: {type: void(ptr16 k8 m128i), is: StoreCompress, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VPCOMPRESSQZ128mrk, fixes: false}
_mm_maskload_ps: {type: m128(ptr16 m128i), is: Load, mask: BySigns, element: 4, pointee: float, per: 4, needs: avx, code: VMASKMOVPSrm, fixes: false, simde: avx.h, neon: 3}
_mm_maskstore_ps: {type: void(ptr16 m128i m128), is: Store, mask: BySigns, element: 4, pointee: float, per: 4, needs: avx, code: VMASKMOVPSmr, fixes: false, simde: avx.h, neon: 21}
_mm_mask_expandloadu_ps: {type: m128(m128 k8 ptr16), is: LoadExpand, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VEXPANDPSZ128rmk, fixes: false}
_mm_maskz_expandloadu_ps: {type: m128(k8 ptr16), is: LoadExpand, mask: Zero, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VEXPANDPSZ128rmkz, fixes: false}
_mm_mask_compressstoreu_ps: {type: void(ptr16 k8 m128), is: StoreCompress, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VCOMPRESSPSZ128mrk, fixes: false}
_mm_maskload_pd: {type: m128d(ptr16 m128i), is: Load, mask: BySigns, element: 8, pointee: double, per: 8, needs: avx, code: VMASKMOVPDrm, fixes: false, simde: avx.h, neon: 3}
_mm_maskstore_pd: {type: void(ptr16 m128i m128d), is: Store, mask: BySigns, element: 8, pointee: double, per: 8, needs: avx, code: VMASKMOVPDmr, fixes: false, simde: avx.h, neon: 9}
_mm_mask_expandloadu_pd: {type: m128d(m128d k8 ptr16), is: LoadExpand, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VEXPANDPDZ128rmk, fixes: false}
_mm_maskz_expandloadu_pd: {type: m128d(k8 ptr16), is: LoadExpand, mask: Zero, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VEXPANDPDZ128rmkz, fixes: false}
_mm_mask_compressstoreu_pd: {type: void(ptr16 k8 m128d), is: StoreCompress, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VCOMPRESSPDZ128mrk, fixes: false}
_mm_mask_cvtepi16_storeu_epi8: {type: void(ptr8 k8 m128i), is: StoreTruncate, mask: Merge, element: 2, to: 1, pointee: void, per: 1, needs: avx512bw avx512vl, code: VPMOVWBZ128mrk, fixes: false}
_mm_mask_cvtsepi16_storeu_epi8: {type: void(ptr8 k8 m128i), is: StoreTruncate, mask: Merge, op: NarrowS, element: 2, to: 1, pointee: void, per: 1, needs: avx512bw avx512vl, code: VPMOVSWBZ128mrk, fixes: false}
_mm_mask_cvtusepi16_storeu_epi8: {type: void(ptr8 k8 m128i), is: StoreTruncate, mask: Merge, op: NarrowU, element: 2, to: 1, pointee: void, per: 1, needs: avx512bw avx512vl, code: VPMOVUSWBZ128mrk, fixes: false}
_mm_mask_cvtepi32_storeu_epi8: {type: void(ptr4 k8 m128i), is: StoreTruncate, mask: Merge, element: 4, to: 1, pointee: void, per: 1, needs: avx512f avx512vl, code: VPMOVDBZ128mrk, fixes: false}
_mm_mask_cvtsepi32_storeu_epi8: {type: void(ptr4 k8 m128i), is: StoreTruncate, mask: Merge, op: NarrowS, element: 4, to: 1, pointee: void, per: 1, needs: avx512f avx512vl, code: VPMOVSDBZ128mrk, fixes: false}
_mm_mask_cvtusepi32_storeu_epi8: {type: void(ptr4 k8 m128i), is: StoreTruncate, mask: Merge, op: NarrowU, element: 4, to: 1, pointee: void, per: 1, needs: avx512f avx512vl, code: VPMOVUSDBZ128mrk, fixes: false}
_mm_mask_cvtepi32_storeu_epi16: {type: void(ptr8 k8 m128i), is: StoreTruncate, mask: Merge, element: 4, to: 2, pointee: void, per: 2, needs: avx512f avx512vl, code: VPMOVDWZ128mrk, fixes: false}
_mm_mask_cvtsepi32_storeu_epi16: {type: void(ptr8 k8 m128i), is: StoreTruncate, mask: Merge, op: NarrowS, element: 4, to: 2, pointee: void, per: 2, needs: avx512f avx512vl, code: VPMOVSDWZ128mrk, fixes: false}
_mm_mask_cvtusepi32_storeu_epi16: {type: void(ptr8 k8 m128i), is: StoreTruncate, mask: Merge, op: NarrowU, element: 4, to: 2, pointee: void, per: 2, needs: avx512f avx512vl, code: VPMOVUSDWZ128mrk, fixes: false}
_mm_mask_cvtepi64_storeu_epi8: {type: void(ptr2 k8 m128i), is: StoreTruncate, mask: Merge, element: 8, to: 1, pointee: void, per: 1, needs: avx512f avx512vl, code: VPMOVQBZ128mrk, fixes: false}
_mm_mask_cvtsepi64_storeu_epi8: {type: void(ptr2 k8 m128i), is: StoreTruncate, mask: Merge, op: NarrowS, element: 8, to: 1, pointee: void, per: 1, needs: avx512f avx512vl, code: VPMOVSQBZ128mrk, fixes: false}
_mm_mask_cvtusepi64_storeu_epi8: {type: void(ptr2 k8 m128i), is: StoreTruncate, mask: Merge, op: NarrowU, element: 8, to: 1, pointee: void, per: 1, needs: avx512f avx512vl, code: VPMOVUSQBZ128mrk, fixes: false}
_mm_mask_cvtepi64_storeu_epi16: {type: void(ptr4 k8 m128i), is: StoreTruncate, mask: Merge, element: 8, to: 2, pointee: void, per: 2, needs: avx512f avx512vl, code: VPMOVQWZ128mrk, fixes: false}
_mm_mask_cvtsepi64_storeu_epi16: {type: void(ptr4 k8 m128i), is: StoreTruncate, mask: Merge, op: NarrowS, element: 8, to: 2, pointee: void, per: 2, needs: avx512f avx512vl, code: VPMOVSQWZ128mrk, fixes: false}
_mm_mask_cvtusepi64_storeu_epi16: {type: void(ptr4 k8 m128i), is: StoreTruncate, mask: Merge, op: NarrowU, element: 8, to: 2, pointee: void, per: 2, needs: avx512f avx512vl, code: VPMOVUSQWZ128mrk, fixes: false}
_mm_mask_cvtepi64_storeu_epi32: {type: void(ptr8 k8 m128i), is: StoreTruncate, mask: Merge, element: 8, to: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VPMOVQDZ128mrk, fixes: false}
_mm_mask_cvtsepi64_storeu_epi32: {type: void(ptr8 k8 m128i), is: StoreTruncate, mask: Merge, op: NarrowS, element: 8, to: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VPMOVSQDZ128mrk, fixes: false}
_mm_mask_cvtusepi64_storeu_epi32: {type: void(ptr8 k8 m128i), is: StoreTruncate, mask: Merge, op: NarrowU, element: 8, to: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VPMOVUSQDZ128mrk, fixes: false}
_mm256_maskload_epi32: {type: m256i(ptr32 m256i), is: Load, mask: BySigns, element: 4, pointee: int, per: 4, needs: avx2, code: VPMASKMOVDYrm, fixes: false, simde: avx2.h, neon: 5}
_mm256_maskstore_epi32: {type: void(ptr32 m256i m256i), is: Store, mask: BySigns, element: 4, pointee: int, per: 4, needs: avx2, code: VPMASKMOVDYmr, fixes: false, simde: avx2.h, neon: 44}
_mm256_mask_expandloadu_epi32: {type: m256i(m256i k8 ptr32), is: LoadExpand, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VPEXPANDDZ256rmk, fixes: false}
_mm256_maskz_expandloadu_epi32: {type: m256i(k8 ptr32), is: LoadExpand, mask: Zero, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VPEXPANDDZ256rmkz, fixes: false}
_mm256_mask_compressstoreu_epi32: {type: void(ptr32 k8 m256i), is: StoreCompress, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VPCOMPRESSDZ256mrk, fixes: false, simde: avx512/compress.h, neon: 5}
_mm256_maskload_epi64: {type: m256i(ptr32 m256i), is: Load, mask: BySigns, element: 8, pointee: void, per: 8, needs: avx2, code: VPMASKMOVQYrm, fixes: false, simde: avx2.h, neon: 5}
_mm256_maskstore_epi64: {type: void(ptr32 m256i m256i), is: Store, mask: BySigns, element: 8, pointee: void, per: 8, needs: avx2, code: VPMASKMOVQYmr, fixes: false, simde: avx2.h, neon: 20}
_mm256_mask_expandloadu_epi64: {type: m256i(m256i k8 ptr32), is: LoadExpand, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VPEXPANDQZ256rmk, fixes: false}
_mm256_maskz_expandloadu_epi64: {type: m256i(k8 ptr32), is: LoadExpand, mask: Zero, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VPEXPANDQZ256rmkz, fixes: false}
_mm256_mask_compressstoreu_epi64: {type: void(ptr32 k8 m256i), is: StoreCompress, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VPCOMPRESSQZ256mrk, fixes: false, simde: avx512/compress.h, neon: 1}
_mm256_maskload_ps: {type: m256(ptr32 m256i), is: Load, mask: BySigns, element: 4, pointee: float, per: 4, needs: avx, code: VMASKMOVPSYrm, fixes: false, simde: avx.h, neon: 5}
_mm256_maskstore_ps: {type: void(ptr32 m256i m256), is: Store, mask: BySigns, element: 4, pointee: float, per: 4, needs: avx, code: VMASKMOVPSYmr, fixes: false, simde: avx.h, neon: 44}
_mm256_mask_expandloadu_ps: {type: m256(m256 k8 ptr32), is: LoadExpand, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VEXPANDPSZ256rmk, fixes: false}
_mm256_maskz_expandloadu_ps: {type: m256(k8 ptr32), is: LoadExpand, mask: Zero, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VEXPANDPSZ256rmkz, fixes: false}
_mm256_mask_compressstoreu_ps: {type: void(ptr32 k8 m256), is: StoreCompress, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VCOMPRESSPSZ256mrk, fixes: false, simde: avx512/compress.h, neon: 4}
_mm256_maskload_pd: {type: m256d(ptr32 m256i), is: Load, mask: BySigns, element: 8, pointee: double, per: 8, needs: avx, code: VMASKMOVPDYrm, fixes: false, simde: avx.h, neon: 5}
_mm256_maskstore_pd: {type: void(ptr32 m256i m256d), is: Store, mask: BySigns, element: 8, pointee: double, per: 8, needs: avx, code: VMASKMOVPDYmr, fixes: false, simde: avx.h, neon: 20}
_mm256_mask_expandloadu_pd: {type: m256d(m256d k8 ptr32), is: LoadExpand, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VEXPANDPDZ256rmk, fixes: false}
_mm256_maskz_expandloadu_pd: {type: m256d(k8 ptr32), is: LoadExpand, mask: Zero, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VEXPANDPDZ256rmkz, fixes: false}
_mm256_mask_compressstoreu_pd: {type: void(ptr32 k8 m256d), is: StoreCompress, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f avx512vl, code: VCOMPRESSPDZ256mrk, fixes: false, simde: avx512/compress.h, neon: 1}
_mm256_mask_cvtepi16_storeu_epi8: {type: void(ptr16 k16 m256i), is: StoreTruncate, mask: Merge, element: 2, to: 1, pointee: void, per: 1, needs: avx512bw avx512vl, code: VPMOVWBZ256mrk, fixes: false}
_mm256_mask_cvtsepi16_storeu_epi8: {type: void(ptr16 k16 m256i), is: StoreTruncate, mask: Merge, op: NarrowS, element: 2, to: 1, pointee: void, per: 1, needs: avx512bw avx512vl, code: VPMOVSWBZ256mrk, fixes: false}
_mm256_mask_cvtusepi16_storeu_epi8: {type: void(ptr16 k16 m256i), is: StoreTruncate, mask: Merge, op: NarrowU, element: 2, to: 1, pointee: void, per: 1, needs: avx512bw avx512vl, code: VPMOVUSWBZ256mrk, fixes: false}
_mm256_mask_cvtepi32_storeu_epi8: {type: void(ptr8 k8 m256i), is: StoreTruncate, mask: Merge, element: 4, to: 1, pointee: void, per: 1, needs: avx512f avx512vl, code: VPMOVDBZ256mrk, fixes: false}
_mm256_mask_cvtsepi32_storeu_epi8: {type: void(ptr8 k8 m256i), is: StoreTruncate, mask: Merge, op: NarrowS, element: 4, to: 1, pointee: void, per: 1, needs: avx512f avx512vl, code: VPMOVSDBZ256mrk, fixes: false}
_mm256_mask_cvtusepi32_storeu_epi8: {type: void(ptr8 k8 m256i), is: StoreTruncate, mask: Merge, op: NarrowU, element: 4, to: 1, pointee: void, per: 1, needs: avx512f avx512vl, code: VPMOVUSDBZ256mrk, fixes: false}
_mm256_mask_cvtepi32_storeu_epi16: {type: void(ptr16 k8 m256i), is: StoreTruncate, mask: Merge, element: 4, to: 2, pointee: void, per: 2, needs: avx512f avx512vl, code: VPMOVDWZ256mrk, fixes: false}
_mm256_mask_cvtsepi32_storeu_epi16: {type: void(ptr16 k8 m256i), is: StoreTruncate, mask: Merge, op: NarrowS, element: 4, to: 2, pointee: void, per: 2, needs: avx512f avx512vl, code: VPMOVSDWZ256mrk, fixes: false}
_mm256_mask_cvtusepi32_storeu_epi16: {type: void(ptr16 k8 m256i), is: StoreTruncate, mask: Merge, op: NarrowU, element: 4, to: 2, pointee: void, per: 2, needs: avx512f avx512vl, code: VPMOVUSDWZ256mrk, fixes: false}
_mm256_mask_cvtepi64_storeu_epi8: {type: void(ptr4 k8 m256i), is: StoreTruncate, mask: Merge, element: 8, to: 1, pointee: void, per: 1, needs: avx512f avx512vl, code: VPMOVQBZ256mrk, fixes: false}
_mm256_mask_cvtsepi64_storeu_epi8: {type: void(ptr4 k8 m256i), is: StoreTruncate, mask: Merge, op: NarrowS, element: 8, to: 1, pointee: void, per: 1, needs: avx512f avx512vl, code: VPMOVSQBZ256mrk, fixes: false}
_mm256_mask_cvtusepi64_storeu_epi8: {type: void(ptr4 k8 m256i), is: StoreTruncate, mask: Merge, op: NarrowU, element: 8, to: 1, pointee: void, per: 1, needs: avx512f avx512vl, code: VPMOVUSQBZ256mrk, fixes: false}
_mm256_mask_cvtepi64_storeu_epi16: {type: void(ptr8 k8 m256i), is: StoreTruncate, mask: Merge, element: 8, to: 2, pointee: void, per: 2, needs: avx512f avx512vl, code: VPMOVQWZ256mrk, fixes: false}
_mm256_mask_cvtsepi64_storeu_epi16: {type: void(ptr8 k8 m256i), is: StoreTruncate, mask: Merge, op: NarrowS, element: 8, to: 2, pointee: void, per: 2, needs: avx512f avx512vl, code: VPMOVSQWZ256mrk, fixes: false}
_mm256_mask_cvtusepi64_storeu_epi16: {type: void(ptr8 k8 m256i), is: StoreTruncate, mask: Merge, op: NarrowU, element: 8, to: 2, pointee: void, per: 2, needs: avx512f avx512vl, code: VPMOVUSQWZ256mrk, fixes: false}
_mm256_mask_cvtepi64_storeu_epi32: {type: void(ptr16 k8 m256i), is: StoreTruncate, mask: Merge, element: 8, to: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VPMOVQDZ256mrk, fixes: false}
_mm256_mask_cvtsepi64_storeu_epi32: {type: void(ptr16 k8 m256i), is: StoreTruncate, mask: Merge, op: NarrowS, element: 8, to: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VPMOVSQDZ256mrk, fixes: false}
_mm256_mask_cvtusepi64_storeu_epi32: {type: void(ptr16 k8 m256i), is: StoreTruncate, mask: Merge, op: NarrowU, element: 8, to: 4, pointee: void, per: 4, needs: avx512f avx512vl, code: VPMOVUSQDZ256mrk, fixes: false}
_mm512_mask_expandloadu_epi32: {type: m512i(m512i k16 ptr64), is: LoadExpand, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f, code: VPEXPANDDZrmk, fixes: false}
_mm512_maskz_expandloadu_epi32: {type: m512i(k16 ptr64), is: LoadExpand, mask: Zero, element: 4, pointee: void, per: 4, needs: avx512f, code: VPEXPANDDZrmkz, fixes: false}
_mm512_mask_compressstoreu_epi32: {type: void(ptr64 k16 m512i), is: StoreCompress, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f, code: VPCOMPRESSDZmrk, fixes: false, simde: avx512/compress.h, neon: 6}
_mm512_mask_expandloadu_epi64: {type: m512i(m512i k8 ptr64), is: LoadExpand, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f, code: VPEXPANDQZrmk, fixes: false}
_mm512_maskz_expandloadu_epi64: {type: m512i(k8 ptr64), is: LoadExpand, mask: Zero, element: 8, pointee: void, per: 8, needs: avx512f, code: VPEXPANDQZrmkz, fixes: false}
_mm512_mask_compressstoreu_epi64: {type: void(ptr64 k8 m512i), is: StoreCompress, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f, code: VPCOMPRESSQZmrk, fixes: false, simde: avx512/compress.h, neon: 4}
_mm512_mask_expandloadu_ps: {type: m512(m512 k16 ptr64), is: LoadExpand, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f, code: VEXPANDPSZrmk, fixes: false}
_mm512_maskz_expandloadu_ps: {type: m512(k16 ptr64), is: LoadExpand, mask: Zero, element: 4, pointee: void, per: 4, needs: avx512f, code: VEXPANDPSZrmkz, fixes: false}
_mm512_mask_compressstoreu_ps: {type: void(ptr64 k16 m512), is: StoreCompress, mask: Merge, element: 4, pointee: void, per: 4, needs: avx512f, code: VCOMPRESSPSZmrk, fixes: false, simde: avx512/compress.h, neon: 6}
_mm512_mask_expandloadu_pd: {type: m512d(m512d k8 ptr64), is: LoadExpand, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f, code: VEXPANDPDZrmk, fixes: false}
_mm512_maskz_expandloadu_pd: {type: m512d(k8 ptr64), is: LoadExpand, mask: Zero, element: 8, pointee: void, per: 8, needs: avx512f, code: VEXPANDPDZrmkz, fixes: false}
_mm512_mask_compressstoreu_pd: {type: void(ptr64 k8 m512d), is: StoreCompress, mask: Merge, element: 8, pointee: void, per: 8, needs: avx512f, code: VCOMPRESSPDZmrk, fixes: false, simde: avx512/compress.h, neon: 5}
_mm512_mask_cvtepi16_storeu_epi8: {type: void(ptr32 k32 m512i), is: StoreTruncate, mask: Merge, element: 2, to: 1, pointee: void, per: 1, needs: avx512bw, code: VPMOVWBZmrk, fixes: false}
_mm512_mask_cvtsepi16_storeu_epi8: {type: void(ptr32 k32 m512i), is: StoreTruncate, mask: Merge, op: NarrowS, element: 2, to: 1, pointee: void, per: 1, needs: avx512bw, code: VPMOVSWBZmrk, fixes: false}
_mm512_mask_cvtusepi16_storeu_epi8: {type: void(ptr32 k32 m512i), is: StoreTruncate, mask: Merge, op: NarrowU, element: 2, to: 1, pointee: void, per: 1, needs: avx512bw, code: VPMOVUSWBZmrk, fixes: false}
_mm512_mask_cvtepi32_storeu_epi8: {type: void(ptr16 k16 m512i), is: StoreTruncate, mask: Merge, element: 4, to: 1, pointee: void, per: 1, needs: avx512f, code: VPMOVDBZmrk, fixes: false}
_mm512_mask_cvtsepi32_storeu_epi8: {type: void(ptr16 k16 m512i), is: StoreTruncate, mask: Merge, op: NarrowS, element: 4, to: 1, pointee: void, per: 1, needs: avx512f, code: VPMOVSDBZmrk, fixes: false}
_mm512_mask_cvtusepi32_storeu_epi8: {type: void(ptr16 k16 m512i), is: StoreTruncate, mask: Merge, op: NarrowU, element: 4, to: 1, pointee: void, per: 1, needs: avx512f, code: VPMOVUSDBZmrk, fixes: false}
_mm512_mask_cvtepi32_storeu_epi16: {type: void(ptr32 k16 m512i), is: StoreTruncate, mask: Merge, element: 4, to: 2, pointee: void, per: 2, needs: avx512f, code: VPMOVDWZmrk, fixes: false}
_mm512_mask_cvtsepi32_storeu_epi16: {type: void(ptr32 k16 m512i), is: StoreTruncate, mask: Merge, op: NarrowS, element: 4, to: 2, pointee: void, per: 2, needs: avx512f, code: VPMOVSDWZmrk, fixes: false}
_mm512_mask_cvtusepi32_storeu_epi16: {type: void(ptr32 k16 m512i), is: StoreTruncate, mask: Merge, op: NarrowU, element: 4, to: 2, pointee: void, per: 2, needs: avx512f, code: VPMOVUSDWZmrk, fixes: false}
_mm512_mask_cvtepi64_storeu_epi8: {type: void(ptr8 k8 m512i), is: StoreTruncate, mask: Merge, element: 8, to: 1, pointee: void, per: 1, needs: avx512f, code: VPMOVQBZmrk, fixes: false}
_mm512_mask_cvtsepi64_storeu_epi8: {type: void(ptr8 k8 m512i), is: StoreTruncate, mask: Merge, op: NarrowS, element: 8, to: 1, pointee: void, per: 1, needs: avx512f, code: VPMOVSQBZmrk, fixes: false}
_mm512_mask_cvtusepi64_storeu_epi8: {type: void(ptr8 k8 m512i), is: StoreTruncate, mask: Merge, op: NarrowU, element: 8, to: 1, pointee: void, per: 1, needs: avx512f, code: VPMOVUSQBZmrk, fixes: false}
_mm512_mask_cvtepi64_storeu_epi16: {type: void(ptr16 k8 m512i), is: StoreTruncate, mask: Merge, element: 8, to: 2, pointee: void, per: 2, needs: avx512f, code: VPMOVQWZmrk, fixes: false}
_mm512_mask_cvtsepi64_storeu_epi16: {type: void(ptr16 k8 m512i), is: StoreTruncate, mask: Merge, op: NarrowS, element: 8, to: 2, pointee: void, per: 2, needs: avx512f, code: VPMOVSQWZmrk, fixes: false}
_mm512_mask_cvtusepi64_storeu_epi16: {type: void(ptr16 k8 m512i), is: StoreTruncate, mask: Merge, op: NarrowU, element: 8, to: 2, pointee: void, per: 2, needs: avx512f, code: VPMOVUSQWZmrk, fixes: false}
_mm512_mask_cvtepi64_storeu_epi32: {type: void(ptr32 k8 m512i), is: StoreTruncate, mask: Merge, element: 8, to: 4, pointee: void, per: 4, needs: avx512f, code: VPMOVQDZmrk, fixes: false}
_mm512_mask_cvtsepi64_storeu_epi32: {type: void(ptr32 k8 m512i), is: StoreTruncate, mask: Merge, op: NarrowS, element: 8, to: 4, pointee: void, per: 4, needs: avx512f, code: VPMOVSQDZmrk, fixes: false}
_mm512_mask_cvtusepi64_storeu_epi32: {type: void(ptr32 k8 m512i), is: StoreTruncate, mask: Merge, op: NarrowU, element: 8, to: 4, pointee: void, per: 4, needs: avx512f, code: VPMOVUSQDZmrk, fixes: false}
_mm_mask_load_ss: {type: m128(m128 k8 ptr4), is: Load, mask: Merge, element: 4, pointee: float, per: 4, needs: avx512f, code: VMOVSSZrmk, fixes: false}
_mm_maskz_load_ss: {type: m128(k8 ptr4), is: Load, mask: Zero, element: 4, pointee: float, per: 4, needs: avx512f, code: VMOVSSZrmkz, fixes: false}
_mm_mask_store_ss: {type: void(ptr4 k8 m128), is: Store, mask: Merge, element: 4, pointee: float, per: 4, needs: avx512f, code: VMOVSSZmrk, fixes: false}
_mm_mask_load_sd: {type: m128d(m128d k8 ptr8), is: Load, mask: Merge, element: 8, pointee: double, per: 8, needs: avx512f, code: VMOVSDZrmk, fixes: false}
_mm_maskz_load_sd: {type: m128d(k8 ptr8), is: Load, mask: Zero, element: 8, pointee: double, per: 8, needs: avx512f, code: VMOVSDZrmkz, fixes: false}
_mm_mask_store_sd: {type: void(ptr8 k8 m128d), is: Store, mask: Merge, element: 8, pointee: double, per: 8, needs: avx512f, code: VMOVSDZmrk, fixes: false}
_mm256_loadu2_m128: {type: m256(ptr16 ptr16), is: LoadPair, element: 16, pointee: float, needs: avx, code: VMOVUPSrm VINSERTF128rmi, fixes: false, simde: avx.h, neon: 2}
_mm256_loadu2_m128d: {type: m256d(ptr16 ptr16), is: LoadPair, element: 16, pointee: double, needs: avx, code: VMOVUPSrm VINSERTF128rmi, fixes: false, simde: avx.h, neon: 2}
_mm256_loadu2_m128i: {type: m256i(ptr16 ptr16), is: LoadPair, element: 16, pointee: __m128i, needs: avx, code: VMOVUPSrm VINSERTF128rmi, fixes: false, simde: avx.h, neon: 2}
