#include "Advise/LoopCuts.h"
#include "Advise/AdviseLimits.h"
#include "Advise/Growing.h"
#include "Advise/Totals.h"
#include "Prove/Prove.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace simdtidy {

namespace {

bool runsOften(NodeId Id, const Flow &F) {
  return F.isOpen(Id) && F[Id].Demanded && F[Id].Source.Replaceable &&
         !F.constraints().IsWholeView &&
         (F[Id].Depth > 0 ||
          (F.graph()[Id].LoopDepth == 0 && F[Id].Source.Runs > 1));
}

Cut wholeCutAt(const NodeList &Roots, Proposers Asked, const Flow &F) {
  const bool Pairs = Asked == Proposers::Pairs;
  Cut C = grow(Roots,
               {.Shuffles = MaxOfAnExpression,
                .Operations = MaxOfAnExpression,
                .Levels = MaxOfAnExpression,
                .Loads = Pairs,
                .Takes = Pairs ? CutLimits::Anything : CutLimits::Sums},
               F);
  C.Asked = Asked;
  return C;
}

/// Whether other lanes could help: it packs or adds across lanes, widens a
/// product, or reads an invariant.
bool mayRepack(const Cut &C, const Flow &F) {
  const Graph &G = F.graph();
  return countOf(Role::Arithmetic, C, F) > 0 && C.Calls.size() > 1 &&
         any_of(C.Calls, [&](NodeId Id) {
           const Intrinsic &Row = *G[Id].Row;
           return is_contained({Family::Pack, Family::Horizontal},
                               Row.Meaning) ||
                  is_contained({LaneOp::MulHighS, LaneOp::MulHighU}, Row.Op) ||
                  (C.TotalLane && Row.Op == LaneOp::MulAddBytes) ||
                  (Row.Op == LaneOp::Mul && Row.Element > 2) ||
                  any_of(G[Id].Operands, [&](NodeId Each) {
                    return F[Each].Depth < F[Id].Depth && !G[Each].isKnown();
                  });
         });
}

/// Two calls that do the same.
bool areAlike(NodeId A, NodeId B, const Flow &F) {
  return A != B && F.graph()[A].Row == F.graph()[B].Row && F.isOpen(A) &&
         F.isOpen(B) && F.runTogether(A, B);
}

bool hasLikeSteps(const Cut &C, const Flow &F) {
  std::map<const Intrinsic *, unsigned> Counts;
  for (const NodeId Id : C.Calls)
    Counts[F.graph()[Id].Row] +=
        F[Id].Is == Role::Arithmetic && F.graph()[Id].Ty.Size == 16;
  unsigned Pairs = 0;
  for (const unsigned Count : make_second_range(Counts))
    Pairs += Count / 2;
  return Pairs >= LeastPairedSteps;
}

/// The stores from this one upwards, as many as fill the size.
NodeList storesFrom(NodeId Low, unsigned Size, const Flow &F) {
  NodeList Run;
  const size_t Count = Size / F.graph()[Low].Value.size();
  for (NodeId Id = Low; Id != NoNode && Run.size() < Count && F.isOpen(Id) &&
                        F[Id].Source.Replaceable && F.runTogether(Low, Id);
       Id = F.graph()[Id].Above)
    Run.push_back(Id);
  sort(Run);
  return Count > 1 && Run.size() == Count ? Run : NodeList();
}

} // namespace

void forEachTally(const Flow &F, CutVisitor Visit) {
  // Each fix puts its code just after the loop, and so before that of earlier
  // ones.
  for (const uint32_t Id :
       reverse(seq<uint32_t>(F.constraints().Tallies.size())))
    Visit(Cut{.Tally = Id});
}

void forEachTotal(const Flow &F, CutVisitor Visit) {
  for (const auto [Id, N] : enumerate(F.graph().nodes())) {
    if (F[Id].Source.KeptIn.empty() || !runsOften(Id, F) || !F[Id].Depth ||
        N.Row->Op != LaneOp::Add || N.Row->Meaning != Family::Lanewise)
      continue;
    Cut C = wholeCutAt({static_cast<NodeId>(Id)}, Proposers::Lanes, F);
    C.TotalLane = N.Row->Element;
    if (countOf(Role::Shuffle, C, F) + mayRepack(C, F) > 0 &&
        readsOnlyTotal(Id, C.TotalLane, F))
      Visit(C);
  }
}

