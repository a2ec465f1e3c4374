// The addends of a sum are taken one at a time, or several at once by an
// instruction that adds neighbours.

#include "Repack/Rebuilder.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace simdtidy {

constexpr size_t MostColumns = 16;

static WantedLanes negated(const WantedLanes &Wanted) {
  return eachLane(Wanted,
                  [](const LaneSum &Each) { return LaneSum().plus(Each, -1); });
}

/// In lanes that are as many times narrower.
static WantedLanes interleaved(ArrayRef<WantedLanes> Parts) {
  WantedLanes All;
  for (const size_t Lane : seq(Parts.front().size()))
    for (const WantedLanes &Each : Parts)
      All.push_back(Each[Lane]);
  return All;
}

std::optional<std::vector<Rebuilder::Column>>
Rebuilder::columnsOf(const WantedLanes &Wanted, WantedLanes &Rest) const {
  // Where all is invariant, the invariants are the data.
  const bool HasData = any_of(Wanted, [&](const std::optional<LaneSum> &Each) {
    return Each && !Sums.isInvariant(*Each);
  });
  std::vector<Column> Columns;
  Rest.assign(Wanted.size(), std::nullopt);
  for (const auto [Lane, Each] : enumerate(Wanted)) {
    if (!Each)
      continue;
    std::map<uint32_t, LaneSum> Weights;
    LaneSum Data, Own = Each->Constant;
    for (const auto &[Id, Factor] : Each->Factors) {
      const LaneAtom &Atom = Sums[Id];
      if (HasData && Atom.IsInvariant) {
        Own = Own.plus(LaneSums::single(Id), Factor);
        continue;
      }
      const bool IsWeighted =
          HasData && Atom.Is == LaneAtom::Product && Sums.isInvariant(Atom.B);
      const uint32_t Value = IsWeighted ? Atom.A.Factors.begin()->first : Id;
      Weights[Value] =
          Weights[Value].plus(IsWeighted ? Atom.B : LaneSum(1), Factor);
      Data.Factors[Value] = 1;
    }
    Rest[Lane] = Own;
    if (Columns.empty())
      Columns.assign(Weights.size(),
                     {WantedLanes(Wanted.size()), WantedLanes(Wanted.size())});
    if (Weights.size() != Columns.size() || Columns.empty() ||
        Columns.size() > MostColumns)
      return std::nullopt;
    for (auto [Into, Id] : zip(Columns, Sums.ordered(Data))) {
      Into.Values[Lane] = LaneSums::single(Id);
      Into.Weights[Lane] = Weights[Id];
    }
  }
  return Columns;
}

/// A product of data is taken as one factor, weighted by the other.
Rebuilder::Column Rebuilder::factorsOf(const Column &Of) const {
  const bool AreProducts =
      sharedConstant(Of.Weights) == 1 &&
      all_of(Of.Values, [&](const std::optional<LaneSum> &Each) {
        return !Each || (Sums.atomOf(*Each) &&
                         Sums.atomOf(*Each)->Is == LaneAtom::Product);
      });
  if (!AreProducts)
    return Of;
  return {eachLane(Of.Values,
                   [&](const LaneSum &Each) { return Sums.atomOf(Each)->A; }),
          eachLane(Of.Values,
                   [&](const LaneSum &Each) { return Sums.atomOf(Each)->B; })};
}

NodeId Rebuilder::dotted(const Column &First, const Column &Second) {
  const unsigned Lane = laneOf(First.Values);
  const Column A = factorsOf(First), B = factorsOf(Second);
  const WantedLanes Values = interleaved({A.Values, B.Values}),
                    Weights = interleaved({A.Weights, B.Weights});
  if (Lane == 4 && fit(Values, 2, true) && fit(Weights, 2, true))
    return apply(LaneOp::MulAddWords, {Values, Weights}, Lane);
  // This one saturates.
  const bool Fits =
      Lane == 2 && all_of(seq(First.Values.size()), [&](size_t At) {
        const auto Term = [&](const Column &Of) {
          return Of.Values[At] && Of.Weights[At]
                     ? Sums.product(*Of.Values[At], *Of.Weights[At])
                     : LaneSum();
        };
        return Sums.fits(Term(A).plus(Term(B)), 2, true);
      });
  if (Fits && fit(Values, 1, false) && fit(Weights, 1, true))
    return apply(LaneOp::MulAddBytes, {Values, Weights}, Lane);
  if (Fits && fit(Values, 1, true) && fit(Weights, 1, false))
    return apply(LaneOp::MulAddBytes, {Weights, Values}, Lane);
  return NoNode;
}

