#include "Search/Search.h"
#include "Search/Workshop.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// Returns whether the search was exhaustive.
bool searchShuffles(Workshop &Shop) {
  const TypedBytes &Goal = Shop.goals().front();
  const ShuffleAnswer Answer =
      findShuffles(Goal, Shop.inputs().Values, Shop.bound(), Breadth::Full,
                   Shop.terms(), Shop.tools());
  for (const PlanRef &Found : Answer.Plans)
    Shop.propose(Shop.build(*Found, Goal.Ty, Shop.inputs().Nodes));
  return Answer.Exhaustive;
}

} // namespace

Candidates search(const Region &R, const Target &T) {
  if (joinsStores(R.Code))
    return {joinStores(R, T)};
  Workshop Shop(R, T);
  const auto Has = [&](Role Wanted) {
    return any_of(seq(R.Code.size()),
                  [&](NodeId Id) { return Shop.role(Id) == Wanted; });
  };
  Candidates Found;
  if (Has(Role::Load) || Has(Role::Store)) {
    searchMemory(Shop);
  } else if (Has(Role::Arithmetic)) {
    searchReductions(Shop);
    searchAcrossOps(Shop);
    deferPermutes(Shop);
  } else if (Shop.goals().size() > 1) {
    searchNetwork(Shop);
    unifyDomains(Shop);
  } else {
    Found.Exhaustive = searchShuffles(Shop);
    unifyDomains(Shop);
  }
  Found.Graphs = Shop.takeProposals();
  return Found;
}

} // namespace simdtidy
