// A macro's argument and an inline function's parameter may be products.
// flags: -mfma
// twin flags: -ffp-contract=off
#include <immintrin.h>
#define SWAP(v) _mm_shuffle_ps(v, v, 0xb1)
#define ADDSUB(x, y) _mm_add_ps(x, _mm_xor_ps(y, _mm_setr_ps(-0.0f, 0.0f, -0.0f, 0.0f)))
__m128 by_macro(__m128 a, __m128 b, __m128 c) { return ADDSUB(_mm_mul_ps(a, b), c); }
static __m128 sum(__m128 x, __m128 y) { return SWAP(_mm_add_ps(SWAP(x), SWAP(y))); }
__m128 (*const pointer)(__m128, __m128) = sum;
static inline __m128 product(__m128 x, __m128 y) { return SWAP(_mm_mul_ps(SWAP(x), SWAP(y))); }
__m128 feeds_add(__m128 a, __m128 b, __m128 c) { return _mm_add_ps(product(a, b), c); }
