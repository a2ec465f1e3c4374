#include "Advise/Drafts.h"
#include "Advise/AdviseLimits.h"
#include "Advise/Rotations.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// For each node of the candidate, the function's node that is the same call on
/// the same operands, or NoNode. A result counts as its root.
class Counterparts {
public:
  Counterparts(const Graph &Candidate, const Cut &C, const Flow &F)
      : Candidate(Candidate), Function(F.graph()),
        Same(Candidate.size(), NoNode), Standing(Same) {
    const std::vector<ByteMask> Demanded = Candidate.demandedBytes();
    for (const auto [Use, Root] : zip(Candidate.results(), C.Roots))
      Standing[Use.Id] = Root;
    for (const auto [Id, N] : enumerate(Candidate.nodes())) {
      if (!N.isCall())
        Same[Id] = N.Origin;
      for (const NodeId Old : C.Calls)
        if (N.isCall() && (!has(C.Roots, Old) || Standing[Id] == Old) &&
            !(Demanded[Id] & ~F[Old].Demanded) &&
            repeats(N, Function[Old], Demanded[Id]))
          Same[Id] = Old;
      if (Same[Id] != NoNode)
        Standing[Id] = Same[Id];
    }
  }
  NodeId operator[](NodeId Id) const { return Same[Id]; }

private:
  /// Constants may differ where they steer only bytes that nobody reads.
  bool repeats(const Node &New, const Node &Old, ByteMask Demanded) const {
    const auto Matches = [&](NodeId Own, NodeId Other) {
      return Candidate[Own].isKnown() ? Function[Other].isKnown()
                                      : Standing[Own] == Other;
    };
    return New.Row == Old.Row &&
           masked(New.Value, Demanded) == masked(Old.Value, Demanded) &&
           (equal(New.Operands, Old.Operands, Matches) ||
            (New.Operands.size() == 2 &&
             equal(reverse(New.Operands), Old.Operands, Matches)));
  }

  const Graph &Candidate, &Function;
  std::vector<NodeId> Same, Standing;
};

/// The roots and all that dies with them; nothing if some of it must stay.
std::optional<NodeList> removedBy(const Advice &A, const Flow &F) {
  std::set<NodeId> Read, Dead, Pending(A.Roots.begin(), A.Roots.end());
  for (const Node &N :
       concat<const Node>(A.After.nodes(), A.Defers ? A.Defers->Finish.nodes()
                                                    : ArrayRef<Node>()))
    if (N.Kind == NodeKind::Input)
      Read.insert(N.Origin);
  while (!Pending.empty()) {
    const NodeId Id = Pending.extract(std::prev(Pending.end())).value();
    const Flow::Facts &Own = F[Id];
    if (!is_contained(A.Roots, Id)) {
      if (Own.Is == Role::Leaf || Own.IsResult || Read.contains(Id) ||
          any_of(Own.Users, [&](NodeId User) {
            return !Dead.contains(User) && !F[User].RemovedBy;
          }))
        continue;
      // It would die only if other advice were applied too, so neither could
      // delete it. This advice waits until that has been applied.
      const bool Shared =
          !all_of(Own.Users, [&](NodeId User) { return Dead.contains(User); });
      if (Shared && Own.IsRead)
        continue;
      if (Shared || Own.IsRead)
        return std::nullopt;
    }
    if (!F.isOpen(Id) || Dead.size() == MaxRemoved)
      return std::nullopt;
    Dead.insert(Id);
    Pending.insert(F.graph()[Id].Operands.begin(),
                   F.graph()[Id].Operands.end());
  }
  return NodeList(Dead.begin(), Dead.end());
}

bool readsOnlyWhatLasts(const Advice &A, const Flow &F) {
  const Graph &After = A.After;
  const std::vector<ByteMask> Demanded = After.demandedBytes();
  return all_of(enumerate(After.nodes()), [&](const auto &Entry) {
    const Node &N = Entry.value();
    return N.Kind != NodeKind::Input || N.Origin == NoNode ||
           !F.graph()[N.Origin].isCall() ||
           (F.survives(N.Origin) &&
            ((A.Change != LoopChange::None && !F[N.Origin].IsChanged) ||
             !(Demanded[Entry.index()] & ~F[N.Origin].Demanded)));
  });
}

/// A later call may depend on the root, which would then depend on itself.
bool readsOnlyEarlierCalls(const Advice &A, const Flow &F) {
  std::vector<NodeId> Latest(A.After.size());
  for (const auto [Id, N] : enumerate(A.After.nodes())) {
    if (N.Kind == NodeKind::Input && F.graph()[N.Origin].isCall())
      Latest[Id] = N.Origin + 1;
    for (const NodeId Operand : N.Operands)
      Latest[Id] = std::max(Latest[Id], Latest[Operand]);
  }
  return all_of(zip(A.After.results(), A.Roots), [&](const auto &Each) {
    const auto [Use, Root] = Each;
    return Latest[Use.Id] <= Root || F[Root].Is == Role::Store;
  });
}