void forEachPair(const Flow &F, CutVisitor Visit) {
  const Graph &G = F.graph();
  const auto Add = [&](std::vector<Cut> &Cuts, const NodeList &Roots,
                       Proposers Asked) {
    if (Roots.empty())
      return;
    Cut C = wholeCutAt(Roots, Asked, F);
    if (Asked == Proposers::Pairs ? hasLikeSteps(C, F) : mayRepack(C, F))
      Cuts.push_back(std::move(C));
  };
  for (const NodeId Id : seq(G.size())) {
    if (F[Id].Is != Role::Store || !F[Id].Depth || F.constraints().IsWholeView)
      continue;
    std::vector<Cut> Cuts;
    Add(Cuts, storesFrom(Id, 2 * G[Id].Value.size(), F), Proposers::Pairs);
    for (const unsigned Size : {16, 8})
      Add(Cuts, storesFrom(Id, Size, F), Proposers::Lanes);
    Visit(Cuts);
  }
  NodeId Unpaired = NoNode;
  for (NodeId Id = G.size(); Id-- > 0;) {
    if (!runsOften(Id, F) || !F[Id].Depth || !G[Id].Ty.isVector())
      continue;
    std::vector<Cut> Cuts;
    const ArrayRef<NodeId> Operands = G[Id].Operands;
    const bool JoinsBlocks = F[Id].Is == Role::Shuffle &&
                             G[Id].Row->Element == 16 && G[Id].Ty.Size == 32;
    const bool Folds = F[Id].Is == Role::Arithmetic && Operands.size() == 2 &&
                       has(G[Id].Row->Op, trait::Commutes) &&
                       (areAlike(Operands[0], Operands[1], F) ||
                        G[Operands[0]].Row == G[Id].Row);
    if (JoinsBlocks || Folds)
      Add(Cuts, {Id}, Proposers::Pairs);
    // The end of some work on a vector that is half empty.
    if (F[Id].Is == Role::Arithmetic && F[Id].Demanded <= allBytes(8) &&
        all_of(F[Id].Users,
               [&](NodeId User) { return F[User].Is != Role::Arithmetic; })) {
      if (Unpaired != NoNode && areAlike(Id, Unpaired, F) &&
          F[Id].Demanded == F[Unpaired].Demanded)
        Add(Cuts, {Id, std::exchange(Unpaired, NoNode)}, Proposers::Pairs);
      else
        Unpaired = Id;
    }
    Visit(Cuts);
  }
}

void forEachScalarLoad(const Flow &F, CutVisitor Visit) {
  const Graph &G = F.graph();
  // The vectors that are set from memory, by the lowest of the neighbouring
  // elements that they read.
  std::map<NodeId, NodeId> Below;
  for (const auto [Id, N] : enumerate(G.nodes()))
    if (N.Above != NoNode && F[Id].Is == Role::Load)
      Below[N.Above] = Id;
  MapVector<NodeId, NodeList> Sets;
  for (const NodeId Id : seq(G.size())) {
    if (!runsOften(Id, F) ||
        !is_contained({Family::Set, Family::SetReversed}, G[Id].Row->Meaning))
      continue;
    NodeId Lowest = G[Id].Operands.front();
    while (F[Lowest].Is == Role::Shuffle && G[Lowest].Ty.isScalar())
      Lowest = G[Lowest].Operands.front();
    if (F[Lowest].Is != Role::Load || !G[Lowest].Ty.isScalar())
      continue;
    while (Below.contains(Lowest))
      Lowest = Below[Lowest];
    Sets[Lowest].push_back(Id);
  }
  for (const NodeList &Roots : make_second_range(Sets)) {
    Cut C = grow(Roots, {.Shuffles = MaxNetworkCalls, .Loads = true}, F);
    C.Asked = Proposers::Loads;
    if (all_of(Roots, [&](NodeId Id) {
          return F.runTogether(Id, Roots.back()) &&
                 G[Id].Ty == G[Roots.back()].Ty;
        }))
      Visit(C);
  }
}

