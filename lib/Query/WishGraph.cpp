#include "Query/WishGraph.h"
#include "Catalog/Catalog.h"
#include "llvm/ADT/Sequence.h"
#include <map>

using namespace llvm;

namespace simdtidy {
namespace {

class WishBuilder {
public:
  WishBuilder(Graph &G, const LaneOrders &All, const LaneOrder &Order)
      : G(G), All(All), Order(Order) {}

  /// Lanes that are made alike are made together, and then merged.
  NodeId build(ArrayRef<WantedLane> Lanes);

  bool LacksInstruction = false;

private:
  /// A vector that has the value of each of the lanes, at indexOf.
  NodeId sourceOf(ArrayRef<WantedLane> Lanes, ArrayRef<unsigned> Places);
  unsigned indexOf(const WantedLane &Lane, unsigned Place) const;
  NodeId call(Family Meaning, LaneOp Op, unsigned Element, NodeId A, NodeId B);

  Graph &G;
  const LaneOrders &All;
  const LaneOrder &Order;
};

NodeId WishBuilder::call(Family Meaning, LaneOp Op, unsigned Element, NodeId A,
                         NodeId B) {
  const Type Ty{isFloat(Op) || isBitwise(Op) ? All.Ty.Kind
                                             : TypeKind::IntVector,
                All.Ty.Size};
  for (const Intrinsic &Row : catalog())
    if (Row.Meaning == Meaning && Row.Op == Op && Row.Result == Ty &&
        (Row.Element == Element || isBitwise(Op)) &&
        Row.Mask == Masking::None && Row.InFixes && !Row.Swapped &&
        Row.Operands.size() == 2)
      if (const auto Made =
              G.addCall(Row, {G.addCast(A, Ty), G.addCast(B, Ty)}))
        return G.addCast(*Made, All.Ty);
  LacksInstruction = true;
  return A;
}

NodeId WishBuilder::sourceOf(ArrayRef<WantedLane> Lanes,
                             ArrayRef<unsigned> Places) {
  const WantedLane &First = Lanes[Places.front()];
  const auto Operand = [&](unsigned Which) {
    std::vector<WantedLane> Inner(Lanes.size());
    for (const unsigned Place : Places)
      Inner[Place] = Lanes[Place].Operands[Which];
    return build(Inner);
  };
  const NodeId Input = find(All.Inputs, First.Input) - All.Inputs.begin();
  if (First.Is == WantedLane::Moved)
    return Input;
  if (First.Is == WantedLane::Saturated)
    return call(Family::Pack,
                Order.IsUnsigned ? LaneOp::NarrowSU : LaneOp::NarrowS,
                2 * Order.Element, Input, Input);
  const NodeId Left = Operand(0);
  if (First.Is == WantedLane::Arithmetic)
    return call(Family::Lanewise, First.Op, Order.Element, Left, Operand(1));
  return call(Family::Lanewise, LaneOp::GreaterS, Order.Element,
              G.addConstant(All.Ty, Bytes(All.Ty.Size, 0)), Left);
}

unsigned WishBuilder::indexOf(const WantedLane &Lane, unsigned Place) const {
  // A pack fills the low half of each 128 bits from its first operand.
  const unsigned Half = 8 / Order.Element;
  if (Lane.Is == WantedLane::Saturated)
    return (Lane.Index / Half * 2 * Half) + (Lane.Index % Half);
  return Lane.Is == WantedLane::Moved ? Lane.Index : Place;
}

NodeId WishBuilder::build(ArrayRef<WantedLane> Lanes) {
  const unsigned Count = Lanes.size();
  std::map<std::tuple<WantedLane::Kind, LaneOp, StringRef>,
           std::vector<unsigned>>
      Alike;
  Bytes Constants;
  for (const auto [Place, Lane] : enumerate(Lanes)) {
    for (const unsigned At : seq(Order.Element))
      Constants.push_back(static_cast<uint8_t>(Lane.Bits >> (8 * At)));
    if (Lane.Is > WantedLane::Constant)
      Alike[{Lane.Is, Lane.Op, Lane.Input}].push_back(Place);
  }
  SmallVector<Type, 66> Types(2, All.Ty);
  Types.append(Count, ImmediateType);
  const Intrinsic &Row =
      languageRow(Family::ShuffleVector, All.Ty, Types, Order.Element);
  NodeId Made = G.addConstant(All.Ty, Constants);
  for (const std::vector<unsigned> &Places : make_second_range(Alike)) {
    SmallVector<NodeId, 66> Operands = {Made, sourceOf(Lanes, Places)};
    for (const unsigned Place : seq(Count))
      Operands.push_back(G.addImmediate(static_cast<int>(
          is_contained(Places, Place) ? Count + indexOf(Lanes[Place], Place)
                                      : Place)));
    Made = *G.addCall(Row, Operands);
  }
  return Made;
}

} // namespace

Expected<Graph> graphOf(const LaneOrders &Wanted) {
  Graph G;
  for (NodeId Input = 0; Input < Wanted.Inputs.size(); ++Input)
    G[G.addInput(Wanted.Ty)].Origin = Input;
  for (const LaneOrder &Order : Wanted.Results) {
    WishBuilder Builder(G, Wanted, Order);
    const NodeId Made = Builder.build(Order.Lanes);
    if (Builder.LacksInstruction)
      return createStringError(
          "--lanes: no instruction does that arithmetic on " +
          Twine(8 * Order.Element) + "-bit lanes of a " + Wanted.Ty.spelling());
    ByteMask Demanded = 0;
    for (const auto [Place, Lane] : enumerate(Order.Lanes))
      if (Lane.Is != WantedLane::Any)
        Demanded |= allBytes(Order.Element) << (Place * Order.Element);
    G.addResult({Made, Demanded});
  }
  return G;
}

} // namespace simdtidy
