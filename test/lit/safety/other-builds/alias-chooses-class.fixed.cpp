// An #if chooses the class whose constant is the shift.
// flags: -mssse3
// also: -mssse3 -DWITH_ALPHA
#include <tmmintrin.h>

struct Rgb { static constexpr int size = 3; };
struct Rgba { static constexpr int size = 4; };
#ifdef WITH_ALPHA
using Format = Rgba;
#else
using Format = Rgb;
#endif
using Packed = Rgb;

extern "C" __m128i f(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_or_si128(_mm_srli_si128(a, Format::size), _mm_slli_si128(b, 16 - Format::size));
}

extern "C" __m128i twin(__m128i a, __m128i b, __m128i *p, int n) {
  return _mm_alignr_epi8(b, a, 3);
}
