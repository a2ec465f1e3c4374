#include "Advise/Growing.h"

using namespace llvm;

namespace simdtidy {

bool readsAsSum(const Node &N, Role Is) {
  const LaneOp Op = N.Row->Op;
  return movesBytes(Is) ||
         (Is == Role::Arithmetic && Op != LaneOp::None && !isFloat(Op) &&
          N.Row->Mask == Masking::None && !isBitwise(Op) &&
          !has(Op, trait::Compares | trait::Compound | trait::ShiftsBy));
}

bool isOnlyForIdioms(const Graph &G, const Node &N) {
  using enum Family;
  return has(N.Row->Op, trait::Compound) ||
         is_contained({FusedAddSub, TestZero, Comparison}, N.Row->Meaning) ||
         hasVariableControl(G, N);
}

bool rounds(const Node &N) {
  return (isFloat(N.Row->Op) && N.Row->Op != LaneOp::FCompare) ||
         is_contained({Family::AddSub, Family::FusedAddSub}, N.Row->Meaning);
}

bool folds(const Node &N) {
  using enum LaneOp;
  return is_contained({Add, MinS, MinU, MaxS, MaxU}, N.Row->Op);
}

Cut grow(const NodeList &Roots, CutLimits Left, const Flow &F) {
  struct Distance {
    unsigned Levels = 0, Depth = 0, Roundings = 0;
  };
  std::map<NodeId, Distance> Taken;
  std::set<NodeId> Pending(Roots.begin(), Roots.end());
  while (!Pending.empty()) {
    const NodeId Id = Pending.extract(std::prev(Pending.end())).value();
    const Flow::Facts &Own = F[Id];
    const bool Shuffles = Own.Is == Role::Shuffle,
               Calculates = Own.Is == Role::Arithmetic;
    const bool Rounds = Calculates && rounds(F.graph()[Id]);
    Distance Far{Calculates, Shuffles, Rounds};
    bool Exclusive = !Own.IsResult && !Own.IsRead;
    for (const NodeId User : Own.Users) {
      const auto Found = Taken.find(User);
      Exclusive &= Found != Taken.end();
      if (!Exclusive)
        break;
      Far.Levels = std::max(Far.Levels, Found->second.Levels + Calculates);
      Far.Depth = std::max(Far.Depth, Found->second.Depth + Shuffles);
      Far.Roundings = std::max(Far.Roundings, Found->second.Roundings + Rounds);
    }
    const bool Suits =
        !Calculates || Left.Takes == CutLimits::Anything ||
        (Left.Takes == CutLimits::Sums ? readsAsSum(F.graph()[Id], Own.Is)
         : Left.Takes == CutLimits::ForIdioms
             ? Far.Roundings <= 1
             : !isOnlyForIdioms(F.graph(), F.graph()[Id]));
    const bool Fits =
        Suits && Far.Levels <= Left.Levels && Far.Depth <= Left.Depth &&
        Left.Operations >= Calculates && Left.Shuffles >= Shuffles &&
        (Own.Is != Role::Load || Left.Loads) &&
        (!Calculates || !Left.OnlyFolds || folds(F.graph()[Id]));
    if (!has(Roots, Id) &&
        !(Fits && Exclusive && F.isOpen(Id) && F.runTogether(Id, Roots.back())))
      continue;
    Left.Shuffles -= Shuffles && Left.Shuffles > 0;
    Left.Operations -= Calculates && Left.Operations > 0;
    Taken[Id] = Far;
    Pending.insert(F.graph()[Id].Operands.begin(),
                   F.graph()[Id].Operands.end());
  }
  const auto Calls = make_first_range(Taken);
  return {Roots, NodeList(Calls.begin(), Calls.end())};
}

unsigned countOf(Role Wanted, const Cut &C, const Flow &F) {
  return count_if(C.Calls, [&](NodeId Id) { return F[Id].Is == Wanted; });
}

} // namespace simdtidy
