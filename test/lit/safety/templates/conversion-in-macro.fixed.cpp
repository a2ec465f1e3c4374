// An intrinsic that is a macro converts its argument too. Reading one object twice gives the same.
// flags: -mavx2
#include <immintrin.h>

template <int Order> struct Batch {
  __m256 m;
  operator __m256() const { return _mm256_permute_ps(m, Order); }
};

template <int Order> __m256 high(const Batch<Order> &self) {
  return _mm256_permute2f128_ps(self, self, 0x11);
}
template __m256 high(const Batch<0xe4> &);

template <int Order> __m256 turned(const Batch<Order> &self) {
  return _mm256_permute_ps(self, 0x1b);
}
template __m256 turned(const Batch<0x1b> &);