NodeId Rebuilder::scaled(const Column &Given) {
  const Column Of = factorsOf(Given);
  const unsigned Lane = laneOf(Of.Values);
  const std::optional<Wide> Factor = sharedConstant(Of.Weights);
  NodeId Best = NoNode;
  if (Factor == 1)
    return build(Of.Values);
  if (Factor > 0 && has_single_bit(static_cast<uint64_t>(*Factor)))
    Best = Bench.apply(LaneOp::ShiftLeft, Lane, Size,
                       {build(Of.Values), Builder.immediate(Log2_64(*Factor))});
  if (Lane <= 4)
    Bench.prefer(Best, apply(LaneOp::Mul, {Of.Values, Of.Weights}));
  for (const bool IsSigned : {false, true})
    if (Lane == 8 && fit(Of.Values, 4, IsSigned) &&
        fit(Of.Weights, 4, IsSigned))
      Bench.prefer(Best, apply(IsSigned ? LaneOp::MulWideS : LaneOp::MulWideU,
                               {Of.Values, Of.Weights}));
  // A neighbour with no weight may be anything.
  const Column Nothing{
      WantedLanes(Of.Values.size()),
      eachLane(Of.Values, [](const LaneSum &) { return LaneSum(); })};
  Bench.prefer(Best, dotted(Of, Nothing));
  Bench.prefer(Best, dotted(Nothing, Of));
  return Best;
}

/// Of eight bytes, or of their distances from eight others.
NodeId Rebuilder::distances(ArrayRef<Column> Run) {
  SmallVector<WantedLanes, 8> Values;
  for (const Column &Each : Run)
    if (Values.push_back(Each.Values); sharedConstant(Each.Weights) != 1)
      return NoNode;
  const WantedLanes All = interleaved(Values);
  if (!fit(All, 1, false))
    return NoNode;
  NodeId Best =
      apply(LaneOp::SumAbsDiff,
            {All, eachLane(All, [](const LaneSum &) { return LaneSum(); })}, 8);
  const auto Side = [&](Wide Sign) {
    return eachLane(All, [&](const LaneSum &Each) {
      const LaneAtom *Atom = Sums.atomOf(Each);
      if (!Atom || Atom->Is != LaneAtom::Magnitude || Atom->A.Constant)
        return LaneSum(-1);
      LaneSum Own;
      for (const auto &[Id, Factor] : Atom->A.Factors)
        Own = Own.plus(LaneSums::single(Id), std::max<Wide>(Factor * Sign, 0));
      return Own;
    });
  };
  if (const WantedLanes A = Side(1), B = Side(-1);
      fit(A, 1, false) && fit(B, 1, false))
    Bench.prefer(Best, apply(LaneOp::SumAbsDiff, {A, B}, 8));
  return Best;
}

