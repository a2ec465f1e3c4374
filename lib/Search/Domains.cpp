// A sequence that needs one shufps on integers reads best if it casts once on
// the way in and once on the way out, rather than between its steps.
#include "Search/Workshop.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// An estimate this much higher is still the same price.
constexpr double Allowance = 0.15;

class FloatSpelling {
public:
  explicit FloatSpelling(Workshop &Shop) : Shop(Shop) {}

  /// The same bytes, in a vector of any type.
  NodeId of(NodeId Id) {
    if (!Shop[Id].isCall())
      return Id;
    if (const auto Found = Done.find(Id); Found != Done.end())
      return Found->second;
    const NodeId New = respell(Id);
    return Done[Id] = New;
  }

  bool meetsFloats() const { return MeetsFloats; }

private:
  NodeId respell(NodeId Id) {
    const Node Old = Shop[Id];
    if (Old.Row->Meaning == Family::Cast)
      return of(Old.Operands[0]);
    SmallVector<NodeId, 3> Operands;
    Stock From;
    for (const NodeId Operand : Old.Operands) {
      Operands.push_back(of(Operand));
      if (Operands.back() == NoNode)
        return NoNode;
      if (!Shop[Operand].isKnown())
        From.add(Operands.back(), Shop.valueOf(Operand));
    }
    MeetsFloats |= Old.Ty.Kind == TypeKind::FloatVector;
    if (Old.Ty.isVector() && Old.Ty.Kind != TypeKind::FloatVector) {
      const NodeId New =
          Shop.shuffle({{TypeKind::FloatVector, Old.Ty.Size}, Old.Value}, From,
                       Shop.tools().estimate(*Old.Row) + Allowance);
      if (New != NoNode && Shop[New].isCall() &&
          Shop[New].Row->Meaning != Family::Cast)
        return New;
    }
    return Shop.call(Old.Row, Operands);
  }

  Workshop &Shop;
  DenseMap<NodeId, NodeId> Done;
  bool MeetsFloats = false;
};

} // namespace

void unifyDomains(Workshop &Shop) {
  FloatSpelling Floats(Shop);
  SmallVector<NodeId, 8> Results;
  for (const auto [Id, Goal] : zip(Shop.best(), Shop.goals()))
    Results.push_back(Shop.convert(Floats.of(Id), Goal.Ty));
  if (Floats.meetsFloats())
    Shop.propose(Results);
}

} // namespace simdtidy
