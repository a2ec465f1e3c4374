#include "Exact/Rewriting.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

using enum Operator;
using Rewritten = std::optional<Number>;

/// N if the value is two to the N.
std::optional<unsigned> exponentOf(Wide Value) {
  if (Value <= 0 || (Value & (Value - 1)))
    return std::nullopt;
  return Bounds::between(0, Value).width() - 2;
}

bool hasConstant(const Number &A, Operator Op, unsigned Index) {
  return A.op() == Op && A.operand(Index).isConstant();
}

struct TwoWays {
  Number Test, Then, Else;
  bool ofConstants() const { return Then.isConstant() && Else.isConstant(); }
};

std::optional<TwoWays> asChoice(const Number &A) {
  if (A.isConstant())
    return std::nullopt;
  if (A.op() == Select)
    return TwoWays{A.operand(0), A.operand(1), A.operand(2)};
  if (const Rewritten Denied = deniedBy(A))
    return TwoWays{*Denied, 0, -1};
  return A.isTruth() ? std::optional(TwoWays{A, -1, 0}) : std::nullopt;
}

/// Masks and C's truth values become choices, whatever is done to them.
Rewritten intoChoice(Operator Op, const Number &A, const Number &B) {
  const bool IsLogic = is_contained({And, Or, Xor}, Op);
  if (Op == Subtract && A == -1 && B.isTruth() && !deniedBy(B))
    return std::nullopt;
  const std::optional<TwoWays> Left = asChoice(A), Right = asChoice(B);
  if (Left && Right && Left->Test == Right->Test &&
      (IsLogic || Left->ofConstants() || Right->ofConstants()))
    return choose(Left->Test, applied(Op, Left->Then, Right->Then),
                  applied(Op, Left->Else, Right->Else));
  if (IsLogic && A.isTruth() && B.isTruth() && !B.isConstant())
    return std::nullopt;
  if (Left && Left->ofConstants() && (IsLogic || B.isConstant()))
    return choose(Left->Test, applied(Op, Left->Then, B),
                  applied(Op, Left->Else, B));
  if (Right && Right->ofConstants() && (IsLogic || A.isConstant()))
    return choose(Right->Test, applied(Op, A, Right->Then),
                  applied(Op, A, Right->Else));
  return std::nullopt;
}

/// A min or a max with a constant.
bool isClamp(const Number &A) {
  return hasConstant(A, Min, 1) || hasConstant(A, Max, 1);
}

/// Clamps move outwards and join there, with the max inside the min.
Rewritten ofClamped(Operator Op, const Number &A, const Number &B) {
  if (!isClamp(A) || !B.isConstant())
    return std::nullopt;
  if (Op == A.op())
    return applied(Op, A.operand(0), applied(Op, A.operand(1), B));
  if (Op == Add || Op == ShiftRight || Op == Max)
    return applied(A.op(), applied(Op, A.operand(0), B),
                   applied(Op, A.operand(1), B));
  return std::nullopt;
}

Rewritten ofSum(Operator Op, const Number &A, const Number &B) {
  if (B == 0)
    return A;
  if (Op == Add && B.isConstant() && hasConstant(A, Add, 1))
    return A.operand(0) + (A.operand(1) + B);
  if (Op == Add && B.isConstant() && hasConstant(A, Subtract, 0))
    return (A.operand(0) + B) - A.operand(1);
  if (Op == Add)
    return std::nullopt;
  if (A == B)
    return 0;
  if (B.isConstant())
    return A + -B;
  if (A.isConstant() && hasConstant(B, Add, 1))
    return (A - B.operand(1)) - B.operand(0);
  if (A.isConstant() && hasConstant(B, Subtract, 0))
    return B.operand(1) + (A - B.operand(0));
  return std::nullopt;
}

Rewritten ofProduct(const Number &A, const Number &B) {
  if (B == 1 || B == -1)
    return B == 1 ? A : -A;
  if (A == B && A.op() == Abs)
    return A.operand(0) * A.operand(0);
  if (B.isConstant() && hasConstant(A, Multiply, 1))
    return A.operand(0) * (A.operand(1) * B);
  return std::nullopt;
}

Rewritten ofDivision(Operator Op, const Number &A, const Number &B) {
  if (Op == Remainder && A.isWithin(0, B.least() - 1))
    return A;
  const std::optional<unsigned> Exponent = exponentOf(B.value());
  if (!Exponent || (A.least() < 0 && B != 1))
    return std::nullopt;
  return Op == Divide ? A >> *Exponent : A & (B - 1);
}

