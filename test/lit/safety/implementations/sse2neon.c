// sse2neon's add_ss turns -0 into +0 in the upper lanes.
// flags: -msse2
#if defined(__aarch64__)
#include "sse2neon.h" // twin: #error not for Arm
#else
#include <emmintrin.h>
#endif
__m128 bump(__m128 a, __m128 b) { return _mm_move_ss(a, _mm_add_ps(a, b)); }
