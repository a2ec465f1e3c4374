// The domain of plain numbers; see Formulas.h.
#ifndef SIMD_TIDY_GRAPH_CONCRETE_H
#define SIMD_TIDY_GRAPH_CONCRETE_H

#include "Graph/Formulas.h"
#include "llvm/ADT/bit.h"
#include <array>

namespace simdtidy {

/// Its arithmetic wraps. 64 bits are enough for lanes of up to 32.
template <class Signed, class Unsigned> struct Concrete {
  using Value = Signed;

  Value part(unsigned Operand, unsigned At, unsigned Bits,
             bool IsSigned) const {
    const unsigned Above = (8 * sizeof(Value)) - Bits;
    const Unsigned AtTop = Operands[Operand] >> At << Above;
    return IsSigned ? static_cast<Signed>(AtTop) >> Above
                    : static_cast<Signed>(AtTop >> Above);
  }
  Value whole(unsigned Operand, unsigned /*Bits*/) const {
    return Operands[Operand];
  }

  static Value constant(Wide Number) { return Number; }
  static Value add(Unsigned A, Unsigned B) { return A + B; }
  static Value subtract(Unsigned A, Unsigned B) { return A - B; }
  static Value multiply(Unsigned A, Unsigned B) { return A * B; }
  static Value divide(Value A, Value B) { return B ? A / B : 0; }
  static Value remainder(Value A, Value B) { return B ? A % B : A; }
  static Value bitAnd(Value A, Value B) { return A & B; }
  static Value bitOr(Value A, Value B) { return A | B; }
  static Value bitXor(Value A, Value B) { return A ^ B; }
  static Value shiftLeft(Unsigned A, unsigned Count) { return A << Count; }
  static Value shiftRight(Value A, unsigned Count) { return A >> Count; }
  static Value less(Value A, Value B) { return -Value{A < B}; }
  static Value equal(Value A, Value B) { return -Value{A == B}; }
  static Value ifNegative(Value Test, Value Then, Value Else) {
    return Test < 0 ? Then : Else;
  }
  static Value min(Value A, Value B) { return A < B ? A : B; }
  static Value max(Value A, Value B) { return A < B ? B : A; }
  static Value clamp(Value A, Value Low, Value High) {
    return min(max(A, Low), High);
  }
  static Value abs(Value A) { return A < 0 ? -A : A; }
  static Value ones(uint8_t Byte) { return llvm::popcount(Byte); }

  std::array<Unsigned, 3> Operands;
};

using SmallNumbers = Concrete<int64_t, uint64_t>;
using WideNumbers = Concrete<Wide, WideBits>;

/// Any operation, a float's too. The bits above the result's may be anything.
uint64_t computeLane(LaneOp Op, const WideNumbers &In, LaneShape Shape);

} // namespace simdtidy

#endif