/// A mask of neighbouring bits is arithmetic.
Rewritten ofMasked(const Number &A, Wide Mask) {
  const Wide Lowest = Mask & -Mask;
  const unsigned From = *exponentOf(Lowest);
  if (Mask + Lowest == 0)
    return (A >> From) << From;
  if (const std::optional<unsigned> To = exponentOf(Mask + Lowest))
    return wrapped(A >> From, *To - From, false) << From;
  return std::nullopt;
}

Rewritten ofLogic(Operator Op, const Number &A, const Number &B) {
  const Bounds Left = A.bounds(), Right = B.bounds();
  const WideBits MaybeA = Left.Ones | Left.Unknown,
                 MaybeB = Right.Ones | Right.Unknown;
  if (A == B)
    return Op == Xor ? 0 : A;
  if (!(MaybeA & MaybeB))
    return Op == And ? 0 : A + B;
  if (Op != Xor && !(MaybeA & ~Right.Ones))
    return Op == And ? A : B;
  if (!B.isConstant())
    return std::nullopt;
  if (Op == And)
    return ofMasked(A, B.value());
  if (Op == Xor && !(MaybeA & ~Right.Ones))
    return B - A;
  // Flipping the top bit is adding it.
  if (const auto Bit = exponentOf(B.value());
      Op == Xor && Bit && A.isWithin(0, twoTo(*Bit + 1) - 1))
    return wrapped(A + B, *Bit + 1, false);
  return std::nullopt;
}

Rewritten ofShiftRight(const Number &A, const Number &B) {
  if (!B.isConstant())
    return std::nullopt;
  const Wide Divisor = twoTo(B.value());
  if (B == 0)
    return A;
  if (A.isWithin(-Divisor, Divisor - 1))
    return isLess(A, 0);
  if (hasConstant(A, ShiftRight, 1))
    return A.operand(0) >> lesser(A.operand(1) + B, 126);
  if (hasConstant(A, Multiply, 1) && A.operand(1).value() % Divisor == 0)
    return A.operand(0) * (A.operand(1) >> B);
  return std::nullopt;
}

Rewritten ofWrap(const Number &A, unsigned Bits, bool Signed) {
  const Wide Bias = leastOf(Bits, Signed);
  if (const Wide Turns = (A.least() - Bias) >> Bits;
      Turns == (A.greatest() - Bias) >> Bits)
    return A - (Turns << Bits);
  const auto IsWiderWrap = [&](const Number &Inner) {
    return (Inner.op() == WrapSigned || Inner.op() == WrapUnsigned) &&
           Inner.operand(1).value() >= Bits;
  };
  if (IsWiderWrap(A))
    return wrapped(A.operand(0), Bits, Signed);
  // So a sum that wraps at each step wraps once, at its end.
  if (A.op() == Add || A.op() == Subtract) {
    const auto Unwrapped = [&](const Number &Part) {
      return IsWiderWrap(Part) &&
                     Part.operand(0).isWithin(-twoTo(100), twoTo(100))
                 ? Part.operand(0)
                 : Part;
    };
    const Number Left = Unwrapped(A.operand(0)),
                 Right = Unwrapped(A.operand(1));
    if (Left != A.operand(0) || Right != A.operand(1))
      return wrapped(applied(A.op(), Left, Right), Bits, Signed);
  }
  return std::nullopt;
}

/// Then if X < Y, and otherwise Else.
Rewritten ofOrderedChoice(const Number &X, const Number &Y, const Number &Then,
                          const Number &Else) {
  const auto IsLimit = [&](const Number &Arm) {
    return Arm == Y || (Y.isConstant() && Arm == Y - 1);
  };
  // An arm may be clamped at its other end already.
  const auto IsOwn = [&](const Number &Arm, Operator Inner,
                         const Number &Limit) {
    return Arm == X || (hasConstant(Arm, Inner, 1) && Arm.operand(0) == X &&
                        Limit.isConstant() &&
                        applied(Inner, Arm.operand(1), Limit) == Limit);
  };
  if (IsLimit(Else) && IsOwn(Then, Max, Else))
    return lesser(Then, Else);
  if (IsLimit(Then) && IsOwn(Else, Min, Then))
    return greater(Else, Then);
  if (Else == X && IsLimit(0) && Then.op() == Subtract &&
      Then.operand(0) == 0 && Then.operand(1) == X)
    return magnitude(X);
  return std::nullopt;
}

