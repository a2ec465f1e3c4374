#include "Advise/Flow.h"
#include "Cost/AsWritten.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {

Flow::Flow(const Graph &Function, const Constraints &Allowed)
    : Function(Function), Allowed(Allowed), All(Function.size()),
      FirstOccurrence(firstOccurrences(Function)) {
  for (const Result &Use : Function.results()) {
    All[Use.Id].IsResult = true;
    All[Use.Id].MayFuse |= Use.MayFuse;
  }
  for (NodeId Id = Function.size(); Id-- > 0;) {
    const Node &N = Function[Id];
    All[Id].Source = Allowed.Nodes[Id];
    HelperSteps[All[Id].Source.HelperCall] += isWrittenStep(N);
    All[Id].Is = roleOf(Function, N);
    if (!All[Id].isLive() && isWrittenStep(N))
      PartlyUsed.insert(All[Id].Source.HelperCall);
    if (!All[Id].isLive() || All[Id].Is == Role::Leaf)
      continue;
    if (All[Id].Source.Pass)
      Copies[All[Id].Source.Text].push_back(Id);
    Repeats[FirstOccurrence[Id]].push_back(Id);
    for (const NodeId Operand : N.Operands) {
      if (All[Operand].Users.empty() || All[Operand].Users.back() != Id)
        All[Operand].Users.push_back(Id);
      if (Function[Operand].isKnown() && Function[Operand].Ty != ImmediateType)
        ConstantUsers[Function[Operand].Value].push_back(Id);
    }
  }
  const std::vector<ByteMask> Demanded = Function.demandedBytes();
  for (const auto [Id, N] : enumerate(Function.nodes())) {
    Facts &Own = All[Id];
    Own.Demanded = Demanded[Id];
    if (N.Kind == NodeKind::Input || Own.Is == Role::Store)
      Own.Depth = N.LoopDepth;
    for (const NodeId Operand : N.Operands)
      Own.Depth =
          std::max(Own.Depth, std::min(All[Operand].Depth, N.LoopDepth));
  }
}

bool Flow::isOpen(NodeId Id) const {
  return All[Id].Is != Role::Leaf && All[Id].isLive() && !All[Id].RemovedBy &&
         !Function[Id].Pinned;
}

bool Flow::runTogether(NodeId A, NodeId B) const {
  return Function[A].Block == Function[B].Block && All[A].Depth == All[B].Depth;
}

bool Flow::survives(NodeId Id) const {
  const Advice *By = All[Id].RemovedBy;
  return !By || (is_contained(By->Roots, Id) && !By->Defers && !By->TotalLane);
}

bool Flow::isPaidWithout(const Node &N, const NodeList &Removed) const {
  if (!N.isCall()) {
    const auto Found = ConstantUsers.find(N.Value);
    return Found != ConstantUsers.end() &&
           any_of(Found->second, [&](NodeId Id) { return !has(Removed, Id); });
  }
  return any_of(Repeats.at(FirstOccurrence[N.Origin]), [&](NodeId Id) {
    return !has(Removed, Id) && Function[Id].Block == N.Block;
  });
}

ArrayRef<NodeId> Flow::copiesOf(NodeId Id) const {
  const auto Found = Copies.find(All[Id].Source.Text);
  return Found == Copies.end() ? ArrayRef<NodeId>() : ArrayRef(Found->second);
}

bool Flow::spansPasses(const NodeList &Calls) const {
  return !all_equal(
      map_range(Calls, [&](NodeId Id) { return All[Id].Source.Pass; }));
}

bool Flow::isNewInView(const NodeList &Calls) const {
  if (!Allowed.IsWholeView)
    return true;
  const auto HasAllPasses = [&](NodeId Id) {
    return all_of(copiesOf(Id), [&](NodeId Copy) { return has(Calls, Copy); });
  };
  const auto IsInWrapper = [&](NodeId Id) { return All[Id].Source.InWrapper; };
  return (spansPasses(Calls) || any_of(Calls, IsInWrapper)) &&
         all_of(Calls, HasAllPasses);
}

void Flow::record(Advice Accepted) {
  // Calls that move out of a loop are still there.
  if (Accepted.Rotates)
    return;
  const Advice &Kept = Taken.emplace_back(std::move(Accepted));
  for (const NodeId Id : Kept.Removed)
    All[Id].RemovedBy = &Kept;
  for (const auto [Own, N] : zip(All, Function.nodes()))
    Own.IsChanged = Own.RemovedBy || any_of(N.Operands, [&](NodeId Id) {
                      return All[Id].IsChanged;
                    });
  // A change to a loop may read bytes that nothing did before.
  if (Kept.Change != LoopChange::None) {
    Graph WithReads = Function;
    for (const auto [N, Read] :
         zip(Kept.After.nodes(), Kept.After.demandedBytes()))
      if (N.Kind == NodeKind::Input && N.Origin != NoNode &&
          Function[N.Origin].isCall())
        WithReads.addResult({N.Origin, Read});
    for (const auto [Own, Demanded] : zip(All, WithReads.demandedBytes()))
      Own.Demanded |= Demanded;
  }
  for (const Node &N : concat<const Node>(
           Kept.After.nodes(),
           Kept.Defers ? Kept.Defers->Finish.nodes() : ArrayRef<Node>()))
    if (N.Kind == NodeKind::Input && N.Origin != NoNode)
      All[N.Origin].IsRead = true;
}

} // namespace simdtidy
