// The table is const only in this build.
// flags: -mssse3
#include <tmmintrin.h>
#ifdef TUNING
#define TUNABLE // twin: #define TUNABLE const
#else
#define TUNABLE const
#endif
TUNABLE unsigned char order[16] = {12, 13, 14, 15, 8, 9, 10, 11, 4, 5, 6, 7, 0, 1, 2, 3};
__m128i f(__m128i a) { return _mm_shuffle_epi8(a, _mm_loadu_si128((const __m128i *)order)); }
