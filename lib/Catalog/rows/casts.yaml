# Casts, and values that are left undefined.
_mm_castps_pd: {type: m128d(m128), is: Cast, needs: sse2, simde: sse2.h}
_mm_castps_si128: {type: m128i(m128), is: Cast, needs: sse2, simde: sse2.h}
_mm_castpd_ps: {type: m128(m128d), is: Cast, needs: sse2, simde: sse2.h}
_mm_castpd_si128: {type: m128i(m128d), is: Cast, needs: sse2, simde: sse2.h}
_mm_castsi128_ps: {type: m128(m128i), is: Cast, needs: sse2, simde: sse2.h}
_mm_castsi128_pd: {type: m128d(m128i), is: Cast, needs: sse2, simde: sse2.h}
_mm_undefined_ps: {type: m128(), is: Undefined, needs: sse, fixes: false, simde: sse.h}
_mm_undefined_pd: {type: m128d(), is: Undefined, needs: sse2, fixes: false, simde: sse2.h}
_mm_undefined_si128: {type: m128i(), is: Undefined, needs: sse2, fixes: false, simde: sse2.h}
_mm256_castps_pd: {type: m256d(m256), is: Cast, needs: avx, simde: avx.h}
_mm256_castps_si256: {type: m256i(m256), is: Cast, needs: avx, simde: avx.h}
_mm256_castpd_ps: {type: m256(m256d), is: Cast, needs: avx, simde: avx.h}
_mm256_castpd_si256: {type: m256i(m256d), is: Cast, needs: avx, simde: avx.h}
_mm256_castsi256_ps: {type: m256(m256i), is: Cast, needs: avx, simde: avx.h}
_mm256_castsi256_pd: {type: m256d(m256i), is: Cast, needs: avx, simde: avx.h}
_mm256_castps128_ps256: {type: m256(m128), is: Cast, needs: avx, simde: avx.h}
_mm256_castps256_ps128: {type: m128(m256), is: Cast, needs: avx, simde: avx.h}
_mm256_zextps128_ps256: {type: m256(m128), is: KeepLow, element: 16, needs: avx, code: VMOVAPSrr, fixes: false, simde: avx.h, neon: 1}
_mm256_castpd128_pd256: {type: m256d(m128d), is: Cast, needs: avx, simde: avx.h}
_mm256_castpd256_pd128: {type: m128d(m256d), is: Cast, needs: avx, simde: avx.h}
_mm256_zextpd128_pd256: {type: m256d(m128d), is: KeepLow, element: 16, needs: avx, code: VMOVAPSrr, fixes: false, simde: avx.h, neon: 1}
_mm256_castsi128_si256: {type: m256i(m128i), is: Cast, needs: avx, simde: avx.h}
_mm256_castsi256_si128: {type: m128i(m256i), is: Cast, needs: avx, simde: avx.h}
_mm256_zextsi128_si256: {type: m256i(m128i), is: KeepLow, element: 16, needs: avx, code: VMOVAPSrr, fixes: false, simde: avx.h, neon: 1}
_mm256_undefined_ps: {type: m256(), is: Undefined, needs: avx, fixes: false, simde: avx.h}
_mm256_undefined_pd: {type: m256d(), is: Undefined, needs: avx, fixes: false, simde: avx.h}
_mm256_undefined_si256: {type: m256i(), is: Undefined, needs: avx, fixes: false, simde: avx.h}
_mm512_castps_pd: {type: m512d(m512), is: Cast, needs: avx512f, simde: avx512/cast.h}
_mm512_castps_si512: {type: m512i(m512), is: Cast, needs: avx512f, simde: avx512/cast.h}
_mm512_castpd_ps: {type: m512(m512d), is: Cast, needs: avx512f, simde: avx512/cast.h}
_mm512_castpd_si512: {type: m512i(m512d), is: Cast, needs: avx512f, simde: avx512/cast.h}
_mm512_castsi512_ps: {type: m512(m512i), is: Cast, needs: avx512f, simde: avx512/cast.h}
_mm512_castsi512_pd: {type: m512d(m512i), is: Cast, needs: avx512f, simde: avx512/cast.h}
_mm512_castps128_ps512: {type: m512(m128), is: Cast, needs: avx512f, simde: avx512/cast.h}
_mm512_castps512_ps128: {type: m128(m512), is: Cast, needs: avx512f, simde: avx512/cast.h}
_mm512_zextps128_ps512: {type: m512(m128), is: KeepLow, element: 16, needs: avx512f, code: VMOVAPSrr, fixes: false}
_mm512_castps256_ps512: {type: m512(m256), is: Cast, needs: avx512f, simde: avx512/cast.h}
_mm512_castps512_ps256: {type: m256(m512), is: Cast, needs: avx512f, simde: avx512/cast.h}
_mm512_zextps256_ps512: {type: m512(m256), is: KeepLow, element: 32, needs: avx512f, code: VMOVAPSYrr, fixes: false}
_mm512_castpd128_pd512: {type: m512d(m128d), is: Cast, needs: avx512f, simde: avx512/cast.h}
_mm512_castpd512_pd128: {type: m128d(m512d), is: Cast, needs: avx512f, simde: avx512/cast.h}
_mm512_zextpd128_pd512: {type: m512d(m128d), is: KeepLow, element: 16, needs: avx512f, code: VMOVAPSrr, fixes: false}
_mm512_castpd256_pd512: {type: m512d(m256d), is: Cast, needs: avx512f, simde: avx512/cast.h}
_mm512_castpd512_pd256: {type: m256d(m512d), is: Cast, needs: avx512f, simde: avx512/cast.h}
_mm512_zextpd256_pd512: {type: m512d(m256d), is: KeepLow, element: 32, needs: avx512f, code: VMOVAPSYrr, fixes: false}
_mm512_castsi128_si512: {type: m512i(m128i), is: Cast, needs: avx512f, simde: avx512/cast.h}
_mm512_castsi512_si128: {type: m128i(m512i), is: Cast, needs: avx512f, simde: avx512/cast.h}
_mm512_zextsi128_si512: {type: m512i(m128i), is: KeepLow, element: 16, needs: avx512f, code: VMOVAPSrr, fixes: false}
_mm512_castsi256_si512: {type: m512i(m256i), is: Cast, needs: avx512f, simde: avx512/cast.h}
_mm512_castsi512_si256: {type: m256i(m512i), is: Cast, needs: avx512f, simde: avx512/cast.h}
_mm512_zextsi256_si512: {type: m512i(m256i), is: KeepLow, element: 32, needs: avx512f, code: VMOVAPSYrr, fixes: false}
_mm512_undefined_ps: {type: m512(), is: Undefined, needs: avx512f, fixes: false}
_mm512_undefined_pd: {type: m512d(), is: Undefined, needs: avx512f, fixes: false}
_mm512_undefined_epi32: {type: m512i(), is: Undefined, needs: avx512f, fixes: false}
_mm512_undefined: {type: m512(), is: Undefined, needs: avx512f, fixes: false}