void forEachExpression(const Flow &F, CutVisitor Visit) {
  std::set<NodeId> Seen;
  for (NodeId Id = F.graph().size(); Id-- > 0;) {
    if (Seen.contains(Id) || !runsOften(Id, F) ||
        F.graph()[Id].Ty.Kind != TypeKind::IntVector ||
        !readsAsSum(F.graph()[Id], F[Id].Is))
      continue;
    const Cut C = wholeCutAt({Id}, Proposers::Lanes, F);
    Seen.insert(C.Calls.begin(), C.Calls.end());
    if (mayRepack(C, F))
      Visit(C);
  }
}

Cut withoutRepeatedEnd(const Cut &C, Graph &Candidate, const Flow &F) {
  if (C.Roots.size() != 1 || C.TotalLane ||
      Candidate[Candidate.results().front().Id].isStore())
    return C;
  const Graph &G = F.graph();
  const auto Agrees = [&](NodeId New, NodeId Old) {
    return Candidate[New].Ty == G[Old].Ty &&
           agreeOnSamples(masked(G[Old].Value, F[Old].Demanded),
                          Candidate[New].Value, G.terms());
  };
  // Each old node with the new one that stands for it, users first.
  std::map<NodeId, NodeId, std::greater<>> Pending = {
      {C.Roots.front(), Candidate.results().front().Id}};
  std::map<NodeId, NodeId> Roots;
  while (!Pending.empty()) {
    const auto [Old, New] = *Pending.begin();
    Pending.erase(Pending.begin());
    // A step that changes nothing is left to a fix of its own.
    if (const NodeId Before = G[Old].Operands.front();
        G[Old].Value == G[Before].Value && G[Old].Ty == G[Before].Ty &&
        has(C.Calls, Before) && F[Before].Source.Replaceable) {
      Pending[Before] = New;
      continue;
    }
    SmallVector<NodeId, 3> Operands = Candidate[New].Operands;
    const bool IsSameStep = G[Old].Row == Candidate[New].Row;
    if (IsSameStep && !equal(Operands, G[Old].Operands, Agrees) &&
        has(G[Old].Row->Op, trait::Commutes))
      std::swap(Operands[0], Operands[1]);
    const auto CanChange = [&](NodeId Each) {
      return !has(C.Calls, Each) || F[Each].Source.Replaceable;
    };
    if (!IsSameStep || !equal(Operands, G[Old].Operands, Agrees) ||
        !all_of(G[Old].Operands, CanChange)) {
      Roots[Old] = New;
      continue;
    }
    for (const auto [Own, Other] : zip(Operands, G[Old].Operands))
      if (has(C.Calls, Other))
        Pending[Other] = Own;
  }
  Cut Smaller = C;
  Smaller.Roots.clear();
  Candidate.clearResults();
  for (const auto [Old, New] : Roots) {
    Smaller.Roots.push_back(Old);
    Candidate.addResult({New, F[Old].Demanded, F[Old].MayFuse});
  }
  Candidate = pruned(Candidate);
  return Smaller;
}

void noteLoopChange(Advice &A, const Cut &C, const Flow &F) {
  A.TotalLane = C.TotalLane;
  for (const Node &N : A.After.nodes())
    if (N.Kind == NodeKind::Input &&
        F[N.Origin].Depth < F[A.Roots.back()].Depth)
      A.Invariant.insert(N.Origin);
  const std::vector<bool> IsSetUp = A.setUpSteps();
  const bool KeepsArithmetic =
      A.hasSetUp() && all_of(stepsOf(A.After), [&](const Node *Step) {
        return roleOf(A.After, *Step) != Role::Arithmetic ||
               IsSetUp[Step - A.After.nodes().data()] ||
               hasOperationOf(*Step, A.Before);
      });

  A.Change = C.TotalLane                   ? LoopChange::Total
             : C.Asked == Proposers::Loads ? LoopChange::Loads
             : C.Asked == Proposers::Pairs || joinsStores(A.Before)
                 ? LoopChange::Pair
             : KeepsArithmetic ? LoopChange::Invariant
                               : LoopChange::Narrow;
}

} // namespace simdtidy
