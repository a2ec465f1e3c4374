// The order of precedence among the checks; docs/architecture.md lists it.
#include "Advise/Verdict.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {
namespace {

SmallVector<const Node *, 8> callsOf(const Graph &G, Role Wanted) {
  SmallVector<const Node *, 8> Calls;
  for (const Node &N : G.nodes())
    if (roleOf(G, N) == Wanted)
      Calls.push_back(&N);
  return Calls;
}

bool isHorizontal(const Node *N) {
  return N->Row->Meaning == Family::Horizontal ||
         N->Row->Meaning == Family::AddSub || N->Row->Op == LaneOp::MinPosition;
}

/// Several levels of arithmetic of which a single lane is read.
bool isReduction(const Graph &G) {
  const Result &Use = G.results().front();
  return callsOf(G, Role::Arithmetic).size() > 1 && popcount(Use.Demanded) <= 8;
}

bool touchesSingleLanes(const Graph &G) {
  return any_of(G.nodes(), [&](const Node &N) {
    const Role Is = roleOf(G, N);
    return (N.Ty.isScalar() && !N.isKnown()) || Is == Role::Load ||
           Is == Role::Store || (N.isCall() && N.Row->StandsFor);
  });
}

bool insertsOneLane(const Graph &G, const Node &N) {
  if (N.Row->Meaning == Family::Blend)
    return N.Row->Element >= 4 && N.Ty.Size == 16 &&
           N.Ty.Kind != TypeKind::IntVector &&
           popcount(toInteger(G[N.Operands[2]].Value)) == 1;
  return N.Row->Meaning == Family::MoveScalar ||
         N.Row->Meaning == Family::InsertFloat;
}

unsigned widestOf(ArrayRef<const Node *> Calls) {
  unsigned Widest = 0;
  for (const Node *N : Calls)
    Widest = std::max(Widest, N->Row->width());
  return Widest;
}

/// Whether the same row is called with the same constants.
bool occursIn(const Graph &Before, const Graph &After, const Node &New) {
  return any_of(Before.nodes(), [&](const Node &Old) {
    return Old.Row == New.Row &&
           equal(Old.Operands, New.Operands,
                 [&](NodeId A, NodeId B) {
                   return Before[A].isKnown()
                              ? Before[A].Value == After[B].Value
                              : !After[B].isKnown();
                 }) &&
           !New.Operands.empty() && After[New.Operands.back()].isKnown();
  });
}

} // namespace

CheckKind classify(const Advice &A) {
  const Graph &Before = A.Before, &After = A.After;
  if (A.Rotates)
    return CheckKind::LoopCarriedShuffle;
  if (A.IsIdiom)
    return CheckKind::Idiom;
  if (joinsStores(Before))
    return CheckKind::SplitVector;
  if (Before.results().size() > 1)
    return CheckKind::ShuffleNetwork;
  const auto OldOps = callsOf(Before, Role::Arithmetic),
             NewOps = callsOf(After, Role::Arithmetic);
  const auto OldShuffles = callsOf(Before, Role::Shuffle),
             NewShuffles = callsOf(After, Role::Shuffle);
  if (!NewOps.empty() && (any_of(OldOps, isHorizontal) ||
                          any_of(NewOps, isHorizontal) || isReduction(Before)))
    return CheckKind::HorizontalOp;
  if (touchesSingleLanes(Before) || touchesSingleLanes(After))
    return CheckKind::LaneAccess;
  if (!NewOps.empty())
    return widestOf(OldOps) == widestOf(NewOps) ? CheckKind::ShuffleAcrossOp
                                                : CheckKind::SplitVector;
  if (NewShuffles.size() == 1 && OldShuffles.size() > 1 &&
      insertsOneLane(After, *NewShuffles.front()))
    return CheckKind::LaneAccess;
  if (all_of(NewShuffles,
             [&](const Node *N) { return occursIn(Before, After, *N); }))
    return CheckKind::RedundantShuffle;
  return OldShuffles.size() + OldOps.size() > 1 ? CheckKind::ShuffleChain
                                                : CheckKind::CheaperShuffle;
}

} // namespace simdtidy
