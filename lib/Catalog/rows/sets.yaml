# Vectors made from scalars or from halves.
_mm_setzero_ps: {type: m128(), is: Set, needs: sse, simde: sse.h, neon: 1}
_mm_setzero_pd: {type: m128d(), is: Set, needs: sse2, simde: sse2.h, neon: 1}
_mm_setzero_si128: {type: m128i(), is: Set, needs: sse2, simde: sse2.h, neon: 1}
_mm_set1_epi8: {type: m128i(i8), is: Set, element: 1, needs: sse2, simde: sse2.h, neon: 1}
_mm_mask_set1_epi8: {type: m128i(m128i k16 i8), is: Set, mask: Merge, element: 1, per: 1, needs: avx512bw avx512vl, code: VPBROADCASTBrZ128rrk, fixes: false}
_mm_maskz_set1_epi8: {type: m128i(k16 i8), is: Set, mask: Zero, element: 1, per: 1, needs: avx512bw avx512vl, code: VPBROADCASTBrZ128rrkz, fixes: false}
_mm_set_epi8: {type: m128i(i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8), is: Set, element: 1, needs: sse2, simde: sse2.h, neon: 16}
_mm_setr_epi8: {type: m128i(i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8), is: SetReversed, element: 1, needs: sse2, simde: sse2.h, neon: 16}
_mm_set1_epi16: {type: m128i(i16), is: Set, element: 2, needs: sse2, simde: sse2.h, neon: 1}
_mm_mask_set1_epi16: {type: m128i(m128i k8 i16), is: Set, mask: Merge, element: 2, per: 2, needs: avx512bw avx512vl, code: VPBROADCASTWrZ128rrk, fixes: false}
_mm_maskz_set1_epi16: {type: m128i(k8 i16), is: Set, mask: Zero, element: 2, per: 2, needs: avx512bw avx512vl, code: VPBROADCASTWrZ128rrkz, fixes: false}
_mm_set_epi16: {type: m128i(i16 i16 i16 i16 i16 i16 i16 i16), is: Set, element: 2, needs: sse2, simde: sse2.h, neon: 8}
_mm_setr_epi16: {type: m128i(i16 i16 i16 i16 i16 i16 i16 i16), is: SetReversed, element: 2, needs: sse2, simde: sse2.h, neon: 8}
_mm_set1_epi32: {type: m128i(i32), is: Set, element: 4, needs: sse2, simde: sse2.h, neon: 1}
_mm_mask_set1_epi32: {type: m128i(m128i k8 i32), is: Set, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VPBROADCASTDrZ128rrk, fixes: false}
_mm_maskz_set1_epi32: {type: m128i(k8 i32), is: Set, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPBROADCASTDrZ128rrkz, fixes: false}
_mm_set_epi32: {type: m128i(i32 i32 i32 i32), is: Set, element: 4, needs: sse2, simde: sse2.h, neon: 4}
_mm_setr_epi32: {type: m128i(i32 i32 i32 i32), is: SetReversed, element: 4, needs: sse2, simde: sse2.h, neon: 4}
_mm_set1_epi64x: {type: m128i(i64), is: Set, element: 8, needs: sse2, simde: sse2.h, neon: 1}
_mm_mask_set1_epi64: {type: m128i(m128i k8 i64), is: Set, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VPBROADCASTQrZ128rrk, fixes: false}
_mm_maskz_set1_epi64: {type: m128i(k8 i64), is: Set, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPBROADCASTQrZ128rrkz, fixes: false}
_mm_set_epi64x: {type: m128i(i64 i64), is: Set, element: 8, needs: sse2, simde: sse2.h, neon: 2}
_mm_set1_ps: {type: m128(f32), is: Set, element: 4, needs: sse, simde: sse.h, neon: 1}
_mm_set_ps1: {type: m128(f32), is: Set, element: 4, needs: sse, fixes: false, simde: sse.h, neon: 1}
_mm_set_ps: {type: m128(f32 f32 f32 f32), is: Set, element: 4, needs: sse, simde: sse.h, neon: 3}
_mm_setr_ps: {type: m128(f32 f32 f32 f32), is: SetReversed, element: 4, needs: sse, simde: sse.h, neon: 3}
_mm_set1_pd: {type: m128d(f64), is: Set, element: 8, needs: sse2, simde: sse2.h, neon: 1}
_mm_set_pd1: {type: m128d(f64), is: Set, element: 8, needs: sse2, fixes: false, simde: sse2.h, neon: 1}
_mm_set_pd: {type: m128d(f64 f64), is: Set, element: 8, needs: sse2, simde: sse2.h, neon: 1}
_mm_setr_pd: {type: m128d(f64 f64), is: SetReversed, element: 8, needs: sse2, simde: sse2.h, neon: 1}
_mm256_setzero_ps: {type: m256(), is: Set, needs: avx, simde: avx.h, neon: 1}
_mm256_setzero_pd: {type: m256d(), is: Set, needs: avx, simde: avx.h, neon: 1}
_mm256_setzero_si256: {type: m256i(), is: Set, needs: avx, simde: avx.h, neon: 1}
_mm256_set1_epi8: {type: m256i(i8), is: Set, element: 1, needs: avx, simde: avx.h, neon: 1}
_mm256_mask_set1_epi8: {type: m256i(m256i k32 i8), is: Set, mask: Merge, element: 1, per: 1, needs: avx512bw avx512vl, code: VPBROADCASTBrZ256rrk, fixes: false}
_mm256_maskz_set1_epi8: {type: m256i(k32 i8), is: Set, mask: Zero, element: 1, per: 1, needs: avx512bw avx512vl, code: VPBROADCASTBrZ256rrkz, fixes: false}
_mm256_set_epi8: {type: m256i(i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8), is: Set, element: 1, needs: avx, simde: avx.h, neon: 48}
_mm256_setr_epi8: {type: m256i(i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8), is: SetReversed, element: 1, needs: avx, simde: avx.h, neon: 32}
_mm256_set1_epi16: {type: m256i(i16), is: Set, element: 2, needs: avx, simde: avx.h, neon: 1}
_mm256_mask_set1_epi16: {type: m256i(m256i k16 i16), is: Set, mask: Merge, element: 2, per: 2, needs: avx512bw avx512vl, code: VPBROADCASTWrZ256rrk, fixes: false}
_mm256_maskz_set1_epi16: {type: m256i(k16 i16), is: Set, mask: Zero, element: 2, per: 2, needs: avx512bw avx512vl, code: VPBROADCASTWrZ256rrkz, fixes: false}
_mm256_set_epi16: {type: m256i(i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16), is: Set, element: 2, needs: avx, simde: avx.h, neon: 16}
_mm256_setr_epi16: {type: m256i(i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16), is: SetReversed, element: 2, needs: avx, simde: avx.h, neon: 16}
_mm256_set1_epi32: {type: m256i(i32), is: Set, element: 4, needs: avx, simde: avx.h, neon: 1}
_mm256_mask_set1_epi32: {type: m256i(m256i k8 i32), is: Set, mask: Merge, element: 4, per: 4, needs: avx512f avx512vl, code: VPBROADCASTDrZ256rrk, fixes: false}
_mm256_maskz_set1_epi32: {type: m256i(k8 i32), is: Set, mask: Zero, element: 4, per: 4, needs: avx512f avx512vl, code: VPBROADCASTDrZ256rrkz, fixes: false}
_mm256_set_epi32: {type: m256i(i32 i32 i32 i32 i32 i32 i32 i32), is: Set, element: 4, needs: avx, simde: avx.h, neon: 8}
_mm256_setr_epi32: {type: m256i(i32 i32 i32 i32 i32 i32 i32 i32), is: SetReversed, element: 4, needs: avx, simde: avx.h, neon: 8}
_mm256_set1_epi64x: {type: m256i(i64), is: Set, element: 8, needs: avx, simde: avx.h, neon: 1}
_mm256_mask_set1_epi64: {type: m256i(m256i k8 i64), is: Set, mask: Merge, element: 8, per: 8, needs: avx512f avx512vl, code: VPBROADCASTQrZ256rrk, fixes: false}
_mm256_maskz_set1_epi64: {type: m256i(k8 i64), is: Set, mask: Zero, element: 8, per: 8, needs: avx512f avx512vl, code: VPBROADCASTQrZ256rrkz, fixes: false}
_mm256_set_epi64x: {type: m256i(i64 i64 i64 i64), is: Set, element: 8, needs: avx, simde: avx.h, neon: 4}
_mm256_setr_epi64x: {type: m256i(i64 i64 i64 i64), is: SetReversed, element: 8, needs: avx, simde: avx.h, neon: 4}
_mm256_set1_ps: {type: m256(f32), is: Set, element: 4, needs: avx, simde: avx.h, neon: 1}
_mm256_set_ps: {type: m256(f32 f32 f32 f32 f32 f32 f32 f32), is: Set, element: 4, needs: avx, simde: avx.h, neon: 6}
_mm256_setr_ps: {type: m256(f32 f32 f32 f32 f32 f32 f32 f32), is: SetReversed, element: 4, needs: avx, simde: avx.h, neon: 6}
_mm256_set1_pd: {type: m256d(f64), is: Set, element: 8, needs: avx, simde: avx.h, neon: 1}
_mm256_set_pd: {type: m256d(f64 f64 f64 f64), is: Set, element: 8, needs: avx, simde: avx.h, neon: 2}
_mm256_setr_pd: {type: m256d(f64 f64 f64 f64), is: SetReversed, element: 8, needs: avx, simde: avx.h, neon: 2}
_mm512_setzero_ps: {type: m512(), is: Set, needs: avx512f, simde: avx512/setzero.h, neon: 1}
_mm512_setzero_pd: {type: m512d(), is: Set, needs: avx512f, simde: avx512/setzero.h, neon: 1}
_mm512_setzero_si512: {type: m512i(), is: Set, needs: avx512f, simde: avx512/setzero.h, neon: 1}
_mm512_setzero_epi32: {type: m512i(), is: Set, needs: avx512f, fixes: false, simde: avx512/setzero.h, neon: 1}
_mm512_setzero: {type: m512(), is: Set, needs: avx512f, fixes: false}
_mm512_set1_epi8: {type: m512i(i8), is: Set, element: 1, needs: avx512f, simde: avx512/set1.h, neon: 1}
_mm512_mask_set1_epi8: {type: m512i(m512i k64 i8), is: Set, mask: Merge, element: 1, per: 1, needs: avx512bw, code: VPBROADCASTBrZrrk, fixes: false, simde: avx512/set1.h, neon: 51}
_mm512_maskz_set1_epi8: {type: m512i(k64 i8), is: Set, mask: Zero, element: 1, per: 1, needs: avx512bw, code: VPBROADCASTBrZrrkz, fixes: false, simde: avx512/set1.h, neon: 29}
_mm512_set_epi8: {type: m512i(i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8 i8), is: Set, element: 1, needs: avx512f, fixes: false, simde: avx512/set.h, neon: 142}
_mm512_set1_epi16: {type: m512i(i16), is: Set, element: 2, needs: avx512f, simde: avx512/set1.h, neon: 1}
_mm512_mask_set1_epi16: {type: m512i(m512i k32 i16), is: Set, mask: Merge, element: 2, per: 2, needs: avx512bw, code: VPBROADCASTWrZrrk, fixes: false, simde: avx512/set1.h, neon: 20}
_mm512_maskz_set1_epi16: {type: m512i(k32 i16), is: Set, mask: Zero, element: 2, per: 2, needs: avx512bw, code: VPBROADCASTWrZrrkz, fixes: false, simde: avx512/set1.h, neon: 13}
_mm512_set_epi16: {type: m512i(i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16 i16), is: Set, element: 2, needs: avx512f, fixes: false, simde: avx512/set.h, neon: 48}
_mm512_set1_epi32: {type: m512i(i32), is: Set, element: 4, needs: avx512f, simde: avx512/set1.h, neon: 1}
_mm512_mask_set1_epi32: {type: m512i(m512i k16 i32), is: Set, mask: Merge, element: 4, per: 4, needs: avx512f, code: VPBROADCASTDrZrrk, fixes: false, simde: avx512/set1.h, neon: 9}
_mm512_maskz_set1_epi32: {type: m512i(k16 i32), is: Set, mask: Zero, element: 4, per: 4, needs: avx512f, code: VPBROADCASTDrZrrkz, fixes: false, simde: avx512/set1.h, neon: 8}
_mm512_set_epi32: {type: m512i(i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32), is: Set, element: 4, needs: avx512f, simde: avx512/set.h, neon: 16}
_mm512_set4_epi32: {type: m512i(i32 i32 i32 i32), is: Set, element: 4, needs: avx512f, simde: avx512/set4.h, neon: 4}
_mm512_setr_epi32: {type: m512i(i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32 i32), is: SetReversed, element: 4, needs: avx512f, simde: avx512/setr.h, neon: 16}
_mm512_setr4_epi32: {type: m512i(i32 i32 i32 i32), is: SetReversed, element: 4, needs: avx512f, simde: avx512/setr4.h, neon: 4}
_mm512_set1_epi64: {type: m512i(i64), is: Set, element: 8, needs: avx512f, simde: avx512/set1.h, neon: 1}
_mm512_mask_set1_epi64: {type: m512i(m512i k8 i64), is: Set, mask: Merge, element: 8, per: 8, needs: avx512f, code: VPBROADCASTQrZrrk, fixes: false, simde: avx512/set1.h, neon: 4}
_mm512_maskz_set1_epi64: {type: m512i(k8 i64), is: Set, mask: Zero, element: 8, per: 8, needs: avx512f, code: VPBROADCASTQrZrrkz, fixes: false, simde: avx512/set1.h, neon: 4}
_mm512_set_epi64: {type: m512i(i64 i64 i64 i64 i64 i64 i64 i64), is: Set, element: 8, needs: avx512f, simde: avx512/set.h, neon: 8}
_mm512_set4_epi64: {type: m512i(i64 i64 i64 i64), is: Set, element: 8, needs: avx512f, simde: avx512/set4.h, neon: 4}
_mm512_setr_epi64: {type: m512i(i64 i64 i64 i64 i64 i64 i64 i64), is: SetReversed, element: 8, needs: avx512f, simde: avx512/setr.h, neon: 8}
_mm512_setr4_epi64: {type: m512i(i64 i64 i64 i64), is: SetReversed, element: 8, needs: avx512f, simde: avx512/setr4.h, neon: 4}
_mm512_set1_ps: {type: m512(f32), is: Set, element: 4, needs: avx512f, simde: avx512/set1.h, neon: 1}
_mm512_set_ps: {type: m512(f32 f32 f32 f32 f32 f32 f32 f32 f32 f32 f32 f32 f32 f32 f32 f32), is: Set, element: 4, needs: avx512f, simde: avx512/set.h, neon: 12}
_mm512_set4_ps: {type: m512(f32 f32 f32 f32), is: Set, element: 4, needs: avx512f, simde: avx512/set4.h, neon: 3}
_mm512_setr_ps: {type: m512(f32 f32 f32 f32 f32 f32 f32 f32 f32 f32 f32 f32 f32 f32 f32 f32), is: SetReversed, element: 4, needs: avx512f, simde: avx512/setr.h, neon: 12}
_mm512_setr4_ps: {type: m512(f32 f32 f32 f32), is: SetReversed, element: 4, needs: avx512f, simde: avx512/setr4.h, neon: 3}
_mm512_set1_pd: {type: m512d(f64), is: Set, element: 8, needs: avx512f, simde: avx512/set1.h, neon: 1}
_mm512_set_pd: {type: m512d(f64 f64 f64 f64 f64 f64 f64 f64), is: Set, element: 8, needs: avx512f, simde: avx512/set.h, neon: 4}
_mm512_set4_pd: {type: m512d(f64 f64 f64 f64), is: Set, element: 8, needs: avx512f, simde: avx512/set4.h, neon: 2}
_mm512_setr_pd: {type: m512d(f64 f64 f64 f64 f64 f64 f64 f64), is: SetReversed, element: 8, needs: avx512f, simde: avx512/setr.h, neon: 4}
_mm512_setr4_pd: {type: m512d(f64 f64 f64 f64), is: SetReversed, element: 8, needs: avx512f, simde: avx512/setr4.h, neon: 2}
_mm256_set_m128: {type: m256(m128 m128), is: Set, element: 16, needs: avx, code: VINSERTF128rri, fixes: false, simde: avx.h}
_mm256_setr_m128: {type: m256(m128 m128), is: SetReversed, element: 16, needs: avx, code: VINSERTF128rri, fixes: false, simde: avx.h}
_mm256_set_m128d: {type: m256d(m128d m128d), is: Set, element: 16, needs: avx, code: VINSERTF128rri, fixes: false, simde: avx.h}
_mm256_setr_m128d: {type: m256d(m128d m128d), is: SetReversed, element: 16, needs: avx, code: VINSERTF128rri, fixes: false, simde: avx.h}
_mm256_set_m128i: {type: m256i(m128i m128i), is: Set, element: 16, needs: avx, code: VINSERTF128rri, fixes: false, simde: avx.h}
_mm256_setr_m128i: {type: m256i(m128i m128i), is: SetReversed, element: 16, needs: avx, code: VINSERTF128rri, fixes: false, simde: avx.h}
