// New code often has the shape of the old, with a permute dropped here and
// another changed there. Then only those are edited:
//
//   x = permute(x); y = add(x, k); z = permute(y);
//                   y = add(x, k); z = permute'(y);
#include "Edit/Decide/Restate.h"
#include "Edit/EditLimits.h"
#include "Graph/Roles.h"
#include "Lift/Views/Allowed.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace simdtidy::source {
namespace {

/// What an old call's text gives after the edits.
struct Standing {
  NodeId New = NoNode;
  /// Unless the text is kept: the new nodes that its operands' texts give, each
  /// with the operand's index.
  std::optional<std::map<NodeId, unsigned>> Leaves;
};
using Standings = std::map<NodeId, Standing>;

/// Pairs the nodes of the new code with the calls that the advice removes.
class Matcher {
public:
  Matcher(const Advice &A, const Graph &Flow)
      : A(A), After(A.After), Flow(Flow) {}

  bool match(NodeId New, NodeId Old) {
    if (!binary_search(A.Removed, Old))
      return After[New].Kind == NodeKind::Input && After[New].Origin == Old;
    if (const auto Known = Found.find(Old); Known != Found.end())
      return Known->second.New == New;
    const Standings Before = Found;
    for (const auto Way : {&Matcher::keep, &Matcher::respell, &Matcher::drop}) {
      if (++Tries > MaxMatches)
        return false;
      if ((this->*Way)(New, Old))
        return true;
      Found = Before;
    }
    return false;
  }

  Standings Found;

private:
  SmallVector<unsigned, 2> variablesOf(NodeId Old) const {
    SmallVector<unsigned, 2> Indices;
    for (const auto [Index, Operand] : enumerate(Flow[Old].Operands))
      if (!Flow[Operand].isKnown() &&
          !is_contained(ArrayRef(Flow[Old].Operands).take_front(Index),
                        Operand))
        Indices.push_back(Index);
    return Indices;
  }

  bool keep(NodeId New, NodeId Old) {
    Found[Old] = {New};
    return After[New].Row == Flow[Old].Row &&
           equal(After[New].Operands, Flow[Old].Operands,
                 [&](NodeId Own, NodeId Other) {
                   return Flow[Other].isKnown()
                              ? After[Own].Value == Flow[Other].Value
                              : match(Own, Other);
                 });
  }

  bool drop(NodeId New, NodeId Old) {
    const SmallVector<unsigned, 2> Indices = variablesOf(Old);
    if (Indices.size() != 1 || roleOf(Flow, Flow[Old]) != Role::Shuffle ||
        After[New].Ty != Flow[Old].Ty)
      return false;
    Found[Old] = {New, {{{New, Indices[0]}}}};
    return match(New, Flow[Old].Operands[Indices[0]]);
  }

  NodeId behindCasts(NodeId Id) const {
    while (roleOf(After, After[Id]) == Role::Cast)
      Id = After[Id].Operands.front();
    return Id;
  }

  /// Handles a new value that is one shuffle, with its casts, of the old
  /// shuffle's operands.
  bool respell(NodeId New, NodeId Old) {
    const Node &Step = After[behindCasts(New)];
    if (roleOf(After, Step) != Role::Shuffle || After[New].Ty != Flow[Old].Ty ||
        roleOf(Flow, Flow[Old]) != Role::Shuffle)
      return false;
    SmallVector<NodeId, 2> Leaves;
    for (const NodeId Operand : Step.Operands)
      if (!After[Operand].isKnown() &&
          !is_contained(Leaves, behindCasts(Operand)))
        Leaves.push_back(behindCasts(Operand));
    SmallVector<unsigned, 2> Indices = variablesOf(Old);
    const Standings Before = Found;
    do {
      Found = Before;
      std::map<NodeId, unsigned> Paired;
      for (const auto [Leaf, Index] : zip(Leaves, Indices))
        Paired[Leaf] = Index;
      Found[Old] = {New, Paired};
      if (equal(Leaves, Indices, [&](NodeId Leaf, unsigned Index) {
            return match(Leaf, Flow[Old].Operands[Index]);
          }))
        return true;
    } while (Indices.size() == 2 &&
             std::ranges::next_permutation(Indices).found);
    return false;
  }

  const Advice &A;
  const Graph &After, &Flow;
  unsigned Tries = 0;
};

/// Writes the changed calls of the plain view as advice.
class EditWriter {
public:
  EditWriter(const Graph &After, const Standings &Changed,
             const Timeline &Plain)
      : After(After), Changed(Changed), Flow(Plain.unit().Flow) {}

