#include "Advise/Totals.h"
#include "Advise/AdviseLimits.h"
#include "Prove/Prove.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace simdtidy {

Bytes foldedLanes(LaneOp Op, BytesRef Value, unsigned Lane, Terms &Table) {
  if (Value.size() == Lane)
    return Bytes(Value);
  const unsigned Half = Value.size() / 2, Step = isBitwise(Op) ? 1 : Lane;
  Bytes Both;
  for (unsigned At = 0; At < Half; At += Step)
    append_range(
        Both,
        Table.apply(Op, {Value.slice(At, Step), Value.slice(Half + At, Step)},
                    Step));
  return foldedLanes(Op, Both, Lane, Table);
}

/// Runs all that follows from the node twice: on any lanes, and with their sum
/// alone in the first. Adds the variables that must then be looked at too.
static bool passesOnTotal(NodeId From, unsigned Lane, const Flow &F,
                          SetVector<uint32_t> &Variables) {
  const Graph &Function = F.graph();
  std::set<NodeId> Reached = {From};
  for (auto Next = Reached.begin();
       Next != Reached.end() && Reached.size() <= MaxUsersOfATotal; ++Next)
    Reached.insert(F[*Next].Users.begin(), F[*Next].Users.end());
  if (Reached.size() > MaxUsersOfATotal)
    return false;
  Graph Both = Function.sibling();
  Terms &Table = Both.terms();
  const Type Ty = Function[From].Ty;
  std::map<NodeId, NodeId> Spread = {{From, Both.addInput(Ty)}},
                           Gathered = {{From, Both.addInput(Ty)}};
  Bytes &Sum = Both[Gathered[From]].Value =
      foldedLanes(LaneOp::Add, Both[Spread[From]].Value, Lane, Table);
  Sum.resize(Ty.Size, 0);

  return all_of(Reached, [&](NodeId Id) {
    const auto ValueWith = [&](std::map<NodeId, NodeId> &Copies) {
      return Both[copyCalls(
                      Function, Id, Both, Copies,
                      [&](NodeId Each) { return Reached.contains(Each); })]
          .Value;
    };
    const Bytes Old = ValueWith(Spread), New = ValueWith(Gathered);
    const NodeConstraints &Own = F[Id].Source;
    if (Own.Escapes || (F[Id].IsResult && Own.KeptIn.empty()))
      return proveEqual(Function[Id].isCall() && !Function[Id].isStore()
                            ? masked(Old, F[Id].Demanded)
                            : Old,
                        New, Table)
          .isEqual();
    if (Own.KeptIn.empty())
      return true;
    Variables.insert_range(Own.KeptIn);
    return proveEqual(foldedLanes(LaneOp::Add, Old, Lane, Table),
                      foldedLanes(LaneOp::Add, New, Lane, Table), Table)
        .isEqual();
  });
}

bool readsOnlyTotal(NodeId Id, unsigned Lane, const Flow &F) {
  SetVector<uint32_t> Variables;
  if (!passesOnTotal(Id, Lane, F, Variables))
    return false;
  for (size_t Next = 0; Next < Variables.size(); ++Next)
    for (const NodeId Found : seq(F.graph().size()))
      if (F[Found].Source.FoundIn == Variables[Next] &&
          !passesOnTotal(Found, Lane, F, Variables))
        return false;
  return true;
}

} // namespace simdtidy
