#include "Exact/FloatNumbers.h"
#include "Graph/Concrete.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/STLExtras.h"
#include <cmath>

using namespace llvm;

namespace simdtidy::exact {
namespace {

const fltSemantics &formatOf(unsigned Size) {
  return Size == 16   ? APFloat::IEEEhalf()
         : Size == 32 ? APFloat::IEEEsingle()
                      : APFloat::IEEEdouble();
}

unsigned fractionBits(unsigned Size) {
  return Size == 16 ? 10 : Size == 32 ? 23 : 52;
}
Wide signBit(unsigned Size) { return twoTo(Size - 1); }
Wide infinity(unsigned Size) {
  return signBit(Size) - twoTo(fractionBits(Size));
}
Wide quietNaN(unsigned Size) {
  return signBit(Size) - twoTo(fractionBits(Size) - 1);
}

FloatNumber step(FloatStep::Kind Is, const FloatNumber &A, const Number &B = {},
                 const Number &C = {}, unsigned Param = 0) {
  const FloatStep Step{Is, static_cast<uint8_t>(A.Size),
                       static_cast<uint8_t>(Param)};
  return {applyFloat(Step, {A.Bits, B, C}), A.Size};
}

/// Takes a minus off, and says whether there was one.
bool dropMinus(FloatNumber &A) {
  const std::optional<FloatNumber> Plain = A.withoutMinus();
  A = Plain.value_or(A);
  return Plain.has_value();
}

/// So that -a * b and -(a * b) are one expression.
FloatNumber withMinusOutside(FloatStep::Kind Is, FloatNumber A, FloatNumber B) {
  const bool Negates = dropMinus(A) != dropMinus(B);
  return Negates ? -step(Is, A, B.Bits) : step(Is, A, B.Bits);
}

/// A number that orders floats as they compare.
Number rankOf(const FloatNumber &A) {
  const Number Size = A.absolute().Bits;
  return choose(A.isNegative(), -Size, Size);
}

/// What to add to a magnitude before its low bits are dropped.
Number biasFor(Rounding Mode, const Number &Magnitude, const Number &Dropped,
               const Number &IsNegative) {
  const Number Unit = Number(1) << Dropped;
  switch (Mode) {
  case Rounding::Nearest:
    return (Unit - 1 + wrapped(Magnitude >> Dropped, 1, false)) >> 1;
  case Rounding::NearestAway:
    return Unit >> 1;
  case Rounding::Down:
    return choose(IsNegative, Unit - 1, 0);
  case Rounding::Up:
    return choose(IsNegative, 0, Unit - 1);
  default:
    return 0;
  }
}

Wide bitsOf(const APFloat &Value) {
  return Value.bitcastToAPInt().getZExtValue();
}

Wide byLaneOp(LaneOp Op, FloatStep Step, Wide A, Wide B, Wide C) {
  const WideNumbers In{{static_cast<WideBits>(A), static_cast<WideBits>(B),
                        static_cast<WideBits>(C)}};
  return computeLane(Op, In, {Step.Bits, Step.Bits, Step.Param});
}

/// Processors differ in these, so a run only has to be as coarse as they are.
double estimate(double Exact) {
  return bit_cast<double>(bit_cast<uint64_t>(Exact) >> 40 << 40);
}

} // namespace

FloatNumber FloatNumber::of(double Value, unsigned Size) {
  if (Size == 32)
    return {bit_cast<uint32_t>(static_cast<float>(Value)), Size};
  APFloat Converted(Value);
  bool IsInexact = false;
  Converted.convert(formatOf(Size), RoundingMode::NearestTiesToEven,
                    &IsInexact);
  return {bitsOf(Converted), Size};
}

double FloatNumber::toDouble() const {
  if (Size == 32)
    return bit_cast<float>(static_cast<uint32_t>(Bits.value()));
  return APFloat(formatOf(Size), APInt(Size, Bits.value())).convertToDouble();
}

Number FloatNumber::isNegative() const { return ~isLess(Bits, signBit(Size)); }

Number FloatNumber::isNaN() const {
  if (Bits.step().Is == FloatStep::FromInteger)
    return 0;
  if (Bits.step().Is == FloatStep::Round)
    return FloatNumber{Bits.operand(0), Size}.isNaN();
  return isLess(infinity(Size), absolute().Bits);
}

FloatNumber FloatNumber::absolute() const {
  return {wrapped(withoutMinus().value_or(*this).Bits, Size - 1, false), Size};
}

FloatNumber FloatNumber::operator-() const {
  return {wrapped(Bits + signBit(Size), Size, false), Size};
}

std::optional<FloatNumber> FloatNumber::withoutMinus() const {
  if (Bits.isConstant())
    return Bits.value() >= signBit(Size) ? std::optional(-*this) : std::nullopt;
  if (Bits.op() != Operator::WrapUnsigned || Bits.operand(1) != Size)
    return std::nullopt;
  const Number Sum = Bits.operand(0);
  if (Sum.op() != Operator::Add || !Sum.operand(1).isConstant() ||
      wrapped(Sum.operand(1), Size, false) != signBit(Size))
    return std::nullopt;
  return FloatNumber{wrapped(Sum.operand(0), Size, false), Size};
}

FloatNumber FloatNumber::withOneNaN() const {
  return {choose(isNaN(), quietNaN(Size), Bits), Size};
}

FloatNumber FloatNumber::resized(unsigned NewSize) const {
  if (NewSize == Size)
    return *this;
  // Widening loses nothing.
  if (const FloatStep Inner = Bits.step();
      Inner.Is == FloatStep::Resize && Inner.Param < Size)
    return FloatNumber{Bits.operand(0), Inner.Param}.resized(NewSize);
  return step(FloatStep::Resize, {Bits, NewSize}, 0, 0, Size);
}

FloatNumber FloatNumber::rounded(Rounding Mode) const {
  return step(FloatStep::Round, *this, 0, 0, static_cast<unsigned>(Mode));
}

FloatNumber FloatNumber::root() const { return step(FloatStep::Sqrt, *this); }

Number FloatNumber::toInteger(Rounding Mode) const {
  const unsigned Fraction = fractionBits(Size);
  if (Bits.step().Is == FloatStep::Round)
    return FloatNumber{Bits.operand(0), Size}.toInteger(
        static_cast<Rounding>(Bits.step().Param));
  if (Bits.step().Is == FloatStep::FromInteger &&
      Bits.operand(0).isWithin(-twoTo(Fraction), twoTo(Fraction)))
    return Bits.operand(0);
  const Number Exponent = absolute().Bits >> Fraction;
  const Number Digits = wrapped(Bits, Fraction, false) +
                        choose(isEqual(Exponent, 0), 0, twoTo(Fraction));
  const Wide Greatest = infinity(Size) >> Fraction;
  // The exponent at which the last digit counts one.
  const Number Up = Exponent - ((Greatest / 2) + Fraction);
  const Number Dropped = greater(lesser(-Up, Fraction + 2), 1);
  const Number Whole = choose(
      Up, (Digits + biasFor(Mode, Digits, Dropped, isNegative())) >> Dropped,
      Digits << choose(isEqual(Exponent, Greatest), 65 - Fraction,
                       lesser(greater(Up, 0), 65 - Fraction)));
  return choose(isNegative(), -Whole, Whole);
}

FloatNumber operator+(const FloatNumber &A, const FloatNumber &B) {
  return step(FloatStep::Add, A, B.Bits);
}

FloatNumber operator*(const FloatNumber &A, const FloatNumber &B) {
  const FloatNumber One = FloatNumber::of(1, A.Size);
  if (A.Bits == One.Bits || B.Bits == One.Bits)
    return A.Bits == One.Bits ? B : A;
  return withMinusOutside(FloatStep::Multiply, A, B);
}

FloatNumber operator/(const FloatNumber &A, const FloatNumber &B) {
  if (B.Bits.isConstant())
    if (APFloat Inverse(0.0);
        APFloat(formatOf(B.Size), APInt(B.Size, B.Bits.value()))
            .getExactInverse(&Inverse))
      return A * FloatNumber{bitsOf(Inverse), A.Size};
  return withMinusOutside(FloatStep::Divide, A, B);
}

FloatNumber fusedMultiplyAdd(const FloatNumber &A, const FloatNumber &B,
                             const FloatNumber &C) {
  FloatNumber Left = A, Right = B;
  const bool Negates = dropMinus(Left) != dropMinus(Right);
  if (Right.Bits.id() < Left.Bits.id())
    std::swap(Left, Right);
  return step(FloatStep::MultiplyAdd, Negates ? -Left : Left, Right.Bits,
              C.Bits);
}

FloatNumber toFloat(const Number &Integer, unsigned Size) {
  return step(FloatStep::FromInteger, {Integer, Size});
}

Number compareFloats(const FloatNumber &A, const FloatNumber &B,
                     unsigned Outcomes) {
  if (Outcomes & IfUnordered)
    return ~compareFloats(A, B, ~Outcomes & 7);
  const Number Left = rankOf(A), Right = rankOf(B);
  const bool Denies = popcount(Outcomes) > 1;
  const unsigned Only = Denies ? 7 - Outcomes : Outcomes;
  const Number Holds = Only == IfEqual     ? isEqual(Left, Right)
                       : Only == IfLess    ? isLess(Left, Right)
                       : Only == IfGreater ? isLess(Right, Left)
                                           : 0;
  return (Denies ? ~Holds : Holds) & ~(A.isNaN() | B.isNaN());
}

FloatNumber pickFloat(const FloatNumber &A, const FloatNumber &B, bool Greatest,
                      bool NaNSpreads) {
  const Number IsBelow =
      isLess(rankOf(A) + A.isNegative(), rankOf(B) + B.isNegative());
  const FloatNumber Ordered =
      Greatest ? choose(IsBelow, B, A) : choose(IsBelow, A, B);
  return choose(A.isNaN(), NaNSpreads ? A : B,
                choose(B.isNaN(), NaNSpreads ? B : A, Ordered));
}

ArrayRef<LibraryFunction> libraryFunctions() {
#define UNARY(Name)                                                            \
  {                                                                            \
    #Name, [](double A, double) { return std::Name(A); }                       \
  }
#define BINARY(Name)                                                           \
  {                                                                            \
    #Name, [](double A, double B) { return std::Name(A, B); }                  \
  }
  static constexpr LibraryFunction Rows[] = {
      UNARY(sin),
      UNARY(cos),
      UNARY(tan),
      UNARY(asin),
      UNARY(acos),
      UNARY(atan),
      UNARY(tanh),
      UNARY(exp),
      UNARY(exp2),
      UNARY(log),
      UNARY(log2),
      UNARY(log10),
      UNARY(erf),
      UNARY(cbrt),
      BINARY(pow),
      BINARY(atan2),
      BINARY(fmod),
      BINARY(hypot),
      {"x86.rcp", [](double A, double) { return estimate(1 / A); }},
      {"x86.rsqrt",
       [](double A, double) { return estimate(1 / std::sqrt(A)); }},
      {"x86.rcp14", [](double A, double) { return estimate(1 / A); }},
      {"x86.rsqrt14",
       [](double A, double) { return estimate(1 / std::sqrt(A)); }},
      {"arm.frecpe", [](double A, double) { return estimate(1 / A); }},
      {"arm.frsqrte",
       [](double A, double) { return estimate(1 / std::sqrt(A)); }}};
#undef UNARY
#undef BINARY
  return Rows;
}

FloatNumber callLibrary(StringRef Name, const FloatNumber &A,
                        const Number &Second) {
  const ArrayRef<LibraryFunction> Rows = libraryFunctions();
  return step(FloatStep::Library, A, Second, 0,
              std::ranges::find(Rows, Name, &LibraryFunction::Name) -
                  Rows.begin());
}

Number applyFloat(FloatStep Step, std::array<Number, 3> Operands) {
  auto &[A, B, C] = Operands;
  const auto *Varying = find_if_not(Operands, std::mem_fn(&Number::isConstant));
  if (Varying == Operands.end())
    return calculateFloat(Step, A.value(), B.value(), C.value());
  ExprTable &Table = *Varying->table();
  if (Step.Is <= FloatStep::MultiplyAdd && B.id() < A.id())
    std::swap(A, B);
  return Table.makeFloat(Step, Operands);
}

Wide calculateFloat(FloatStep Step, Wide A, Wide B, Wide C) {
  const unsigned Size = Step.Bits;
  const auto Real = [&](Wide Bits) {
    return FloatNumber{Bits, Size}.toDouble();
  };
  const auto Result = [&](double Value) {
    return FloatNumber::of(Value, Size).withOneNaN().Bits.value();
  };
  switch (Step.Is) {
  case FloatStep::FromInteger: {
    APFloat Value(formatOf(Size));
    Value.convertFromAPInt(APInt(64, A), A < 0,
                           RoundingMode::NearestTiesToEven);
    return bitsOf(Value);
  }
  case FloatStep::Resize:
    return Result(FloatNumber{A, Step.Param}.toDouble());
  case FloatStep::Library:
    return Result(libraryFunctions()[Step.Param].Value(Real(A), Real(B)));
  default:
    break;
  }
  // A double holds any sum or product of halves exactly.
  if (Size == 16) {
    const auto Widened = [&](Wide Bits) {
      return bit_cast<uint64_t>(Real(Bits));
    };
    const Wide Exact = calculateFloat({Step.Is, 64, Step.Param}, Widened(A),
                                      Widened(B), Widened(C));
    return Result(FloatNumber{Exact, 64}.toDouble());
  }
  if (Step.Is == FloatStep::Round &&
      static_cast<Rounding>(Step.Param) == Rounding::NearestAway)
    return Result(std::round(Real(A)));
  using enum LaneOp;
  static constexpr LaneOp Ops[] = {None, FAdd,  FMul,  FMulAdd,
                                   FDiv, FSqrt, FRound};
  return FloatNumber{byLaneOp(Ops[Step.Is], Step, A, B, C), Size}
      .withOneNaN()
      .Bits.value();
}

} // namespace simdtidy::exact
