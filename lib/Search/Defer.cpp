// Lanes that are put in order after every pack can instead be left as they fall
// and put in order once:
//
//   fix(pack(fix(pack(a, b)), fix(pack(c, d))))  ->  fix'(pack(pack(a, b),
//   pack(c, d)))
#include "Search/Workshop.h"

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

void defer(Workshop &Shop, bool AlsoOfInputs) {
  const Graph &Code = Shop.code();
  std::vector<NodeId> Rebuilt(Code.size(), NoNode);
  double Left = Shop.bound();
  for (const auto [Id, N] : enumerate(Code.nodes())) {
    const NodeId Operand =
        Shop.role(Id) == Role::Shuffle ? permutedOperand(Code, N) : NoNode;
    if (!N.isCall()) {
      Rebuilt[Id] = Shop.leaf(Id);
    } else if (Operand != NoNode && (AlsoOfInputs || Code[Operand].isCall())) {
      Rebuilt[Id] = Shop.convert(Rebuilt[Operand], N.Ty);
    } else {
      Rebuilt[Id] =
          Shop.call(N.Row, to_vector(map_range(N.Operands, [&](NodeId X) {
                      return Rebuilt[X];
                    })));
      Left -= Shop.tools().estimate(*N.Row);
    }
  }
  Stock Unordered;
  for (const Result &Use : Code.results()) {
    if (Rebuilt[Use.Id] == NoNode)
      return;
    Unordered.add(Rebuilt[Use.Id], Shop.valueOf(Rebuilt[Use.Id]));
  }
  Shop.propose(to_vector(map_range(Shop.goals(), [&](const TypedBytes &Goal) {
    return Shop.shuffle(Goal, Unordered, Left);
  })));
}

} // namespace

void deferPermutes(Workshop &Shop) {
  defer(Shop, false);
  defer(Shop, true);
}

} // namespace simdtidy
