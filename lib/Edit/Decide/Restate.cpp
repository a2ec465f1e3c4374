#include "Edit/Decide/Restate.h"
#include "Edit/EditLimits.h"
#include "Graph/HelperGraph.h"
#include "Graph/Roles.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

static Node callOf(const CallableHelper &Called, const HelperOperands &Operands,
                   Node Gives) {
  Gives.Kind = NodeKind::Call;
  Gives.Row = &Called.Row;
  Gives.Operands.assign(Operands.begin(), Operands.end());
  return Gives;
}

/// With calls of helpers in place of their steps. Nothing if none fits.
static std::optional<Advice> withHelpers(const Advice &A,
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

/// Whether a step that is dropped would leave `T v = w;`.
static bool leavesACopy(const Advice &Edits, const Timeline &Line) {
  return any_of(zip(Edits.After.results(), Edits.Roots), [&](const auto &Each) {
    const auto [Use, Root] = Each;
    const uint32_t Part = Line.clauseAt(Line.unit().Nodes[Root].Made);
    return !Edits.After[Use.Id].isCall() && Part != None &&
           Line.unit().Clauses[Part].Declares;
  });
}

SmallVector<Advice, 0> restatementsOf(const Advice &A, const Timeline &Line,
                                      ArrayRef<CallableHelper> Helpers) {
  SmallVector<Advice, 0> Forms;
  if (std::optional<Advice> Shorter = withHelpers(A, Helpers))
    Forms.push_back(std::move(*Shorter));
  if (std::optional<Advice> Edits = stepsOf(A.After).size() >= LeastStepsKept
                                        ? inPlace(A, Line.unit(), Line)
                                        : std::nullopt;
      Edits && A.Removed.size() >= Edits->Removed.size() + LeastStepsKept &&
      !leavesACopy(*Edits, Line))
    Forms.push_back(std::move(*Edits));
  return Forms;
}

} // namespace simdtidy::source
