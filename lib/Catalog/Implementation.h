// Those who supply the intrinsics, and get some of them wrong.
#ifndef SIMD_TIDY_CATALOG_IMPLEMENTATION_H
#define SIMD_TIDY_CATALOG_IMPLEMENTATION_H

#include "llvm/ADT/BitmaskEnum.h"
#include <cstdint>

namespace simdtidy {

LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();

/// A set.
enum class Implementations : uint8_t {
  None = 0,
  /// Its portable code, or its NEON code.
  Simde = 1,
  Sse2neon = 2,
  /// GCC's own headers, under -funsigned-char.
  GccUnsignedChar = 4,
  LLVM_MARK_AS_BITMASK_ENUM(GccUnsignedChar)
};

} // namespace simdtidy

#endif
