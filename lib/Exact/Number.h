// Exact integers that may depend on a function's inputs. They never wrap: a
// lane of N bits holds any number with the right low bits.
#ifndef SIMD_TIDY_EXACT_NUMBER_H
#define SIMD_TIDY_EXACT_NUMBER_H

#include "Graph/Bounds.h"
#include <array>
#include <cstdint>
#include <vector>

namespace simdtidy::exact {

/// A truth is -1 or 0, like a lane of a vector compare.
enum class Operator : uint8_t {
  Constant,
  Input,
  Add,
  Subtract,
  Multiply,
  Divide, ///< As in C; x / 0 is 0, and x % 0 is x.
  Remainder,
  And,
  Or,
  Xor,
  ShiftLeft,
  ShiftRight, ///< It rounds down.
  Less,
  Equal,
  Min,
  Max,
  WrapUnsigned, ///< The number in the low bits; the second operand counts them.
  WrapSigned,
  Select, ///< (truth, then, else)
  Abs,
  Float, ///< On the bits of floats; see FloatStep.
};

/// An operation on floats that proofs do not look into.
struct FloatStep {
  enum Kind : uint8_t {
    None,
    Add,
    Multiply,
    MultiplyAdd,
    Divide,
    Sqrt,
    Round,       ///< To a whole float; Param is a Rounding.
    FromInteger, ///< Its operand is a plain number.
    Resize,      ///< Param has the operand's bits.
    Library,     ///< Param is a row of libraryFunctions().
  };
  Kind Is = None;
  /// Of the result.
  uint8_t Bits = 0;
  uint8_t Param = 0;
  bool operator==(const FloatStep &) const = default;
};

/// The kinds of input that a number depends on, as bits.
enum Dependence : uint8_t {
  OnScalar = 1, ///< An integer that could be a size: a parameter or a field.
  OnData = 2,
  OnJunk = 4, ///< What an undefined byte happens to hold.
};

/// Zero stands for no expression.
using ExprId = uint32_t;

struct Expression {
  Operator Op = Operator::Constant;
  FloatStep Step;
  /// Each is older than the expression, so has a lower number.
  std::array<ExprId, 3> Operands = {};
  uint8_t DependsOn = 0;

  /// What an input stands for, in its maker's terms.
  uint64_t Label = 0;
  Bounds Known;
};

class Number;

/// Equal expressions share an id, and each is simplified as it is made.
class ExprTable {
public:
  ExprTable();
  ExprTable(const ExprTable &) = delete;

  const Expression &operator[](ExprId Id) const { return All[Id]; }
  size_t size() const { return All.size(); }

  Number input(Wide Least, Wide Greatest, Dependence Kind, uint64_t Label);
  /// Some operand is not constant.
  Number make(Operator Op, Number A, Number B, const Number &C);
  Number makeFloat(FloatStep Step, const std::array<Number, 3> &Operands);
  ExprId idOf(const Number &Value);
  /// Records bounds that are known by other means.
  void tighten(ExprId Id, Wide Least, Wide Greatest);

  /// The roots and all that they are made from, oldest first. Empty if that is
  /// more than the limit.
  std::vector<ExprId> coneOf(const std::vector<ExprId> &Roots,
                             size_t Limit = SIZE_MAX) const;

private:
  ExprId intern(Expression New);

  std::vector<Expression> All;
  /// A hash table with open addressing.
  std::vector<ExprId> Slots;
  mutable std::vector<uint32_t> Visits;
  mutable uint32_t Visit = 0;
};

/// A constant, which needs no table, or an expression.
class Number {
public:
  Number(Wide Constant = 0) : Value(Constant) {}
  Number(ExprTable &In, ExprId Of) {
    if (In[Of].Known.isConstant())
      Value = In[Of].Known.Least;
    else
      Table = &In, Id = Of;
  }

  bool isConstant() const { return !Table; }
  Wide value() const { return Value; }
  ExprId id() const { return Id; }
  ExprTable *table() const { return Table; }
  Operator op() const { return Table ? (*Table)[Id].Op : Operator::Constant; }
  FloatStep step() const { return Table ? (*Table)[Id].Step : FloatStep(); }
  Number operand(unsigned Index) const {
    return {*Table, (*Table)[Id].Operands[Index]};
  }
  unsigned dependsOn() const { return Table ? (*Table)[Id].DependsOn : 0; }
  Bounds bounds() const {
    return Table ? (*Table)[Id].Known : BoundsArithmetic::constant(Value);
  }
  Wide least() const { return Table ? (*Table)[Id].Known.Least : Value; }
  Wide greatest() const { return Table ? (*Table)[Id].Known.Greatest : Value; }
  bool isWithin(Wide Least, Wide Greatest) const {
    return least() >= Least && greatest() <= Greatest;
  }
  bool isTruth() const { return isWithin(-1, 0); }