  Advice run() {
    std::map<NodeId, bool> HasKeptUser;
    for (const auto [Id, N] : enumerate(Flow.nodes()))
      for (const NodeId Operand : N.Operands)
        HasKeptUser[Operand] |= !Changed.contains(Id);
    for (const Result &Use : Flow.results())
      HasKeptUser[Use.Id] = true;
    Edits.After = Flow.sibling();
    for (const auto &[Id, Own] : Changed) {
      Edits.Removed.push_back(Id);
      // A dropped step needs no edit of its own if only changed steps read it.
      // It disappears with their text.
      if (!HasKeptUser[Id] && Own.Leaves->contains(Own.New))
        continue;
      Edits.Roots.push_back(Id);
      Edits.After.addResult(copy(Own.New, Id));
    }
    return std::move(Edits);
  }

private:
  NodeId read(NodeId Old) {
    if (Changed.contains(Old) && !is_contained(Edits.Roots, Old))
      return copy(Changed.at(Old).New, Old);
    const auto [Slot, IsNew] = Inputs.try_emplace(Old);
    if (IsNew)
      Slot->second = Edits.After.addInputLike(Flow[Old], Old);
    return Slot->second;
  }

  NodeId copy(NodeId New, NodeId Old) {
    const std::map<NodeId, unsigned> &Leaves = *Changed.at(Old).Leaves;
    if (const auto Leaf = Leaves.find(New); Leaf != Leaves.end())
      return read(Flow[Old].Operands[Leaf->second]);
    const Node &N = After[New];
    if (!N.isCall())
      return Edits.After.addConstant(N.Ty, N.Value);
    const auto Operands =
        map_to_vector<3>(N.Operands, [&](NodeId Id) { return copy(Id, Old); });
    const auto [Slot, IsNew] = Calls.try_emplace({N.Row, Operands});
    if (IsNew)
      Slot->second = *Edits.After.addCall(*N.Row, Operands);
    return Slot->second;
  }

  const Graph &After;
  const Standings &Changed;
  const Graph &Flow;
  Advice Edits;
  std::map<NodeId, NodeId> Inputs;
  std::map<std::pair<const Intrinsic *, SmallVector<NodeId, 3>>, NodeId> Calls;
};

} // namespace

/// Equal for changes that give the same text; empty for none.
static std::string shapeOf(NodeId New, const Standing &Own,
                           const Graph &After) {
  if (!Own.Leaves)
    return "";
  if (Own.Leaves->contains(New))
    return "$" + utostr(Own.Leaves->at(New));
  const Node &N = After[New];
  if (!N.isCall())
    return join(map_range(N.Value, [](Byte B) { return utostr(B); }), " ");
  return N.Row->Name + "(" +
         join(map_range(N.Operands,
                        [&](NodeId Id) { return shapeOf(Id, Own, After); }),
              ",") +
         ")";
}

std::optional<Advice> inPlace(const Advice &A, const Lifted &Advised,
                              const Timeline &Plain) {
  Matcher Pairs(A, Advised.Flow);
  if (!equal(A.After.results(), A.Roots,
             [&](const Result &Use, NodeId Root) {
               return Pairs.match(Use.Id, Root);
             }) ||
      Pairs.Found.size() != A.Removed.size())
    return std::nullopt;
  std::map<CallText, Standing> ByText;
  for (const auto &[Id, Own] : Pairs.Found) {
    const Standing &First =
        ByText.try_emplace(textOfCall(Advised, Id), Own).first->second;
    if (shapeOf(First.New, First, A.After) != shapeOf(Own.New, Own, A.After))
      return std::nullopt;
  }
  // A pass that the advice leaves alone has the same text too.
  const std::vector<ByteMask> Demanded = Advised.Flow.demandedBytes();
  for (const NodeId Id : seq(Advised.Flow.size()))
    if (Demanded[Id] && !Pairs.Found.contains(Id) &&
        ByText.contains(textOfCall(Advised, Id)))
      return std::nullopt;

  Standings Changed;
  std::set<CallText> Seen;
  const Lifted &Unit = Plain.unit();
  for (const NodeId Id : seq(Unit.Flow.size())) {
    const auto Own = ByText.find(textOfCall(Unit, Id));
    if (Own == ByText.end())
      continue;
    if (!Seen.insert(Own->first).second || Unit.Flow[Id].Pinned)
      return std::nullopt;
    if (Own->second.Leaves)
      Changed[Id] = Own->second;
  }
  if (Seen.size() != ByText.size() || Changed.empty())
    return std::nullopt;
  Advice Edits = EditWriter(A.After, Changed, Plain).run();
  Edits.Check = A.Check;
  return !Edits.Roots.empty() &&
                 all_of(Edits.Roots,
                        [&](NodeId Id) {
                          const uint32_t O = Plain.rootOccurrence(Id);
                          return O != None &&
                                 Unit.Occurrences[O].Assigns == None;
                        })
             ? std::optional(std::move(Edits))
             : std::nullopt;
}

} // namespace simdtidy::source