/// p && x > y ? x : y is a step of a maximum, as a mask would make it.
Rewritten ofGuardedExtreme(const Number &Test, const Number &Then,
                           const Number &Else) {
  for (const unsigned Side : {0, 1}) {
    const Number Order = Test.operand(Side), Also = Test.operand(1 - Side);
    const Number Plain = deniedBy(Order).value_or(Order);
    if (Plain.op() != Less || Then.isConstant() ||
        (Plain.operand(0) != Then && Plain.operand(1) != Then))
      continue;
    if (const Number Step = choose(Order, Then, Else);
        (Step.op() == Max || Step.op() == Min) && Step != Then &&
        Step != Else && Step == applied(Step.op(), Then, Else))
      return applied(Step.op(), Else,
                     choose(Also, Then,
                            Step.op() == Max ? Else.least() : Else.greatest()));
  }
  return std::nullopt;
}

Rewritten ofChoice(const Number &Test, const Number &Then, const Number &Else) {
  if (Test.greatest() < 0 || Then == Else)
    return Then;
  if (Test.least() >= 0)
    return Else;
  if (!Test.isTruth())
    return choose(isLess(Test, 0), Then, Else);
  if (const Rewritten Denied = deniedBy(Test))
    return choose(*Denied, Else, Then);
  if (Then.isTruth() && Else.isTruth()) {
    if (Else.isConstant())
      return Else == 0 ? Test & Then : ~Test | Then;
    if (Then.isConstant())
      return Then == 0 ? ~Test & Else : Test | Else;
  }
  if (Then.op() == Select && Then.operand(0) == Test)
    return choose(Test, Then.operand(1), Else);
  if (Else.op() == Select && Else.operand(0) == Test)
    return choose(Test, Then, Else.operand(2));
  if (Test.op() == And && Test.operand(0).isTruth() &&
      Test.operand(1).isTruth())
    return ofGuardedExtreme(Test, Then, Else);
  if (Test.op() == Less)
    return ofOrderedChoice(Test.operand(0), Test.operand(1), Then, Else);
  return std::nullopt;
}

Rewritten byOperator(Operator Op, const Number &A, const Number &B) {
  switch (Op) {
  case Add:
  case Subtract:
    return ofSum(Op, A, B);
  case Multiply:
    return ofProduct(A, B);
  case Divide:
  case Remainder:
    return ofDivision(Op, A, B);
  case And:
  case Or:
  case Xor:
    return ofLogic(Op, A, B);
  case ShiftLeft:
    return B.isConstant() ? Rewritten(A * twoTo(B.value())) : std::nullopt;
  case ShiftRight:
    return ofShiftRight(A, B);
  case Less:
    if (A == B || (B == 0 && A.isTruth()))
      return A == B ? 0 : A;
    return A.isConstant() ? Rewritten(~isLess(B, A + 1)) : std::nullopt;
  case Equal:
    return A == B ? Rewritten(-1) : std::nullopt;
  case Min:
  case Max:
    if (A == B || A.greatest() <= B.least())
      return Op == Min ? A : B;
    return B.greatest() <= A.least() ? Rewritten(Op == Min ? B : A)
                                     : std::nullopt;
  case WrapUnsigned:
  case WrapSigned:
    return ofWrap(A, B.value(), Op == WrapSigned);
  case Abs:
    if (A.least() >= 0 || A.greatest() <= 0)
      return A.least() >= 0 ? A : -A;
    return std::nullopt;
  default:
    return std::nullopt;
  }
}

} // namespace

std::optional<Number> deniedBy(const Number &Truth) {
  if (Truth.op() == Subtract && Truth.operand(0) == -1 && Truth.isTruth() &&
      Truth.operand(1).isTruth())
    return Truth.operand(1);
  return std::nullopt;
}

std::optional<Number> rewritten(Operator Op, const Number &A, const Number &B,
                                const Number &C) {
  if (Op == Select)
    return ofChoice(A, B, C);
  if (Rewritten Simpler = byOperator(Op, A, B))
    return Simpler;
  if (Rewritten Simpler = ofClamped(Op, A, B))
    return Simpler;
  return intoChoice(Op, A, B);
}

} // namespace simdtidy::exact
