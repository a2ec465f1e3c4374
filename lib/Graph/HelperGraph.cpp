#include "Graph/HelperGraph.h"
#include "Graph/Roles.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;

namespace simdtidy {

/// Repeats the helper's calls in Into. NoNode if the operands do not fit.
static NodeId applyHelper(const Graph &Helper, ArrayRef<NodeId> Operands,
                          Graph &Into) {
  std::vector<NodeId> Copies;
  for (const Node &N : Helper.nodes()) {
    std::optional<NodeId> Copy;
    if (N.Kind == NodeKind::Constant)
      Copy = Into.addConstant(N.Ty, N.Value);
    else if (N.isCall())
      Copy = Into.addCall(*N.Row, map_to_vector(N.Operands, [&](NodeId Id) {
        return Copies[Id];
      }));
    else if (Into[Operands.front()].Ty == N.Ty)
      Copy = Operands.consume_front();
    if (!Copy)
      return NoNode;
    Copies.push_back(*Copy);
  }
  return Copies[Helper.results().front().Id];
}

std::optional<HelperOperands> operandsFor(const Graph &Helper, Type Ty,
                                          BytesRef Wanted, const Graph &G,
                                          ArrayRef<NodeId> Offered) {
  if (Helper[Helper.results().front().Id].Ty != Ty)
    return std::nullopt;
  const auto Gives = [&](const HelperOperands &Operands) {
    Graph Trial = G.sibling();
    const auto Inputs = map_to_vector(
        Operands, [&](NodeId Id) { return Trial.addInputLike(G[Id], NoNode); });
    const NodeId Given = applyHelper(Helper, Inputs, Trial);
    return Given != NoNode && isMetBy(Wanted, Trial[Given].Value);
  };
  const bool TakesTwo = count_if(Helper.nodes(), [](const Node &N) {
                          return N.Kind == NodeKind::Input;
                        }) == 2;
  for (const NodeId First : Offered)
    for (const NodeId Second : TakesTwo ? Offered : ArrayRef(First)) {
      HelperOperands Operands = {First, Second};
      Operands.resize(1 + TakesTwo);
      if (Gives(Operands))
        return Operands;
    }
  return std::nullopt;
}

} // namespace simdtidy
