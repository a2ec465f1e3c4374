// The domain of signed bit-vectors, for Z3 and for LLVM's IR; see Formulas.h.
// Each number gets as many bits as its bounds need, so none overflows.
//
// The builder has a type Bits, and gives:
//
//   widthFor(Least), constant(Wide, Width), slice(Operand, At, Width),
//   resize(Bits, Width, Signed), apply(Primitive, Bits, Bits),
//   select(truth, Bits, Bits), less, equal
#ifndef SIMD_TIDY_GRAPH_BITVECTORS_H
#define SIMD_TIDY_GRAPH_BITVECTORS_H

#include "Graph/Bounds.h"

namespace simdtidy {

/// On signed numbers of one width.
enum class Primitive : uint8_t {
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  And,
  Or,
  Xor,
  ShiftLeft,
  ShiftRight
};

template <class Builder> class BitVectors {
  using Bits = Builder::Bits;
  using Known = BoundsArithmetic;

public:
  struct Value {
    Bits Is;
    Bounds Within;
  };

  explicit BitVectors(Builder &Make) : Make(Make) {}

  Bits resultOf(LaneOp Op, LaneShape Shape) {
    return Make.resize(Formulas(*this, Shape).of(Op).Is, Shape.ResultBits,
                       true);
  }

  Value part(unsigned Operand, unsigned At, unsigned Size, bool Signed) {
    const Bounds Within = Bounds::ofSize(Size, Signed);
    return {Make.resize(Make.slice(Operand, At, Size), widthOf(Within), Signed),
            Within};
  }
  Value whole(unsigned Operand, unsigned Size) {
    return part(Operand, 0, Size, true);
  }
  Value constant(Wide Number) {
    return {Make.constant(Number, widthOf(Known::constant(Number))),
            Known::constant(Number)};
  }

#define PRIMITIVE(Name, Operation)                                             \
  Value Name(const Value &A, const Value &B) {                                 \
    return apply(Primitive::Operation, A, B, Known::Name(A.Within, B.Within)); \
  }
  PRIMITIVE(add, Add)
  PRIMITIVE(subtract, Subtract)
  PRIMITIVE(multiply, Multiply)
  PRIMITIVE(bitAnd, And)
  PRIMITIVE(bitOr, Or)
  PRIMITIVE(bitXor, Xor)
  PRIMITIVE(shiftLeft, ShiftLeft)
  PRIMITIVE(shiftRight, ShiftRight)
#undef PRIMITIVE

  Value divide(const Value &A, const Value &B) {
    return unlessZero(B, Primitive::Divide, A, constant(0),
                      Known::divide(A.Within, B.Within));
  }
  Value remainder(const Value &A, const Value &B) {
    return unlessZero(B, Primitive::Remainder, A, A,
                      Known::remainder(A.Within, B.Within));
  }
  Value less(const Value &A, const Value &B) {
    return select(isLess(A, B), constant(-1), constant(0),
                  Known::less(A.Within, B.Within));
  }
  Value equal(const Value &A, const Value &B) {
    return select(isEqual(A, B), constant(-1), constant(0),
                  Known::equal(A.Within, B.Within));
  }
  Value ifNegative(const Value &Test, const Value &Then, const Value &Else) {
    return select(isLess(Test, constant(0)), Then, Else,
                  Known::ifNegative(Test.Within, Then.Within, Else.Within));
  }
  Value min(const Value &A, const Value &B) {
    return select(isLess(A, B), A, B, Known::min(A.Within, B.Within));
  }
  Value max(const Value &A, const Value &B) {
    return select(isLess(A, B), B, A, Known::max(A.Within, B.Within));
  }
  Value clamp(const Value &A, Wide Low, Wide High) {
    return min(max(A, constant(Low)), constant(High));
  }
  Value abs(const Value &A) {
    return select(isLess(A, constant(0)), subtract(constant(0), A), A,
                  Known::abs(A.Within));
  }
  Value ones(const Value &Byte) {
    Value Sum = constant(0);
    for (unsigned Bit = 0; Bit < 8; ++Bit)
      Sum = add(Sum, bitAnd(shiftRight(Byte, constant(Bit)), constant(1)));
    return Sum;
  }

private:
  template <class... Each> unsigned widthOf(const Each &...Within) const {
    return Make.widthFor(std::max({Within.width()...}));
  }
  Bits sized(const Value &A, unsigned Width) {
    return Make.resize(A.Is, Width, true);
  }

  Value apply(Primitive Op, const Value &A, const Value &B,
              const Bounds &Within) {
    if (Within.isConstant())
      return constant(Within.Least);
    // IR leaves a shift by the whole width undefined, and the least number
    // divided by -1.
    const bool Shifts =
        Op == Primitive::ShiftLeft || Op == Primitive::ShiftRight;
    const bool Divides = Op == Primitive::Divide || Op == Primitive::Remainder;
    const unsigned Width = Make.widthFor(std::max<unsigned>(
        {Within.width(), A.Within.width() + Divides, B.Within.width(),
         Shifts ? static_cast<unsigned>(B.Within.Greatest + 1) : 0}));
    return {Make.resize(Make.apply(Op, sized(A, Width), sized(B, Width)),
                        widthOf(Within), true),
            Within};
  }

  Value unlessZero(const Value &Divisor, Primitive Op, const Value &A,
                   const Value &Else, const Bounds &Within) {
    const Bits IsZero = isEqual(Divisor, constant(0));
    const Value Safe = select(IsZero, constant(1), Divisor,
                              Bounds::ofSize(Divisor.Within.width() + 1, true));
    return select(IsZero, Else, apply(Op, A, Safe, Within), Within);
  }

  Bits isLess(const Value &A, const Value &B) {
    const unsigned Width = widthOf(A.Within, B.Within);
    return Make.less(sized(A, Width), sized(B, Width));
  }
  Bits isEqual(const Value &A, const Value &B) {
    const unsigned Width = widthOf(A.Within, B.Within);
    return Make.equal(sized(A, Width), sized(B, Width));
  }
  Value select(const Bits &Truth, const Value &Then, const Value &Else,
               const Bounds &Within) {
    const unsigned Width = widthOf(Within);
    return {Make.select(Truth, sized(Then, Width), sized(Else, Width)), Within};
  }

  Builder &Make;
};

} // namespace simdtidy

#endif
