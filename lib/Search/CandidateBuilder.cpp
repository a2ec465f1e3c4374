#include "Search/CandidateBuilder.h"
#include "Graph/Meaning.h"
#include "llvm/ADT/STLExtras.h"
#include <cmath>

using namespace llvm;

namespace simdtidy {

CandidateBuilder::CandidateBuilder(const Region &R, const Target &T)
    : Searched(R), Code(R.Code), Roles(rolesOf(Code)),
      Available(AvailableRows::of(T)),
      Bound(R.Bound.value_or(Available.estimate(Code) - LeastEstimatedGain)),
      Built(Code.sibling()), Leaves(Code.size(), NoNode) {
  for (const Result &Use : Code.results())
    Goals.push_back(
        {Code[Use.Id].Ty, masked(Code[Use.Id].Value, Use.Demanded)});
  for (const auto [Id, N] : enumerate(Code.nodes())) {
    if (N.isCall() || (N.Kind == NodeKind::Input && !R.Readable[Id]))
      continue;
    Leaves[Id] = Built.addInputLike(N, N.Origin);
    if (N.Kind == NodeKind::Constant)
      Constants.push_back(Leaves[Id]);
    else if (N.Ty.isVector() || N.Ty.isScalar())
      Inputs.add(Leaves[Id], {N.Ty, masked(N.Value, R.Readable[Id])});
  }
}

NodeId CandidateBuilder::constant(Type Ty, BytesRef Value) {
  Bytes Wanted(Value);
  Wanted.resize(Ty.Size, UndefinedByte);
  // An operand that nothing reads would puzzle a reader as anything but zero.
  if (Ty.isVector() && count(Wanted, UndefinedByte) == Ty.Size)
    Wanted.assign(Ty.Size, 0);
  for (const NodeId Id : Constants)
    if (Built[Id].Ty == Ty && isMetBy(Wanted, Built[Id].Value))
      return Id;
  return Constants.emplace_back(Built.addConstant(Ty, completed(Wanted)));
}

/// Where bits are known already, several masks give the same value. The code's
/// own then reads best.
void CandidateBuilder::preferOwnMask(const Intrinsic &Row,
                                     MutableArrayRef<NodeId> Operands) const {
  const auto Evaluate = [&](NodeId First, NodeId Second) {
    return evaluate(Row, {Built[First].Value, Built[Second].Value},
                    Built.terms());
  };
  for (NodeId &Mask : Operands)
    for (const NodeId Own : Constants) {
      if (Built[Mask].Kind != NodeKind::Constant ||
          Built[Mask].Origin != NoNode || Built[Own].Origin == NoNode ||
          Built[Own].Ty != Built[Mask].Ty)
        continue;
      const std::optional<Bytes> Wanted = Evaluate(Operands[0], Operands[1]);
      const NodeId Derived = std::exchange(Mask, Own);
      if (Evaluate(Operands[0], Operands[1]) != Wanted)
        Mask = Derived;
    }
}

NodeId CandidateBuilder::call(const Intrinsic *Row, ArrayRef<NodeId> Operands) {
  if (!Row)
    return NoNode;
  SmallVector<NodeId, 3> Typed;
  for (const auto [Id, Ty] : zip(Operands, Row->Operands))
    Typed.push_back(Row->Meaning == Family::Cast ? Id : convert(Id, Ty));
  if (is_contained(Typed, NoNode))
    return NoNode;
  if (Row->Meaning == Family::Lanewise && isBitwise(Row->Op) &&
      Typed.size() == 2)
    preferOwnMask(*Row, Typed);
  const auto [Entry, IsNew] = Calls.try_emplace({Row, Typed}, NoNode);
  if (IsNew)
    Entry->second = Built.addCall(*Row, Typed).value_or(NoNode);
  return Entry->second;
}

NodeId CandidateBuilder::convert(NodeId Id, Type To) {
  if (Id == NoNode || !To.isVector() || Built[Id].Ty == To)
    return Id;
  const Node &N = Built[Id];
  const Type From = N.Ty;
  if (N.Kind == NodeKind::Constant)
    return constant(To, BytesRef(Bytes(N.Value)).take_front(To.Size));
  if (roleOf(Built, N) == Role::Cast &&
      (From.Size >= To.Size || Built[N.Operands[0]].Ty.Size <= From.Size))
    return convert(N.Operands[0], To);
  // The function may hold the same bytes under the wanted type.
  if (const auto *Own = find(Inputs.Nodes, Id); Own != Inputs.Nodes.end()) {
    const BytesRef Held =
        BytesRef(Inputs.Values[Own - Inputs.Nodes.begin()].Value)
            .take_front(To.Size);
    for (const auto [Other, Holds] : zip(Inputs.Nodes, Inputs.Values))
      if (Holds.Ty == To && isMetBy(Held, Holds.Value))
        return Other;
  }
  if (From.Kind == To.Kind || From.Size == To.Size)
    return call(&castRow(From, To), Id);
  const Type Between =
      From.Size > To.Size ? From.withSize(To.Size) : To.withSize(From.Size);
  return call(&castRow(Between, To), call(&castRow(From, Between), Id));
}

NodeId CandidateBuilder::build(const Plan &P, Type Ty,
                               ArrayRef<NodeId> Sources) {
  if (P.SourceIndex >= 0)
    return convert(Sources[P.SourceIndex], Ty);
  if (!P.Row)
    return constant(Ty, BytesRef(P.Constant).take_front(Ty.Size));
  SmallVector<NodeId, 3> Operands;
  for (const auto [Operand, OperandType] : zip(P.Operands, P.Row->Operands))
    Operands.push_back(build(*Operand, OperandType, Sources));
  return convert(call(P.Row, Operands), Ty);
}

NodeId CandidateBuilder::shuffle(const TypedBytes &Goal,
                                 const SourceValues &From, double Limit) {
  const ShuffleAnswer Answer =
      findShuffles(Goal, From.Values, Limit, std::nullopt, terms(), Available);
  return Answer.Plans.empty()
             ? NoNode
             : build(*Answer.Plans.front(), Goal.Ty, From.Nodes);
}

void CandidateBuilder::propose(ArrayRef<NodeId> Results, bool AtAnyEstimate) {
  if (is_contained(Results, NoNode) || is_contained(Proposed, Results))
    return;
  Proposed.emplace_back(Results);
  Built.clearResults();
  for (const auto [Id, Use] : zip(Results, Code.results()))
    Built.addResult({Id, Use.Demanded, Use.MayFuse});
  Graph Candidate = pruned(Built);
  const double Estimate = Available.estimate(Candidate);
  if (Estimate >= Bound && !AtAnyEstimate)
    return;
  if (all_of(Proposals, [&](const auto &Old) { return Estimate < Old.second; }))
    Best.assign(Results.begin(), Results.end());
  Proposals.emplace_back(std::move(Candidate), Estimate);
}

Candidates CandidateBuilder::takeProposals() {
  stable_sort(Proposals, [](const auto &A, const auto &B) {
    return std::lround(A.second * (1 / ProposalGrain)) <
           std::lround(B.second * (1 / ProposalGrain));
  });
  std::vector<Graph> Taken;
  for (auto &[Candidate, Estimate] : Proposals)
    if (Taken.size() < MaxProposals)
      Taken.push_back(std::move(Candidate));
  return {std::move(Taken), Exhaustive};
}

} // namespace simdtidy
