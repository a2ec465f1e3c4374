// flags: -msse4.2 -std=c++17
// CHECK-COUNT-3: warning:
// CHECK-NOT: warning:
#include <immintrin.h>

template <int Bits> __m128i reversedAndShifted(__m128i v) {
  __m128i t = _mm_shuffle_epi32(_mm_shuffle_epi32(v, 0xb1), 0x4e);
  return _mm_slli_epi32(t, Bits);
}

template <bool Swap> __m128i oneBranch(__m128i a, __m128i b) {
  if constexpr (Swap)
    return _mm_or_si128(_mm_srli_si128(b, 4), _mm_slli_si128(a, 12));
  else
    return a;
}

template <typename T> struct Lanes {
  __m128i bits;
  __m128i reversed() const {
    const __m128i t = _mm_shuffle_epi32(bits, 0xb1);
    return _mm_shuffle_epi32(t, 0x4e);
  }
};

__m128i use(__m128i a, __m128i b) {
  a = _mm_xor_si128(reversedAndShifted<3>(a), reversedAndShifted<5>(b));
  b = _mm_add_epi32(oneBranch<true>(a, b), oneBranch<false>(a, b));
  return _mm_sub_epi32(Lanes<int>{a}.reversed(), Lanes<float>{b}.reversed());
}
