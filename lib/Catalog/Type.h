// The type of an intrinsic's operand or result.
#ifndef SIMD_TIDY_CATALOG_TYPE_H
#define SIMD_TIDY_CATALOG_TYPE_H

#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <optional>
#include <string>

namespace simdtidy {

enum class TypeKind : uint8_t {
  Void,
  IntVector,
  FloatVector,
  DoubleVector,
  Int,
  Float,
  Double,
  Mask,      ///< An AVX-512 __mmask.
  Immediate, ///< An int that must be constant; four bytes.
  Pointer,   ///< Its size is the number of bytes read or written through it.
};

struct Type {
  TypeKind Kind = TypeKind::Void;
  uint8_t Size = 0; ///< In bytes.

  bool isVector() const {
    return Kind >= TypeKind::IntVector && Kind <= TypeKind::DoubleVector;
  }
  bool isScalar() const {
    return Kind >= TypeKind::Int && Kind <= TypeKind::Double;
  }
  Type withSize(unsigned NewSize) const {
    return {Kind, static_cast<uint8_t>(NewSize)};
  }
  /// As C writes a value of this type: "__m128i", "short", "__mmask16".
  std::string spelling() const;
  friend bool operator==(Type, Type) = default;
};

constexpr Type ImmediateType{TypeKind::Immediate, 4};

/// Reads the catalog's notation: m128i, m256, i32, f64, k16, imm, ptr8, void.
std::optional<Type> parseType(llvm::StringRef Text);

} // namespace simdtidy

#endif
