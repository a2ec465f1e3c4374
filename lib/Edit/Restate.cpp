#include "Edit/Restate.h"
#include "Graph/HelperGraph.h"
#include "Graph/Roles.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

std::optional<Advice> withNextAssignment(const Advice &A,
                                         const Timeline &Line) {
  const Lifted &Unit = Line.unit();
  const ArrayRef<DefId> Defs = Unit.Nodes[A.Roots.front()].Definitions;
  if (A.Roots.size() != 1 || A.After.size() != 1 ||
      A.After[0].Kind != NodeKind::Input || Defs.size() != 1 ||
      Defs.front() + 1 == Unit.Places.definitions().size())
    return std::nullopt;
  const Definition &First = Unit.Places[Defs.front()],
                   &Next = Unit.Places[Defs.front() + 1];
  const uint32_t Declarator = Line.stepAt(First.When);
  const NodeId Reader = Next.Holds.Node;
  if (Declarator == None || !Unit.Steps[Declarator].Declares || First.Exposed ||
      First.Reads.size() != 1 || Next.Previous != Defs.front() ||
      Reader == NoNode || !Unit.Flow[Reader].isCall() ||
      Unit.Flow[Reader].Pinned || Unit.Nodes[Reader].HelperCall ||
      !is_contained(Unit.Flow[Reader].Operands, A.Roots.front()) ||
      any_of(Unit.Flow[Reader].Operands, [&](NodeId Id) {
        return Id != A.Roots.front() && !Unit.Flow[Id].isKnown();
      }))
    return std::nullopt;
  Advice Wider = A;
  Graph &After = Wider.After = Unit.Flow.sibling();
  After.addResult(After.addCopy(Unit.Flow[Reader], [&](NodeId Id) {
    const NodeId Read = Id == A.Roots.front() ? A.After[0].Origin : Id;
    return After.addInputLike(Unit.Flow[Read], Read);
  }));
  Wider.Roots = {Reader};
  Wider.Removed.push_back(Reader);
  return Wider;
}

static Node callOf(const CallableHelper &Called, const HelperOperands &Operands,
                   Node Gives) {
  Gives.Kind = NodeKind::Call;
  Gives.Row = &Called.Row;
  Gives.Operands.assign(Operands.begin(), Operands.end());
  return Gives;
}

std::optional<Advice> withHelpers(const Advice &A,
                                  ArrayRef<CallableHelper> Helpers) {
  const std::vector<ByteMask> Demanded = A.After.demandedBytes();
  for (const NodeId Id : reverse(seq(Helpers.empty() ? 0 : A.After.size()))) {
    const Node &N = A.After[Id];
    const auto Earlier = filter_to_vector(seq(Id), [&](NodeId Other) {
      return A.After[Other].Ty.isVector() && !A.After[Other].isKnown();
    });
    for (const CallableHelper &Each :
         N.isCall() && !N.isStore() ? Helpers : ArrayRef<CallableHelper>()) {
      const std::optional<HelperOperands> Operands = operandsFor(
          Each.Code, N.Ty, masked(N.Value, Demanded[Id]), A.After, Earlier);
      if (!Operands)
        continue;
      Advice Shorter = A;
      Shorter.After[Id] = callOf(Each, *Operands, N);
      Shorter.After = pruned(Shorter.After);
      // The helper must take no more steps than it stands for.
      if (stepsOf(Shorter.After).size() + stepsOf(Each.Code).size() <=
          stepsOf(A.After).size() + 1)
        return Shorter;
    }
  }
  return std::nullopt;
}

} // namespace simdtidy::source