/// A new table of a byte shuffle reads best if it counts within its block, and
/// gives the old value even in the bytes that nobody reads.
Bytes plainTable(NodeId TableId, const Graph &Candidate, const Cut &C,
                 const Flow &F) {
  Bytes Table = Candidate[TableId].Value;
  const auto Reads = [&](const Node &N) {
    return is_contained(N.Operands, TableId);
  };
  const Node *User = find_if(Candidate.nodes(), Reads);
  if (count_if(Candidate.nodes(), Reads) != 1 ||
      User->Row->Meaning != Family::ShuffleBytes ||
      User->Operands.back() != TableId)
    return Table;
  for (Byte &Index : Table)
    Index = Index < 0x80 ? Index % 16 : Index;
  const ByteMask Read =
      Candidate.demandedBytes()[User - Candidate.nodes().data()];
  const auto Old = find_if(reverse(C.Calls), [&](NodeId Id) {
    return F.graph()[Id].Ty == User->Ty &&
           isMetBy(masked(User->Value, Read), F.graph()[Id].Value);
  });
  if (Old == C.Calls.rend())
    return Table;
  const BytesRef From = Candidate[User->Operands[0]].Value;
  for (const auto [At, Held] : enumerate(F.graph()[*Old].Value))
    if (const BytesRef Block = From.slice(At / 16 * 16, 16);
        !hasByte(Read, At) && Held > UndefinedByte && is_contained(Block, Held))
      Table[At] = find(Block, Held) - Block.begin();
  return Table;
}

} // namespace

bool stillFits(const Advice &A, const Flow &F) {
  return A.Rotates ||
         (readsOnlyWhatLasts(A, F) && removedBy(A, F) == A.Removed);
}

bool changesOnlyOperands(const Graph &Candidate, const Cut &C, const Flow &F) {
  if (C.Roots.size() != 1)
    return false;
  const Node &New = Candidate[Candidate.results().front().Id],
             &Old = F.graph()[C.Roots.front()];
  const auto IsSameValue = [&](NodeId Own, NodeId Other) {
    const ByteMask Demanded = F[Other].Demanded;
    return masked(Candidate[Own].Value, Demanded) ==
           masked(F.graph()[Other].Value, Demanded);
  };
  if (New.Row != Old.Row)
    return false;
  const bool Swapped = New.Operands.size() == 2 &&
                       equal(reverse(New.Operands), Old.Operands, IsSameValue);
  if (!Swapped && !equal(New.Operands, Old.Operands, IsSameValue))
    return false;
  // A reduction reads best with the step that takes its lane out.
  if (Old.Ty.isScalar() &&
      any_of(C.Calls, [&](NodeId Id) { return F[Id].Is == Role::Arithmetic; }))
    return false;
  // A shuffle that two operands share goes only if both change at once.
  const auto Feeds = [&](NodeId From, NodeId To) {
    std::set<NodeId> Reached = {From};
    for (auto Next = Reached.begin(); Next != Reached.end() && *Next < To;
         ++Next)
      Reached.insert(F[*Next].Users.begin(), F[*Next].Users.end());
    return Reached.contains(To);
  };
  return none_of(C.Calls, [&](NodeId Id) {
    return F[Id].Is == Role::Shuffle && F[Id].Users.size() > 1 &&
           count_if(Old.Operands,
                    [&](NodeId Operand) { return Feeds(Id, Operand); }) > 1;
  });
}

std::optional<Advice> draft(const Graph &Candidate, const Cut &C,
                            const Flow &F) {
  if (C.Rotates)
    return Advice{.Before = aroundTheLoop(*C.Rotates, F.graph()),
                  .After = Candidate,
                  .Rotates = C.Rotates,
                  .InLoop = true};
  const Counterparts Same(Candidate, C, F);
  Graph After = Candidate.sibling();
  for (const auto [Id, N] : enumerate(Candidate.nodes())) {
    const NodeId Old = Same[Id];
    if (N.isCall() && Old != NoNode && F[Old].Source.Nameable)
      After[After.addInputLike(F.graph()[Old], Old)].InMemory =
          isPlainLoad(F.graph()[Old]);
    else if (N.Kind == NodeKind::Constant && N.Origin == NoNode &&
             N.Ty.isVector())
      After[After.addInputLike(N, NoNode)].Value =
          plainTable(Id, Candidate, C, F);
    else if (!N.isCall())
      After.addInputLike(N, N.Origin != NoNode && N.isKnown() &&
                                    F[N.Origin].Is != Role::Leaf
                                ? NoNode
                                : N.Origin);
    else if (!After.addCall(*N.Row, N.Operands))
      return std::nullopt;
  }
  After.clearResults();
  Advice A{.Change =
               C.isForRepacking() ? LoopChange::Narrow : LoopChange::None};
  for (const auto [Use, Root] : zip(Candidate.results(), C.Roots))
    if (Same[Use.Id] != Root) {
      A.Roots.push_back(Root);
      After.addResult(Use);
    }
  A.After = pruned(After);
  if (A.Roots.empty() || !readsOnlyEarlierCalls(A, F) || !completeDraft(A, F))
    return std::nullopt;
  return A;
}

bool completeDraft(Advice &A, const Flow &F) {
  std::optional<NodeList> Removed =
      readsOnlyWhatLasts(A, F) ? removedBy(A, F) : std::nullopt;
  if (!Removed)
    return false;
  A.Removed = std::move(*Removed);
  A.Before = extract({NodeList(A.Roots.begin(), A.Roots.end()), A.Removed}, F);
  A.InLoop = F[A.Roots.back()].Depth > 0;
  return true;
}

} // namespace simdtidy