Rebuilder::Addend Rebuilder::ofRun(ArrayRef<Column> Given) {
  const unsigned Lane = laneOf(Given.front().Values);
  const auto Whole = [&](ArrayRef<Column> Run) -> NodeId {
    if (Run.size() == 1)
      return scaled(Run[0]);
    if (Run.size() == 2)
      return dotted(Run[0], Run[1]);
    if (Run.size() == 8)
      return Lane == 8 ? distances(Run) : NoNode;
    // Pairs are added in half lanes first.
    const WantedLanes Ones =
        eachLane(Run[0].Values, [](const LaneSum &) { return LaneSum(1); });
    std::array<Column, 2> Halves;
    Halves.fill(
        {eachLane(Ones, [](const LaneSum &) { return LaneSum(); }), Ones});
    for (const auto [Index, Each] : enumerate(Run))
      for (auto [Sum, Value, Weight] :
           zip(Halves[Index / 2].Values, Each.Values, Each.Weights))
        if (Sum && Value && Weight)
          Sum = Sum->plus(Sums.product(*Value, *Weight));
    return Lane == 4 ? dotted(Halves[0], Halves[1]) : NoNode;
  };
  SmallVector<Column, 2> Opposite(Given);
  for (Column &Each : Opposite)
    Each.Weights = negated(Each.Weights);
  const NodeId Plain =
      sharedConstant(Opposite[0].Weights) == 1 && Given.size() == 1
          ? NoNode
          : Whole(Given);
  NodeId Best = Plain;
  const bool HasMinus =
      any_of(Given[0].Weights, [](const std::optional<LaneSum> &Each) {
        return Each && (Each->isConstant() ? Each->Constant
                                           : Each->Factors.begin()->second) < 0;
      });
  if (HasMinus)
    Bench.prefer(Best, Whole(Opposite));
  return {Best, Best != Plain};
}

NodeId Rebuilder::ofColumns(ArrayRef<Column> Columns, const WantedLanes &Rest) {
  const unsigned Lane = laneOf(Rest);
  const auto Joined = [&](Addend Sum, Addend More) -> Addend {
    if (Sum.IsNegative && !More.IsNegative)
      std::swap(Sum, More);
    return {Bench.apply(Sum.IsNegative == More.IsNegative ? LaneOp::Add
                                                          : LaneOp::Sub,
                        Lane, Size, {Sum.Id, More.Id}),
            Sum.IsNegative};
  };
  // The cheapest sum of the first so many columns.
  std::vector<Addend> Best(Columns.size() + 1);
  for (const size_t End : seq<size_t>(1, Best.size()))
    for (size_t Count = 1; Count <= std::min<size_t>(End, 8); Count *= 2) {
      if ((Count < End && Best[End - Count].Id == NoNode) ||
          (Count > 2 && Count != Lane))
        continue;
      Addend Own = ofRun(Columns.slice(End - Count, Count));
      if (Count < End && Own.Id != NoNode)
        Own = Joined(Best[End - Count], Own);
      Bench.prefer(Best[End].Id, Own.Id);
      if (Best[End].Id == Own.Id)
        Best[End] = Own;
    }
  const Addend Sum = Best.back();
  return Sum.Id == NoNode || (!Sum.IsNegative && sharedConstant(Rest) == 0)
             ? Sum.Id
             : Joined(Sum, {build(Rest)}).Id;
}

NodeId Rebuilder::ofSum(const WantedLanes &Wanted) {
  WantedLanes Rest;
  const std::optional<std::vector<Column>> Columns = columnsOf(Wanted, Rest);
  if (!Columns || Columns->empty())
    return NoNode;
  NodeId Best = ofColumns(*Columns, Rest);

  // Columns with one weight are added first, and multiplied once.
  std::vector<Column> Merged;
  for (const Column &Each : *Columns) {
    const WantedLanes Opposite = negated(Each.Weights);
    const auto Like = find_if(Merged, [&](const Column &Other) {
      return Other.Weights == Each.Weights || Other.Weights == Opposite;
    });
    if (Like == Merged.end() || sharedConstant(Each.Weights) == 1 ||
        sharedConstant(Opposite) == 1) {
      Merged.push_back(Each);
      continue;
    }
    for (auto [Sum, Value] : zip(Like->Values, Each.Values))
      if (Sum && Value)
        Sum = Sum->plus(*Value, Like->Weights == Opposite ? -1 : 1);
  }
  if (Merged.size() < Columns->size())
    Bench.prefer(Best, ofColumns(Merged, Rest));
  return Best;
}

} // namespace simdtidy
