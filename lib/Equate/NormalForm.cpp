// From expressions to sums of atoms.
#include "Equate/NormalForm.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SaveAndRestore.h"
#include <cmath>
#include <queue>

using namespace llvm;

namespace simdtidy::exact {

using enum Operator;

bool isLinear(const Number &Value) {
  return Value.op() == Add || Value.op() == Subtract ||
         (Value.op() == Multiply && Value.operand(1).isConstant());
}

/// Hands factors down from the newest step, so that a long sum takes one pass.
AtomSum NormalForms::flattened(const Number &Value) {
  SmallVector<AtomSum::Addend, 2> Addends;
  std::priority_queue<std::pair<ExprId, Wide>> Pending;
  const auto Reach = [&](const Number &Part, Wide Factor) {
    if (Part.isConstant())
      Addends.push_back({0, times(Part.value(), Factor)});
    else
      Pending.emplace(Part.id(), Factor);
  };
  for (Reach(Value, 1); !Pending.empty(); ++Work) {
    const ExprId Id = Pending.top().first;
    const Number Next(Table, Id);
    Wide Factor = 0;
    for (; !Pending.empty() && Pending.top().first == Id; Pending.pop())
      Factor += Pending.top().second;
    if (!isLinear(Next) || Forms.contains(Next.id())) {
      for (const AtomSum::Addend &Each : formOf(Next).Addends)
        Addends.push_back({Each.Atom, times(Each.Factor, Factor)});
    } else if (Next.op() == Multiply) {
      Reach(Next.operand(0), times(Factor, Next.operand(1).value()));
    } else {
      Reach(Next.operand(0), times(Factor, 1));
      Reach(Next.operand(1), times(Factor, Next.op() == Add ? 1 : -1));
    }
  }
  return collected(std::move(Addends));
}

std::optional<AtomSum> NormalForms::ofDivision(const Number &Value) {
  const Number A = Value.operand(0), B = Value.operand(1);
  if (!B.isConstant() || B.value() <= 0)
    return std::nullopt;
  const Operator Op = Value.op();
  const bool OfC = Op == Divide || Op == Remainder;
  const Wide Divisor = OfC ? B.value() : twoTo(B.value());
  const Wide Bias = Op == WrapSigned ? Divisor / 2 : 0;
  const AtomSum &Whole = formOf(A);
  AtomSum Dividend = plus(Whole, Bias);
  Range Known = {A.least() + Bias, A.greatest() + Bias};
  if (OfC && A.least() < 0) {
    Dividend = plus(Dividend, isNegative(Whole), Divisor - 1);
    Known.Greatest = std::max(Known.Greatest, Divisor - 1);
  }
  AtomSum Turns = quotient(Dividend, Divisor, Known);
  return Op == Divide || Op == ShiftRight ? Turns
                                          : plus(Whole, Turns, -Divisor);
}

std::optional<AtomSum> NormalForms::ofChoice(const Number &Value) {
  const Number Test = Value.operand(0);
  const AtomSum Else = formOf(Value.operand(2));
  const AtomSum Change = plus(formOf(Value.operand(1)), Else, -1);
  // Where the arms meet at the test's limit, the choice is a min or a max.
  if (Test.op() == Less && !Change.isConstant()) {
    const AtomSum Left = formOf(Test.operand(0));
    const AtomSum Gap = plus(Left, formOf(Test.operand(1)), -1);
    for (const int Offset : {0, 1})
      if (const AtomSum Below = plus(Gap, Offset); !Below.isConstant()) {
        const Wide Slope =
            Change.Addends.back().Factor / Below.Addends.back().Factor;
        if (plus(Change, Below, -Slope).Addends.empty())
          return plus(Else,
                      plus(Below, positivePart(Below, rangeOf(Below)), -1),
                      Slope);
      }
  }
  // Nested choices would double in length at each step.
  constexpr size_t MostAddends = 8;
  const AtomSum &Truth = formOf(Test);
  if (Change.Addends.size() * Truth.Addends.size() > MostAddends)
    return std::nullopt;
  return plus(Else, product(Truth, Change), -1);
}

/// a | b is a + b - (a & b), and a ^ b is that less (a & b) again.
AtomSum NormalForms::ofLogic(const Number &Value) {
  const Number A = Value.operand(0), B = Value.operand(1);
  const Bounds Known = BoundsArithmetic::bitAnd(A.bounds(), B.bounds());
  AtomSum Shared = atom({Atom::Shared,
                         (Wide{Table.idOf(A)} << 32) + Table.idOf(B),
                         {},
                         {Known.Least, Known.Greatest}});
  if (Value.op() == And)
    return Shared;
  const AtomSum Left = formOf(A);
  return plus(plus(Left, formOf(B)), Shared, Value.op() == Or ? -1 : -2);
}

/// The order of a reduction does not matter. Nothing for one step alone.
std::optional<AtomSum> NormalForms::ofChain(const Number &Value) {
  constexpr size_t MostLeaves = 1024;
  SmallVector<AtomSum::Addend, 2> All;
  for (const Number &Operand : {Value.operand(0), Value.operand(1)}) {
    if (Operand.op() == Value.op())
      formOf(Operand);
    if (Operand.op() == Value.op() &&
        Leaves[Operand.id()].Addends.size() < MostLeaves)
      append_range(All, Leaves[Operand.id()].Addends);
    else
      All.push_back({Table.idOf(Operand), 1});
  }
  const bool IsOneStep = All.size() == 2;
  AtomSum &Own = Leaves[Value.id()] = collected(std::move(All));
  erase_if(Own.Addends, [&](AtomSum::Addend Each) {
    return Each.Factor % 2 == 0 && Value.op() == Xor;
  });
  for (AtomSum::Addend &Each : Own.Addends)
    Each.Factor = 1;
  if (IsOneStep)
    return std::nullopt;
  if (Own.Addends.size() <= 1)
    return formOf({Table, Own.Addends.empty() ? 0 : Own.Addends[0].Atom});
  return atom({Atom::Chain,
               static_cast<Wide>(Value.op()),
               Own,
               {Value.least(), Value.greatest()}});
}

std::optional<AtomSum> NormalForms::ofStep(const Number &Value) {
  if (isLinear(Value))
    return flattened(Value);
  if (is_contained({Min, Max, And, Or, Xor}, Value.op()))
    if (std::optional<AtomSum> Chain = ofChain(Value))
      return Chain;
  const Number A = Value.operand(0), B = Value.operand(1);
  const auto Gap = [&] {
    const AtomSum Left = formOf(A);
    return plus(Left, formOf(B), -1);
  };
  const Range OfGap = {A.least() - B.greatest(), A.greatest() - B.least()};
  switch (Value.op()) {
  case Multiply:
    return product(formOf(A), formOf(B));
  case Divide:
  case Remainder:
  case ShiftRight:
  case WrapUnsigned:
  case WrapSigned:
    return ofDivision(Value);
  case And:
  case Or:
  case Xor:
    // Long chains of logic, as in a hash, gain nothing from sums.
    if (Value.isTruth() || formOf(A).Addends.size() > 4 ||
        formOf(B).Addends.size() > 4)
      return std::nullopt;
    return ofLogic(Value);
  case Less:
    return plus({}, isNegative(Gap()), -1);
  case Equal: {
    AtomSum Of = Gap();
    if (Of.isConstant())
      return -Wide{Of.constant() == 0};
    const Wide Sign = Of.Addends.back().Factor < 0 ? -1 : 1;
    return plus({}, atom({Atom::IsZero, 0, plus({}, Of, Sign), {0, 1}}), -1);
  }
  case Min:
  case Max: {
    const AtomSum Excess = positivePart(Gap(), OfGap);
    return Value.op() == Min ? plus(formOf(A), Excess, -1)
                             : plus(formOf(B), Excess);
  }
  case Abs:
    return plus(plus({}, positivePart(formOf(A), OfGap), 2), formOf(A), -1);
  case Select:
    return ofChoice(Value);
  default:
    return std::nullopt;
  }
}

/// The form of a constant lasts only until the next call.
const AtomSum &NormalForms::formOf(const Number &Value) {
  if (Value.isConstant())
    return OfConstant = Value.value();
  if (const auto Known = Forms.find(Value.id()); Known != Forms.end())
    return Known->second;
  const SaveAndRestore Own(Overflowed, false);
  std::optional<AtomSum> Form = ofStep(Value);
  if (std::exchange(Overflowed, false) || !Form)
    Form =
        atom({Atom::Opaque, Value.id(), {}, {Value.least(), Value.greatest()}});
  return Forms[Value.id()] = std::move(*Form);
}

Number NormalForms::settle(const Number &Value) {
  if (Value.isConstant())
    return Value;
  if (const ExprId Known = Settled.lookup(Value.id()))
    return {Table, Known};
  const AtomSum &Form = formOf(Value);
  if (Form.isConstant())
    return Form.constant();
  const Range Known = narrowed({Value.least(), Value.greatest()}, Form);
  const Number Oldest(
      Table,
      OldestByHash.try_emplace(Form.hash(/*WithConstant=*/false), Value.id())
          .first->second);
  Number Same = Value;
  if (const AtomSum Gap =
          Oldest == Value ? AtomSum() : plus(Form, formOf(Oldest), -1);
      Gap.isConstant()) {
    Same = Oldest + Gap.constant();
    if (!Oldest.isConstant())
      Table.tighten(Oldest.id(), Known.Least - Gap.constant(),
                    Known.Greatest - Gap.constant());
  }
  if (Same.isConstant())
    return Same;
  Table.tighten(Same.id(), Known.Least, Known.Greatest);
  Forms.try_emplace(Same.id(), Form);
  Settled[Value.id()] = Same.id();
  return {Table, Same.id()};
}

void NormalForms::tightenThroughQuotients(const Number &Value) {
  constexpr uint64_t MostWork = 50'000;
  if (Value.isConstant() || !Deepened.insert(Value.id()).second)
    return;
  std::priority_queue<uint32_t> Pending;
  const AtomSum &Form = formOf(Value);
  Weights.resize(Atoms.size());
  // Of all that is added up.
  double Size = 0;
  const auto Add = [&](const AtomSum &Of, double Weight) {
    Work += Of.Addends.size();
    for (const auto &[Id, Factor] : Of.Addends) {
      if (Weights[Id] == 0)
        Pending.push(Id);
      Weights[Id] += Weight * static_cast<double>(Factor);
      Size += std::fabs(Weight * static_cast<double>(Factor)) *
              static_cast<double>(
                  std::max(-Atoms[Id].Within.Least, Atoms[Id].Within.Greatest));
    }
  };
  double Least = 0, Greatest = 0;
  const auto AddRange = [&](double Weight, double From, double To) {
    Least += std::min(Weight * From, Weight * To);
    Greatest += std::max(Weight * From, Weight * To);
  };
  const uint64_t End = Work + MostWork;
  // An atom is made of older ones, so the newest has all its weight.
  for (Add(Form, 1); !Pending.empty();) {
    const Atom &Next = Atoms[Pending.top()];
    const double Weight = std::exchange(Weights[Pending.top()], 0);
    Pending.pop();
    if (Next.Is == Atom::Quotient && Work < End && Weight != 0) {
      Add(Next.Of, Weight / static_cast<double>(Next.Param));
      AddRange(Weight, (1 / static_cast<double>(Next.Param)) - 1, 0);
    } else {
      AddRange(Weight, static_cast<double>(Next.Within.Least),
               static_cast<double>(Next.Within.Greatest));
    }
  }
  // This is far more than doubles can have lost.
  const double Slack = std::ldexp(Size, -32);
  if (Size < 0x1p100)
    Table.tighten(Value.id(), static_cast<Wide>(std::ceil(Least - Slack)),
                  static_cast<Wide>(std::floor(Greatest + Slack)));
}

bool NormalForms::areCongruent(const Number &A, const Number &B,
                               unsigned Bits) {
  const AtomSum Left = formOf(A);
  Overflowed = false;
  const AtomSum Gap = plus(Left, formOf(B), -1);
  return !Overflowed && all_of(Gap.Addends, [&](const AtomSum::Addend &Each) {
    return Each.Factor % twoTo(Bits) == 0;
  });
}

} // namespace simdtidy::exact
