// Shifts, clamps and their like need their whole operand in the lane. Where it
// does not fit, some instruction may hold the extra bits inside itself.

#include "Repack/Rebuilder.h"

using namespace llvm;

namespace simdtidy {

/// Worked out in lanes twice the size, and then packed.
NodeId Rebuilder::packed(const WantedLanes &Wanted, bool IsSigned) {
  const unsigned Lane = 2 * laneOf(Wanted);
  const Intrinsic *Row = Bench.rowFor(
      IsSigned ? LaneOp::NarrowS : LaneOp::NarrowSU, Lane, Size, Family::Pack);
  if (!Row || !fit(Wanted, Lane, true))
    return NoNode;
  std::array<WantedLanes, 2> Halves;
  for (const auto [Index, Each] : enumerate(Wanted))
    Halves[Index * Lane / 16 % 2].push_back(Each);
  const NodeId Low = build(Halves[0]);
  const bool HasHigh =
      any_of(Halves[1], [](const std::optional<LaneSum> &Each) {
        return Each.has_value();
      });
  return Builder.call(Row,
                      {Low, HasHigh && Low != NoNode ? build(Halves[1]) : Low});
}

/// For lanes that are the sum or the difference of two values which fit in
/// them.
NodeId Rebuilder::ofTwo(const WantedLanes &Wanted, LaneOp IfAdded,
                        LaneOp IfSubtracted, bool IsSigned) {
  WantedLanes Rest;
  std::optional<std::vector<Column>> Columns = columnsOf(Wanted, Rest);
  if (!Columns || Columns->empty())
    return NoNode;
  const auto First = find_if(*Columns, [](const Column &Each) {
    return sharedConstant(Each.Weights) == 1;
  });
  if (First == Columns->end())
    return NoNode;
  const unsigned Lane = laneOf(Wanted);
  for (const Wide Sign : {1, -1}) {
    WantedLanes Second = Wanted;
    for (auto [Own, Taken] : zip(Second, First->Values))
      if (Own && Taken)
        Own = LaneSum().plus(Own->plus(*Taken, -1), Sign);
    if (fit(First->Values, Lane, IsSigned) && fit(Second, Lane, IsSigned)) {
      const LaneOp Op = Sign > 0 ? IfAdded : IfSubtracted;
      // The distance is the one of the two differences that does not saturate.
      return Op == LaneOp::None ? NoNode
             : Op != LaneOp::AbsDiffU
                 ? apply(Op, {First->Values, Second})
                 : Bench.apply(
                       LaneOp::Or, Lane, Size,
                       {apply(LaneOp::SubSatU, {First->Values, Second}),
                        apply(LaneOp::SubSatU, {Second, First->Values})});
    }
  }
  return NoNode;
}

NodeId Rebuilder::ofShift(const WantedLanes &Wanted, const WantedLanes &Shifted,
                          Wide Count) {
  const unsigned Lane = laneOf(Wanted);
  const auto Less = [&](Wide Bias) {
    return eachLane(Shifted,
                    [&](const LaneSum &Each) { return Each.plus(Bias, -1); });
  };
  NodeId Best = NoNode;
  for (const bool IsSigned : {false, true}) {
    const Intrinsic *Row = Bench.rowFor(
        IsSigned ? LaneOp::ShiftRightS : LaneOp::ShiftRightU, Lane, Size);
    // The shift that the old code has reads best.
    if (Row && fit(Shifted, Lane, IsSigned))
      Bench.prefer(
          Best, Builder.call(Row, {build(Shifted), Builder.immediate(Count)}));
    if (Lane <= 2 && Best == NoNode && fit(Wanted, Lane, IsSigned))
      Bench.prefer(Best, packed(Wanted, IsSigned));
  }
  if (Count == 1)
    Bench.prefer(Best, ofTwo(Less(1), LaneOp::Average, LaneOp::None, false));
  if (Lane != 2 || Count < 15 || Count > 16)
    return Best;
  WantedLanes Rest;
  const auto Columns = columnsOf(Less(Count == 15 ? 1 << 14 : 0), Rest);
  if (!Columns || Columns->size() != 1 || sharedConstant(Rest) != 0)
    return Best;
  const auto [Values, Weights] = factorsOf(Columns->front());
  if (fit(Values, 2, true) && fit(Weights, 2, true))
    Bench.prefer(Best,
                 apply(Count == 15 ? LaneOp::MulHighRound : LaneOp::MulHighS,
                       {Values, Weights}));
  else if (Count == 16 && fit(Values, 2, false) && fit(Weights, 2, false))
    Bench.prefer(Best, apply(LaneOp::MulHighU, {Values, Weights}));
  return Best;
}

NodeId Rebuilder::ofClamp(const WantedLanes &Clamped, Extent Limits) {
  const unsigned Lane = laneOf(Clamped);
  const auto Constant = [&](Wide Value) {
    return eachLane(Clamped, [&](const LaneSum &) { return LaneSum(Value); });
  };
  NodeId Best = NoNode;
  for (const bool IsSigned : {false, true}) {
    const Extent Full = Extent::ofLane(Lane, IsSigned);
    if (!Full.holds(Limits))
      continue;
    // First to the limits of the lane, and then to any that are closer.
    NodeId Own = fit(Clamped, Lane, IsSigned) ? build(Clamped) : NoNode;
    if (Own == NoNode) {
      Own = ofTwo(Clamped, IsSigned ? LaneOp::AddSatS : LaneOp::AddSatU,
                  IsSigned ? LaneOp::SubSatS : LaneOp::SubSatU, IsSigned);
      if (Lane <= 2)
        Bench.prefer(Own, packed(eachLane(Clamped,
                                          [&](const LaneSum &Each) {
                                            return Sums.clamped(
                                                Each,
                                                Extent::ofLane(2 * Lane, true));
                                          }),
                                 IsSigned));
    }
    const auto Passes = [&](bool Below) {
      return any_of(Clamped, [&](const std::optional<LaneSum> &Each) {
        const Extent Has = Each ? Sums.extentOf(*Each) : Limits;
        return Below ? std::max(Has.Least, Full.Least) < Limits.Least
                     : std::min(Has.Greatest, Full.Greatest) > Limits.Greatest;
      });
    };
    if (Passes(true))
      Own = Bench.apply(IsSigned ? LaneOp::MaxS : LaneOp::MaxU, Lane, Size,
                        {Own, build(Constant(Limits.Least))});
    if (Passes(false))
      Own = Bench.apply(IsSigned ? LaneOp::MinS : LaneOp::MinU, Lane, Size,
                        {Own, build(Constant(Limits.Greatest))});
    Bench.prefer(Best, Own);
  }
  return Best;
}

NodeId Rebuilder::ofAtom(const WantedLanes &Wanted) {
  const unsigned Lane = laneOf(Wanted);
  const LaneAtom *Like = nullptr;
  for (const std::optional<LaneSum> &Each : Wanted) {
    const LaneAtom *Own = Each ? Sums.atomOf(*Each) : Like;
    if (Like && (Own->Is != Like->Is || Own->Limits != Like->Limits ||
                 Own->Value.size() != Like->Value.size()))
      return NoNode;
    Like = Own;
  }
  if (!Like)
    return NoNode;
  const WantedLanes A = eachLane(Wanted,
                                 [&](const LaneSum &Each) {
                                   return Sums.atomOf(Each)->A;
                                 }),
                    B = eachLane(Wanted, [&](const LaneSum &Each) {
                      return Sums.atomOf(Each)->B;
                    });
  NodeId Best = NoNode;
  switch (Like->Is) {
  case LaneAtom::Shift:
    if (const std::optional<Wide> Count = sharedConstant(B))
      Best = ofShift(Wanted, A, *Count);
    return Best;
  case LaneAtom::Clamp:
    return ofClamp(A, Like->Limits);
  case LaneAtom::Magnitude:
    Best = fit(A, Lane, true) ? apply(LaneOp::Abs, A) : NoNode;
    Bench.prefer(Best, ofTwo(A, LaneOp::None, LaneOp::AbsDiffU, false));
    return Best;
  case LaneAtom::Lesser:
  case LaneAtom::Greater:
    for (const bool IsSigned : {false, true})
      if (fit(A, Lane, IsSigned) && fit(B, Lane, IsSigned))
        Bench.prefer(Best, apply(Like->Is == LaneAtom::Lesser
                                     ? (IsSigned ? LaneOp::MinS : LaneOp::MinU)
                                     : (IsSigned ? LaneOp::MaxS : LaneOp::MaxU),
                                 {A, B}));
    return Best;
  default:
    // A sum that wrapped in lanes of this size wraps alike however it is made.
    return Like->Value.size() < Lane
               ? NoNode
               : build(eachLane(
                     Wanted,
                     [&](const LaneSum &Each) {
                       return Sums.low(Sums.atomOf(Each)->Value);
                     }));
  }
}

} // namespace simdtidy
