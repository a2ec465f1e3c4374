#include "Exact/Valuation.h"
#include "Exact/FloatNumbers.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

/// Steps in a condition that is searched for ranges.
constexpr size_t ShortCone = 200;

Bounds boundsWhere(const ExprTable &Table, ArrayRef<ExprId> Cone, ExprId Input,
                   Wide Least, Wide Greatest) {
  SmallDenseMap<ExprId, Bounds, 32> Known;
  for (const ExprId Id : Cone) {
    const Expression &E = Table[Id];
    const auto Of = [&](unsigned Index) {
      return Known.lookup(E.Operands[Index]);
    };
    Bounds Own = Id == Input ? Bounds::between(Least, Greatest) : E.Known;
    if (E.Op > Operator::Input && E.Op != Operator::Float) {
      const Bounds New = calculateBounds(E.Op, Of(0), Of(1), Of(2));
      if (New.Least >= Own.Least && New.Greatest <= Own.Greatest)
        Own = New;
    }
    Known[Id] = Own;
  }
  return Known[Cone.back()];
}

} // namespace

std::vector<ExprId> idsOf(ArrayRef<Number> Numbers) {
  std::vector<ExprId> Ids;
  for (const Number &Each : Numbers)
    Ids.push_back(Each.id());
  return Ids;
}

std::vector<ExprId> inputsOf(const Number &Value, size_t Limit) {
  if (Value.isConstant())
    return {};
  const ExprTable &Table = *Value.table();
  std::vector<ExprId> Cone = Table.coneOf({Value.id()}, Limit);
  erase_if(Cone, [&](ExprId Id) { return Table[Id].Op != Operator::Input; });
  return Cone;
}

Valuation::Valuation(const ExprTable &Table, ArrayRef<Number> Roots)
    : Table(Table), Cone(Table.coneOf(idsOf(Roots))),
      Values(Cone.empty() ? 1 : Cone.back() + 1) {}

void Valuation::run(function_ref<Wide(const Expression &)> ValueOfInput) {
  for (const ExprId Id : Cone) {
    const Expression &E = Table[Id];
    const Wide A = Values[E.Operands[0]], B = Values[E.Operands[1]],
               C = Values[E.Operands[2]];
    Values[Id] = E.Op == Operator::Constant ? E.Known.Least
                 : E.Op == Operator::Input  ? ValueOfInput(E)
                 : E.Op == Operator::Float  ? calculateFloat(E.Step, A, B, C)
                                            : calculate(E.Op, A, B, C);
  }
}

std::vector<ImpliedRange> rangesImpliedBy(const Number &Truth) {
  std::vector<ImpliedRange> Ranges;
  for (const ExprId Input : inputsOf(Truth, ShortCone)) {
    const ExprTable &Table = *Truth.table();
    const std::vector<ExprId> Cone = Table.coneOf({Truth.id()});
    Wide Least = Table[Input].Known.Least,
         Greatest = Table[Input].Known.Greatest;
    const auto IsFalseIn = [&](Wide From, Wide To) {
      return boundsWhere(Table, Cone, Input, From, To).Least >= 0;
    };
    // Cuts ever smaller pieces off both ends.
    for (Wide Piece = twoTo(63); Piece > 0; Piece /= 2) {
      if (Piece <= Greatest - Least && IsFalseIn(Least, Least + Piece - 1))
        Least += Piece;
      if (Piece <= Greatest - Least &&
          IsFalseIn(Greatest - Piece + 1, Greatest))
        Greatest -= Piece;
    }
    Ranges.push_back(
        {Input, Least, Greatest,
         boundsWhere(Table, Cone, Input, Least, Greatest).Greatest < 0});
  }
  return Ranges;
}

} // namespace simdtidy::exact
