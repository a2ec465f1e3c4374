// Lanes that are put in order after every pack can instead be left as they fall
// and put in order once:
//
//   fix(pack(fix(pack(a, b)), fix(pack(c, d))))  ->  fix'(pack(pack(a, b),
//   pack(c, d)))
#include "Search/Rules.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// The one variable operand of a shuffle, if it has the shuffle's size.
NodeId permutedOperand(const Graph &Code, const Node &N) {
  NodeId Only = NoNode;
  for (const NodeId Operand : N.Operands) {
    if (Code[Operand].isKnown())
      continue;
    if ((Only != NoNode && Only != Operand) ||
        Code[Operand].Ty.Size != N.Ty.Size)
      return NoNode;
    Only = Operand;
  }
  return Only;
}

/// The region's results without its permutes, and what is left of the bound.
/// Inputs gives the node that stands for each of the region's.
std::pair<SmallVector<NodeId, 8>, double>
withoutPermutes(CandidateBuilder &Builder, bool AlsoOfInputs,
                function_ref<NodeId(NodeId)> Inputs) {
  const Graph &Code = Builder.code();
  std::vector<NodeId> Rebuilt(Code.size(), NoNode);
  double Left = Builder.bound();
  for (const auto [Id, N] : enumerate(Code.nodes())) {
    const NodeId Operand =
        Builder.role(Id) == Role::Shuffle ? permutedOperand(Code, N) : NoNode;
    if (!N.isCall()) {
      Rebuilt[Id] = Inputs(Builder.leaf(Id));
    } else if (Operand != NoNode && (AlsoOfInputs || Code[Operand].isCall())) {
      Rebuilt[Id] = Builder.convert(Rebuilt[Operand], N.Ty);
    } else {
      Rebuilt[Id] =
          Builder.call(N.Row, to_vector(map_range(N.Operands, [&](NodeId X) {
                         return Rebuilt[X];
                       })));
      Left -= Builder.available().estimate(*N.Row);
    }
  }
  return {
      to_vector<8>(map_range(
          Code.results(), [&](const Result &Use) { return Rebuilt[Use.Id]; })),
      Left};
}

NodeId itself(NodeId Id) { return Id; }

void defer(CandidateBuilder &Builder, bool AlsoOfInputs) {
  const auto [Results, Left] = withoutPermutes(Builder, AlsoOfInputs, itself);
  if (is_contained(Results, NoNode))
    return;
  SourceValues Unordered;
  for (const NodeId Id : Results)
    Unordered.add(Id, Builder.valueOf(Id));
  Builder.propose(
      to_vector(map_range(Builder.goals(), [&](const TypedBytes &Goal) {
        return Builder.shuffle(Goal, Unordered, Left);
      })));
}

} // namespace

void deferPermutes(CandidateBuilder &Builder) {
  defer(Builder, false);
  defer(Builder, true);
}

void advancePermutes(CandidateBuilder &Builder) {
  const auto [Unordered, Left] = withoutPermutes(Builder, true, itself);
  if (is_contained(Unordered, NoNode) || Left < LeastStepCost)
    return;
  // Each byte that arrives must give way to the one that is wanted there.
  DenseMap<Byte, Byte> Wanted;
  for (const auto [Id, Goal] : zip(Unordered, Builder.goals()))
    for (const auto [Arrives, B] : zip(Builder[Id].Value, Goal.Value))
      if (B != UndefinedByte &&
          (Arrives <= UndefinedByte
               ? Arrives != B
               : Wanted.try_emplace(Arrives, B).first->second != B))
        return;
  const auto Reordered = [&, Left = Left](NodeId Id) {
    if (Id == NoNode || Builder[Id].isKnown())
      return Id;
    TypedBytes Goal = Builder.valueOf(Id);
    for (Byte &B : Goal.Value)
      B = Wanted.lookup_or(B, UndefinedByte);
    return Builder.shuffle(Goal, Builder.inputs(), Left / 2);
  };
  Builder.propose(withoutPermutes(Builder, true, Reordered).first);
}

} // namespace simdtidy
