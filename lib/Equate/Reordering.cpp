#include "Equate/Reordering.h"
#include "Exact/FloatNumbers.h"
#include "Exact/Valuation.h"
#include <cmath>

using namespace llvm;

namespace simdtidy::exact {
namespace {

/// Two has too short a period modulo 2^61 - 1, so this is the prime below.
constexpr uint64_t Prime = (uint64_t{1} << 61) - 31;

uint64_t reduced(Wide Value) { return ((Value % Prime) + Prime) % Prime; }
uint64_t times(uint64_t A, uint64_t B) { return WideBits{A} * B % Prime; }

uint64_t mixed(std::initializer_list<uint64_t> Parts) {
  // No small part may cancel this, or its residue would be zero.
  uint64_t Hash = 0x243f6a8885a308d3;
  for (const uint64_t Part : Parts) {
    Hash = (Hash ^ Part) * 0x9e3779b97f4a7c15;
    Hash = (Hash ^ (Hash >> 29)) * 0xbf58476d1ce4e5b9;
    Hash ^= Hash >> 32;
  }
  return Hash % Prime;
}

uint64_t ofConstant(const FloatNumber &Float) {
  const double Value = Float.toDouble();
  if (!std::isfinite(Value))
    return mixed({bit_cast<uint64_t>(Value)});
  int Exponent = 0;
  uint64_t Residue = reduced(std::ldexp(std::frexp(Value, &Exponent), 53));
  Exponent -= 53;
  uint64_t Base = Exponent < 0 ? (Prime + 1) / 2 : 2;
  for (unsigned Left = std::abs(Exponent); Left;
       Left /= 2, Base = times(Base, Base))
    if (Left % 2)
      Residue = times(Residue, Base);
  return Residue;
}

} // namespace

Residues::Residues(ExprTable &Table, ArrayRef<Number> Roots) {
  const std::vector<ExprId> Cone = Table.coneOf(idsOf(Roots));
  Known.resize(2 * Table.size());
  for (const ExprId Id : Cone)
    if (const Number Value(Table, Id); !Value.isConstant()) {
      Known[2 * Id] = ofStep(Value);
      const auto Part = [&](unsigned Index) {
        return ofInteger(Value.operand(Index));
      };
      // As an integer, whose sums are no float's sums.
      Known[(2 * Id) + 1] =
          Value.op() == Operator::Add        ? reduced(Wide{Part(0)} + Part(1))
          : Value.op() == Operator::Subtract ? reduced(Wide{Part(0)} - Part(1))
          : Value.op() == Operator::Multiply ? times(Part(0), Part(1))
                                             : mixed({Known[2 * Id]});
    }
}

uint64_t Residues::ofInteger(const Number &Value) const {
  return Value.isConstant() ? reduced(Value.value())
                            : Known[(2 * Value.id()) + 1];
}

uint64_t Residues::of(const Number &Root, unsigned Bits) const {
  return Root.isConstant() ? ofConstant({Root, Bits}) : Known[2 * Root.id()];
}

uint64_t Residues::ofFloatStep(const Number &Value) const {
  const FloatStep Step = Value.step();
  const auto Part = [&](unsigned Index) {
    return of(Value.operand(Index),
              Step.Is == FloatStep::Resize ? Step.Param : Step.Bits);
  };
  switch (Step.Is) {
  case FloatStep::Add:
    return reduced(Wide{Part(0)} + Part(1));
  case FloatStep::Multiply:
  case FloatStep::MultiplyAdd:
    return reduced(Wide{times(Part(0), Part(1))} + Part(2));
  case FloatStep::FromInteger:
    // Converting a sum is then the same as adding what was converted.
    return ofInteger(Value.operand(0));
  default:
    return mixed({Step.Is, Step.Bits, Step.Param, Part(0), Part(1)});
  }
}

uint64_t Residues::ofStep(const Number &Value) const {
  const Operator Op = Value.op();
  if (Op == Operator::Input)
    return mixed({Value.id()});
  if (Op == Operator::Float)
    return ofFloatStep(Value);
  const auto Part = [&](unsigned Index) {
    const Number Operand = Value.operand(Index);
    return Operand.isConstant() ? reduced(Operand.value())
                                : Known[2 * Operand.id()];
  };
  if (Op == Operator::Select)
    return reduced(Wide{times(Part(0), reduced(Wide{Part(1)} - Part(2)))} +
                   Part(2));
  if (Op == Operator::WrapUnsigned && Value.operand(1).value() % 16 == 0)
    if (const auto Plain =
            FloatNumber{Value, static_cast<unsigned>(Value.operand(1).value())}
                .withoutMinus();
        Plain && Plain->Bits.id() < Value.id())
      return reduced(-Wide{Known[2 * Plain->Bits.id()]});
  const bool Commutes = is_contained(
      {Operator::Add, Operator::Multiply, Operator::And, Operator::Or,
       Operator::Xor, Operator::Equal, Operator::Min, Operator::Max},
      Op);
  const bool Swaps = Commutes && Part(1) < Part(0);
  return mixed({static_cast<uint64_t>(Op), Part(Swaps), Part(!Swaps)});
}

} // namespace simdtidy::exact
