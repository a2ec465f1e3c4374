#include "Search/Search.h"
#include "Search/Rules.h"

using namespace llvm;

namespace simdtidy {
namespace {

struct Rule {
  StringLiteral Name;
  bool (*AppliesTo)(const RegionShape &);
  /// Zero for one that only asks a fixed number of inner questions.
  unsigned Budget;
  void (*Run)(CandidateBuilder &);
};

bool isSeveralStores(const RegionShape &S) {
  return S.MovesLanes && S.Stores && S.SeveralResults;
}
bool isShuffledMemory(const RegionShape &S) {
  return S.MovesLanes && (S.Loads || S.Stores) && !isSeveralStores(S);
}
bool isShuffledLoads(const RegionShape &S) {
  return S.MovesLanes && S.Loads && !S.Stores;
}
bool isInRegisters(const RegionShape &S) {
  return !S.Loads && !S.Stores && !S.CarriedByLoop;
}
bool isShuffledArithmetic(const RegionShape &S) {
  return isInRegisters(S) && S.MovesLanes && S.Calculates;
}
bool isShuffles(const RegionShape &S) {
  return isInRegisters(S) && (S.MovesLanes || !S.HasCalls) && !S.Calculates;
}
bool isChain(const RegionShape &S) {
  return isShuffles(S) && !S.SeveralResults;
}
bool isNetwork(const RegionShape &S) {
  return isShuffles(S) && S.SeveralResults;
}
bool isLoopCarried(const RegionShape &S) { return S.CarriedByLoop; }

/// Of proposals with equal estimates, the earlier rule's comes first.
constexpr Rule Rules[] = {
    {"loops", isLoopCarried, 0, cancelAroundLoop},
    {"stores", isSeveralStores, AcrossOpsBudget, joinStores},
    {"memory", isShuffledMemory, 0, searchMemory},
    {"loads", isShuffledLoads, 0, joinLoads},
    {"shared reductions", isShuffledArithmetic, 0, shareReductions},
    {"reductions", isShuffledArithmetic, 0, searchReductions},
    {"across operations", isShuffledArithmetic, AcrossOpsBudget,
     searchAcrossOps},
    {"deferred permutes", isShuffledArithmetic, 0, deferPermutes},
    {"networks", isNetwork, NetworkBudget, searchNetwork},
    {"byte maps", isChain, ByteMapBudget, searchByteMap},
    {"advanced permutes", isNetwork, 0, advancePermutes},

};

} // namespace

void RegionShape::add(const Node &N, Role Is) {
  if (Is == Role::Leaf)
    return;
  HasCalls = true;
  // A test for a sign gives sign bytes, but is no shuffle to its author.
  MovesLanes |= (Is == Role::Shuffle && N.Row->Op != LaneOp::GreaterS) ||
                N.Row->Meaning == Family::Horizontal ||
                N.Row->Meaning == Family::Pack ||
                // movhps takes a shuffle's port, or saves one.
                (Is == Role::Load && N.Row->Meaning == Family::LoadHalf) ||
                (N.Row->Meaning == Family::Store && N.Row->Param);
  Calculates |= Is == Role::Arithmetic;
  Loads |= Is == Role::Load;
  Stores |= Is == Role::Store;
}

bool isSearched(const RegionShape &Shape) {
  return any_of(Rules, [&](const Rule &Each) { return Each.AppliesTo(Shape); });
}

void search(const Region &R, const Target &T, Candidates &Found) {
  CandidateBuilder Builder(R, T);
  RegionShape Shape{R.Code.results().size() > 1, R.CarriedByLoop};
  for (const auto [Id, N] : enumerate(R.Code.nodes()))
    Shape.add(N, Builder.role(Id));
  SmallVector<StringRef, 3> Ran;
  for (const Rule &Each : Rules)
    if (Each.AppliesTo(Shape)) {
      Builder.setBudget(Each.Budget * effortFactor(T));
      Each.Run(Builder);
      Ran.push_back(Each.Name);
    }
  Found = Builder.takeProposals();
  Found.Rules = std::move(Ran);
}

} // namespace simdtidy
