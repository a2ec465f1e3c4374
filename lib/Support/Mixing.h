// Seeded values that look random, and are the same on every host.

#ifndef SIMD_TIDY_SUPPORT_MIXING_H
#define SIMD_TIDY_SUPPORT_MIXING_H

#include <cstdint>

namespace simdtidy {

inline uint64_t mixed(uint64_t A, uint64_t B) {
  uint64_t X = (A * 0x9e3779b97f4a7c15) + B + 1;
  X = (X ^ (X >> 31)) * 0xbf58476d1ce4e5b9;
  X = (X ^ (X >> 29)) * 0x94d049bb133111eb;
  return X ^ (X >> 32);
}

} // namespace simdtidy

#endif