  /// The same constant, or the same expression.
  bool operator==(const Number &) const = default;

private:
  Wide Value = 0;
  ExprTable *Table = nullptr;
  ExprId Id = 0;
};

constexpr Wide twoTo(unsigned Exponent) { return Wide{1} << Exponent; }

/// Any operator but Float, on plain numbers.
[[gnu::always_inline]] inline Wide calculate(Operator Op, Wide A, Wide B,
                                             Wide C) {
  using enum Operator;
  const auto AtTop = [&] { return static_cast<WideBits>(A) << (128 - B); };
  switch (Op) {
  case Add:
    return A + B;
  case Subtract:
    return A - B;
  case Multiply:
    return A * B;
  case Divide:
    return B ? A / B : 0;
  case Remainder:
    return B ? A % B : A;
  case And:
    return A & B;
  case Or:
    return A | B;
  case Xor:
    return A ^ B;
  case ShiftLeft:
    return A << B;
  case ShiftRight:
    return A >> B;
  case Less:
    return -Wide{A < B};
  case Equal:
    return -Wide{A == B};
  case Min:
    return A < B ? A : B;
  case Max:
    return A < B ? B : A;
  case WrapUnsigned:
    return AtTop() >> (128 - B);
  case WrapSigned:
    return static_cast<Wide>(AtTop()) >> (128 - B);
  case Select:
    return A < 0 ? B : C;
  case Abs:
    return A < 0 ? -A : A;
  default:
    return A;
  }
}

/// The same on bounds.
Bounds calculateBounds(Operator Op, const Bounds &A, const Bounds &B,
                       const Bounds &C);

[[gnu::always_inline]] inline Number applied(Operator Op, const Number &A,
                                             const Number &B = {},
                                             const Number &C = {}) {
  ExprTable *Table = A.table() ? A.table() : B.table() ? B.table() : C.table();
  if (Table)
    return Table->make(Op, A, B, C);
  return calculate(Op, A.value(), B.value(), C.value());
}

#define BINARY(Name, Op)                                                       \
  inline Number Name(const Number &A, const Number &B) {                       \
    return applied(Operator::Op, A, B);                                        \
  }
BINARY(operator+, Add)
BINARY(operator-, Subtract)
BINARY(operator*, Multiply)
BINARY(operator/, Divide)
BINARY(operator%, Remainder)
BINARY(operator&, And)
BINARY(operator|, Or)
BINARY(operator^, Xor)
BINARY(operator<<, ShiftLeft)
BINARY(operator>>, ShiftRight)
BINARY(isLess, Less)
BINARY(isEqual, Equal)
BINARY(lesser, Min)
BINARY(greater, Max)
#undef BINARY

inline Number operator~(const Number &A) { return Number(-1) - A; }
inline Number operator-(const Number &A) { return Number(0) - A; }
inline Number magnitude(const Number &A) { return applied(Operator::Abs, A); }
/// The test holds if it is negative.
inline Number choose(const Number &Test, const Number &Then,
                     const Number &Else) {
  return applied(Operator::Select, Test, Then, Else);
}
inline Number wrapped(const Number &A, unsigned Bits, bool Signed) {
  return Signed ? applied(Operator::WrapSigned, A, Bits)
                : applied(Operator::WrapUnsigned, A, Bits);
}
inline Wide leastOf(unsigned Bits, bool Signed) {
  return Signed ? -twoTo(Bits - 1) : 0;
}
inline Wide greatestOf(unsigned Bits, bool Signed) {
  return twoTo(Bits - Signed) - 1;
}
inline Number saturated(const Number &A, unsigned Bits, bool Signed) {
  return lesser(greater(A, leastOf(Bits, Signed)), greatestOf(Bits, Signed));
}
/// Whether it lies outside what so many bits can hold.
inline Number overflows(const Number &A, unsigned Bits, bool Signed) {
  return isLess(A, leastOf(Bits, Signed)) | isLess(greatestOf(Bits, Signed), A);
}
inline Number isBitSet(const Number &A, unsigned Bit) {
  return ~isEqual(wrapped(A >> Bit, 1, false), 0);
}
/// For a number that is not negative.
Number countOnes(const Number &A);

} // namespace simdtidy::exact

#endif
