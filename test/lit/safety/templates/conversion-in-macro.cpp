// An intrinsic that is a macro converts its argument too. Reading one object twice gives the same.
// flags: -mavx2
#include <immintrin.h>

template <int Order> struct Batch {
  __m256 m;
  operator __m256() const { return _mm256_permute_ps(m, Order); }
};

template <int Order> __m256 high(const Batch<Order> &self) {
  __m256 hi = _mm256_castps128_ps256(_mm256_extractf128_ps(self, 1));
  return _mm256_insertf128_ps(self, _mm256_castps256_ps128(hi), 0);
}
template __m256 high(const Batch<0xe4> &);

template <int Order> __m256 turned(const Batch<Order> &self) {
  return _mm256_permute_ps(self, 0x1b);
}
template __m256 turned(const Batch<0x1b> &);
