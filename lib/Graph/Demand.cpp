// Which bytes of each value the results depend on.
#include "Graph/Graph.h"
#include "Graph/Meaning.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// Runs the call on operands of which only constants are known. So a byte that
/// merely happens to be zero still counts as read, and stays zero.
void demandOperands(const Graph &G, const Node &Call, ByteMask Wanted,
                    std::vector<ByteMask> &Demanded) {
  if (Call.Row->IsHelper) {
    for (const NodeId Id : Call.Operands)
      Demanded[Id] = allBytes(G[Id].Value.size());
    return;
  }
  Terms Scratch;
  SmallVector<Bytes, 4> Values;
  for (const NodeId Id : Call.Operands)
    Values.push_back(G[Id].isKnown() ? G[Id].Value
                                     : Scratch.makeInput(G[Id].Value.size()));
  const Bytes Value =
      evaluate(*Call.Row, to_vector_of<BytesRef>(Values), Scratch)
          .value_or(Bytes());

  std::vector<bool> Read(Scratch.size());
  for (const auto [Index, B] : enumerate(Value))
    if (hasByte(Wanted, Index))
      Read[B] = true;
  for (Byte B = Scratch.size() - 1; B > UndefinedByte; --B)
    if (Read[B])
      Scratch.forEachPart(B, [&](Byte Part) { Read[Part] = true; });
  for (const auto [Id, Operand] : zip(Call.Operands, Values))
    for (const auto [Index, B] : enumerate(Operand))
      if (Read[B] || isConstant(B))
        Demanded[Id] |= ByteMask(1) << Index;
}

} // namespace

std::vector<ByteMask> Graph::demandedBytes() const {
  std::vector<ByteMask> Demanded(size());
  for (const Result &Use : Results)
    Demanded[Use.Id] |= Use.Demanded;
  for (NodeId Id = size(); Id-- > 0;)
    if (Nodes[Id].isCall() && Demanded[Id])
      demandOperands(*this, Nodes[Id], Demanded[Id], Demanded);
  return Demanded;
}

} // namespace simdtidy
