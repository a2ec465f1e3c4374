#include "Edit/Restate.h"
#include "Graph/Roles.h"
#include "Graph/Words.h"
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

static Node callOf(const Word &Called, const WordOperands &Operands,
                   Node Gives) {
  Gives.Kind = NodeKind::Call;
  Gives.Row = &Called.Row;
  Gives.Operands.assign(Operands.begin(), Operands.end());
  return Gives;
}

std::optional<Advice> withHelpers(const Advice &A, ArrayRef<Word> Words) {
  const std::vector<ByteMask> Demanded = A.After.demandedBytes();
  for (const NodeId Id : reverse(seq(Words.empty() ? 0 : A.After.size()))) {
    const Node &N = A.After[Id];
    const auto Earlier = filter_to_vector(seq(Id), [&](NodeId Other) {
      return A.After[Other].Ty.isVector() && !A.After[Other].isKnown();
    });
    for (const Word &Each :
         N.isCall() && !N.isStore() ? Words : ArrayRef<Word>()) {
      const std::optional<WordOperands> Operands = operandsFor(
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

/// Whether the unit has the value under that type.
static bool isWrittenAs(NodeId Id, QualType T, const Timeline &Line) {
  const Lifted &Unit = Line.unit();
  return any_of(Unit.Nodes[Id].Occurrences, [&](uint32_t O) {
    return Line.sources().context().hasSameUnqualifiedType(
        Unit.Occurrences[O].Written->getType(), T);
  });
}

std::optional<Advice> inVocabulary(const Advice &A, ArrayRef<Word> Words,
                                   const Timeline &Line, MacroNames &Assumes) {
  const auto Inputs = filter_to_vector(seq(A.After.size()), [&](NodeId Id) {
    return A.After[Id].Kind == NodeKind::Input;
  });
  Advice Spelt = A;
  for (const auto [Use, Root] : zip(A.After.results(), A.Roots)) {
    const Node &N = A.After[Use.Id];
    const Occurrence &Old = Line.unit().Occurrences[Line.rootOccurrence(Root)];
    if (Old.Assigns != None || N.Kind == NodeKind::Constant)
      return std::nullopt;
    if (!N.isCall())
      continue;
    // Another word may do the same for another type, but not at a higher price.
    Graph Own = A.After;
    Own.clearResults();
    Own.addResult(Use);
    const size_t Priced = stepsOf(pruned(Own)).size();
    const auto Fits = [&](const Word &Each) {
      const std::optional<WordOperands> Operands = operandsFor(
          Each.Code, N.Ty, masked(N.Value, Use.Demanded), A.After, Inputs);
      if (!Operands || stepsOf(Each.Code).size() > Priced ||
          !Line.sources().context().hasSameUnqualifiedType(
              Each.Function->getReturnType(), Old.Written->getType()) ||
          !all_of(zip(*Operands, Each.Takes), [&](const auto &Pair) {
            return isWrittenAs(A.After[std::get<0>(Pair)].Origin,
                               std::get<1>(Pair), Line);
          }))
        return false;
      Spelt.After[Use.Id] = callOf(Each, *Operands, N);
      Assumes.insert(Each.Assumes.begin(), Each.Assumes.end());
      return true;
    };
    if (none_of(Words, Fits))
      return std::nullopt;
  }
  Spelt.After = pruned(Spelt.After);
  return Spelt;
}

} // namespace simdtidy::source
