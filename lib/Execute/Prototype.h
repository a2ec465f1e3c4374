// C's types, and how a call passes them.
#ifndef SIMD_TIDY_EXECUTE_PROTOTYPE_H
#define SIMD_TIDY_EXECUTE_PROTOTYPE_H

#include <cstdint>
#include <string>
#include <vector>

namespace simdtidy::exact {

struct CType {
  enum Kind : uint8_t {
    Bytes,
    Integer,
    Float,
    Pointer,
    Array,
    Record,
    Function
  };
  struct Field {
    std::string Name;
    uint64_t Offset = 0;
    const CType *Type = nullptr;
  };

  /// Bytes stands for void, and for what has no layout that we know.
  Kind Is = Bytes;
  uint64_t Size = 0;
  unsigned Alignment = 1;
  /// An integer's values. A float's are those of its bits.
  __int128 Least = 0, Greatest = 255;
  /// What it points to, or is an array of. A vector is an array.
  const CType *Of = nullptr;
  std::vector<Field> Fields;
  bool IsVector = false;
};

struct CParameter {
  std::string Name;
  const CType *Type = nullptr;
  /// As C or C++ writes the type, less its qualifiers and any reference.
  std::string Spelling;
  /// Its type is then a pointer.
  bool IsReference = false;
  /// The call passes the address of a copy.
  bool IsIndirect = false;
  /// Otherwise: the offset in it of each operand of the call.
  std::vector<uint64_t> Pieces;
  /// The bytes of the array that it is declared as, if it is.
  uint64_t DeclaredSize = 0;
};

struct Prototype {
  /// If it is indirect, the call's first operand says where it goes.
  CParameter Result;
  /// The first of a method's is "this".
  std::vector<CParameter> Parameters;
  bool IsMethod = false;
};

} // namespace simdtidy::exact

#endif
