#include "Exact/Number.h"
#include "Exact/Rewriting.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

using enum Operator;

size_t hashOf(const Expression &E) {
  uint64_t Hash = static_cast<uint64_t>(E.Op) + (E.Step.Is << 8);
  if (E.Op == Constant)
    Hash = E.Known.Least + (E.Known.Least >> 64);
  for (const ExprId Operand : E.Operands)
    Hash = (Hash + Operand) * 0x9e3779b97f4a7c15;
  return Hash >> 32;
}

bool areAlike(const Expression &A, const Expression &B) {
  return A.Op == B.Op && A.Operands == B.Operands && A.Step == B.Step &&
         (A.Op != Constant || A.Known.Least == B.Known.Least);
}

Bounds within(const Bounds &Known, Wide Least, Wide Greatest) {
  // No value is left only where the code cannot be reached.
  if (Least > Known.Greatest || Greatest < Known.Least)
    return Known;
  const Bounds Tight = Bounds::between(std::max(Known.Least, Least),
                                       std::min(Known.Greatest, Greatest),
                                       Known.Ones, Known.Unknown);
  return Tight.Least <= Tight.Greatest ? Tight : Known;
}

/// The value's bounds where another has the given ones.
Bounds boundsGiven(const Number &Value, const Number &Tested,
                   const Bounds &Given, unsigned Depth = 3) {
  if (Value == Tested)
    return Given;
  if (Depth == 0 || Value.id() < Tested.id() || Value.op() == Float ||
      Value.op() == Input)
    return Value.bounds();
  const auto Of = [&](unsigned Index) {
    return boundsGiven(Value.operand(Index), Tested, Given, Depth - 1);
  };
  const Bounds Own = calculateBounds(Value.op(), Of(0), Of(1), Of(2));
  return within(Value.bounds(), Own.Least, Own.Greatest);
}

Bounds boundsOf(Operator Op, const Number &A, const Number &B,
                const Number &C) {
  // This is what gives x > 255 ? 255 : x its limit.
  if (Op == Select && A.op() == Less && A.operand(1).isConstant()) {
    const Number Tested = A.operand(0);
    const Wide Limit = A.operand(1).value();
    const Bounds Whole = Tested.bounds();
    return calculateBounds(
        Op, A.bounds(),
        boundsGiven(B, Tested, within(Whole, Whole.Least, Limit - 1)),
        boundsGiven(C, Tested, within(Whole, Limit, Whole.Greatest)));
  }
  const Bounds Known = calculateBounds(Op, A.bounds(), B.bounds(), C.bounds());
  return Op == Multiply && A == B ? within(Known, 0, Known.Greatest) : Known;
}

} // namespace

Bounds calculateBounds(Operator Op, const Bounds &A, const Bounds &B,
                       const Bounds &C) {
  using Known = BoundsArithmetic;
  switch (Op) {
  case Add:
    return Known::add(A, B);
  case Subtract:
    return Known::subtract(A, B);
  case Multiply:
    return Known::multiply(A, B);
  case Divide:
    return Known::divide(A, B);
  case Remainder:
    return Known::remainder(A, B);
  case And:
    return A.Least >= 0 ? within(Known::bitAnd(A, B), 0, A.Greatest)
                        : Known::bitAnd(A, B);
  case Or:
    return Known::bitOr(A, B);
  case Xor:
    return Known::bitXor(A, B);
  case ShiftLeft:
    return Known::shiftLeft(A, B);
  case ShiftRight:
    return Known::shiftRight(A, B);
  case Less:
    return Known::less(A, B);
  case Equal:
    return Known::equal(A, B);
  case Min:
    return Known::min(A, B);
  case Max:
    return Known::max(A, B);
  case WrapUnsigned:
  case WrapSigned:
    return A.wrapped(B.Least, Op == WrapSigned);
  case Select:
    return Known::ifNegative(A, B, C);
  case Abs:
    return Known::abs(A);
  default:
    return A;
  }
}

ExprTable::ExprTable() : All(1), Slots(256) {}

ExprId ExprTable::intern(Expression New) {
  const auto SlotFor = [&](const Expression &Wanted) -> ExprId & {
    size_t At = hashOf(Wanted);
    while (Slots[At &= Slots.size() - 1] && !areAlike(All[Slots[At]], Wanted))
      ++At;
    return Slots[At];
  };
  if (2 * All.size() > Slots.size()) {
    Slots.assign(4 * Slots.size(), 0);
    for (ExprId Id = 1; Id < All.size(); ++Id)
      if (All[Id].Op != Input)
        SlotFor(All[Id]) = Id;
  }
  ExprId &Slot = SlotFor(New);
  if (!Slot) {
    Slot = All.size();

    for (const ExprId Operand : New.Operands)
      New.DependsOn |= All[Operand].DependsOn;
    All.push_back(New);
  }
  return Slot;
}

ExprId ExprTable::idOf(const Number &Value) {
  if (Value.isConstant() && Value.value() != 0)
    return intern({.Known = Value.bounds()});
  return Value.id();
}

Number ExprTable::input(Wide Least, Wide Greatest, Dependence Kind,
                        uint64_t Label) {
  All.push_back({.Op = Input,
                 .DependsOn = Kind,

                 .Label = Label,
                 .Known = Bounds::between(Least, Greatest)});
  return {*this, static_cast<ExprId>(All.size() - 1)};
}

Number ExprTable::make(Operator Op, Number A, Number B, const Number &C) {
  if (is_contained({Add, Multiply, And, Or, Xor, Equal, Min, Max}, Op) &&
      !B.isConstant() && (A.isConstant() || B.id() < A.id()))
    std::swap(A, B);
  if (const std::optional<Number> Simpler = rewritten(Op, A, B, C))
    return *Simpler;
  const Bounds Known = boundsOf(Op, A, B, C);
  if (Known.isConstant())
    return Known.Least;
  return {*this, intern({.Op = Op,
                         .Operands = {idOf(A), idOf(B), idOf(C)},
                         .Known = Known})};
}

Number ExprTable::makeFloat(FloatStep Step,
                            const std::array<Number, 3> &Operands) {
  return {*this, intern({.Op = Float,
                         .Step = Step,
                         .Operands = {idOf(Operands[0]), idOf(Operands[1]),
                                      idOf(Operands[2])},
                         .Known = Bounds::ofSize(Step.Bits, false)})};
}

void ExprTable::tighten(ExprId Id, Wide Least, Wide Greatest) {
  All[Id].Known = within(All[Id].Known, Least, Greatest);
}

std::vector<ExprId> ExprTable::coneOf(const std::vector<ExprId> &Roots,
                                      size_t Limit) const {
  Visits.resize(All.size());
  Visits[0] = ++Visit;
  std::vector<ExprId> Cone;
  const auto Reach = [&](ExprId Id) {
    if (std::exchange(Visits[Id], Visit) != Visit)
      Cone.push_back(Id);
  };
  for_each(Roots, Reach);
  for (size_t Next = 0; Next < Cone.size(); ++Next) {
    if (Cone.size() > Limit)
      return {};
    for_each(All[Cone[Next]].Operands, Reach);
  }
  std::ranges::sort(Cone);
  return Cone;
}

Number countOnes(const Number &A) {
  Number Count;
  for (unsigned Bit = 0; A.greatest() >> Bit; ++Bit)
    Count = Count + wrapped(A >> Bit, 1, false);
  return Count;
}

} // namespace simdtidy::exact
