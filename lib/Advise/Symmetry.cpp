#include "Advise/Symmetry.h"
#include "Advise/AdviseLimits.h"
#include "Advise/Worth.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace llvm;

namespace simdtidy {

/// By statement: the step that would give its value. Null for a mere copy.
static std::map<uint32_t, const Intrinsic *> lastStepsOf(const Advice &A,
                                                         const Flow &F) {
  std::map<uint32_t, const Intrinsic *> Last;
  for (auto [Root, Use] : zip(A.Roots, A.After.results())) {
    NodeId Id = Use.Id;
    while (roleOf(A.After, A.After[Id]) == Role::Cast)
      Id = A.After[Id].Operands.front();
    Last[F[Root].Source.Statement] = A.After[Id].Row;
  }
  return Last;
}

double priceOfUnlikeResults(const Advice &A, const Flow &F) {
  const std::map<uint32_t, const Intrinsic *> Last = lastStepsOf(A, F);
  std::map<uint32_t, std::set<const Intrinsic *>> OfRounds;
  SmallPtrSet<const Intrinsic *, 4> Old, New;
  for (const auto [Root, Use] : zip(A.Roots, A.After.results())) {
    if (const NodeConstraints &Own = F[Root].Source; Own.Round)
      OfRounds[Own.Round].insert(Last.at(Own.Statement));
    Old.insert(F.graph()[Root].Row);
    New.insert(A.After[Use.Id].Row);
  }
  double Price = 0;
  for (const auto &Kinds : make_second_range(OfRounds))
    Price += PriceOfASurprise * (Kinds.size() - 1);
  // A round that fed on an earlier one would now go round it.
  std::vector<std::set<uint32_t>> Behind(A.Before.size());
  std::map<NodeId, uint32_t> Rounds;
  for (const auto [Root, Use] : zip(A.Roots, A.Before.results()))
    Rounds[Use.Id] = F[Root].Source.Round;
  for (const auto [Id, N] : enumerate(A.Before.nodes())) {
    for (const NodeId Operand : N.Operands)
      Behind[Id].insert(Behind[Operand].begin(), Behind[Operand].end());
    if (Rounds[Id] && !Behind[Id].insert(Rounds[Id]).second)
      Price += PriceOfASurprise;
  }
  // The results of a network may come from a few intrinsics in turn, but not
  // from a mix of those and casts.
  if (A.Roots.size() >= LeastRunLength && Old.size() == 1 && New.size() > 1 &&
      domainCastsAdded(A))
    Price += PriceOfAnIdiomsStep * stepsOf(A.After).size();
  return Price;
}

void priceLoneChanges(MutableArrayRef<RankedAdvice> Places, const Flow &F) {
  using Member = uint32_t NodeConstraints::*;
  for (const auto &[Kind, Length] :
       {std::pair<Member, Member>(&NodeConstraints::Run,
                                  &NodeConstraints::RunLength),
        {&NodeConstraints::Round, &NodeConstraints::RoundCount}}) {
    std::map<uint32_t, std::set<uint32_t>> Changed;
    for (const RankedAdvice &Place : Places)
      for (const NodeId Id : Place.front().Removed)
        Changed[F[Id].Source.*Kind].insert(F[Id].Source.Statement);
    const auto StandsOut = [&](const Advice &A) {
      return any_of(A.Removed, [&](NodeId Id) {
        const NodeConstraints &Own = F[Id].Source;
        const auto IsInOtherMember = [&](NodeId Other) {
          return F[Other].Source.*Kind == Own.*Kind &&
                 F[Other].Source.Statement != Own.Statement;
        };
        // Statements that one fix merges only look alike.
        return Own.*Length >= LeastRunLength &&
               Changed[Own.*Kind].size() < Own.*Length &&
               none_of(A.Removed, IsInOtherMember);
      });
    };
    for (RankedAdvice &Place : Places)
      if (StandsOut(Place.front()))
        for (Advice &A : Place)
          A.Worth.Reading += PriceOfALoneChange;
  }
}

} // namespace simdtidy
