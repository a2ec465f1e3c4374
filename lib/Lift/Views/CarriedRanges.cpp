#include "Lift/Views/CarriedRanges.h"
#include "Graph/Generalise.h"
#include "llvm/ADT/Sequence.h"

using namespace llvm;

namespace simdtidy::source {

namespace {

constexpr std::array<unsigned, 2> LaneSizes = {2, 4};
/// A value that grows more often than this is taken to be a running sum.
constexpr unsigned MostWidenings = 2;

/// A set of vectors: those that have these bits clear, and whose lanes of each
/// size lie in that size's range.
struct VectorBounds {
  VectorBounds(BytesRef Value, Terms &Table) {
    for (const Byte B : Value)
      Clear.push_back(Table[B].KnownZero);
    for (auto [Size, Range] : zip(LaneSizes, Ranges)) {
      Range = Table.rangeOf(Value.take_front(Size));
      for (BytesRef Rest = Value; !Rest.empty(); Rest = Rest.drop_front(Size))
        Range = joined(Range, Table.rangeOf(Rest.take_front(Size)));
    }
  }

  static Terms::Range joined(Terms::Range A, Terms::Range B) {
    return {std::min(A.Least, B.Least), std::max(A.Greatest, B.Greatest)};
  }
  static bool isFull(Terms::Range Range, unsigned Size) {
    return Range.Least <= minIntN(8 * Size) &&
           Range.Greatest >= maxIntN(8 * Size);
  }

  /// False if the other set lies within this one already.
  bool widenTo(const VectorBounds &Other) {
    const VectorBounds Old = *this;
    for (auto [Own, Theirs] : zip(Clear, Other.Clear))
      Own &= Theirs;
    for (auto [Own, Theirs] : zip(Ranges, Other.Ranges))
      Own = joined(Own, Theirs);
    return Old != *this;
  }

  bool saysNothing() const {
    return count(Clear, 0) == std::ssize(Clear) &&
           isFull(Ranges[0], LaneSizes[0]) && isFull(Ranges[1], LaneSizes[1]);
  }

  /// Bytes that can be any vector of the set.
  Bytes anyMember(Terms &Table) const {
    Bytes Value = withClearBits(Table.makeInput(Clear.size()), Table);
    const VectorBounds OfBits(Value, Table);
    for (const auto [Size, Range, Loose] :
         zip(LaneSizes, Ranges, OfBits.Ranges)) {
      if (joined(Range, Loose) == Range)
        continue;
      Value.clear();
      while (Value.size() < Clear.size())
        append_range(Value, limitedTo(Range, Table.makeInput(Size), Table));
      return withClearBits(Value, Table);
    }
    return Value;
  }

  Bytes withClearBits(Bytes Value, Terms &Table) const {
    for (auto [B, Bits] : zip(Value, Clear))
      if (Bits & ~Table[B].KnownZero)
        B = Table.apply(LaneOp::And, {B, Byte(0xff & ~Bits)}, 1).front();
    return Value;
  }

  bool operator==(const VectorBounds &) const = default;

  SmallVector<uint8_t, 32> Clear;
  std::array<Terms::Range, 2> Ranges;
};

struct CarriedVector {
  NodeId Top, Bottom;
  VectorBounds Within;
  unsigned Widenings = 0;
};

std::vector<CarriedVector> carriedVectorsOf(const Lifted &Unit) {
  std::vector<CarriedVector> All;
  const ArrayRef<Definition> Defs = Unit.Places.definitions();
  for (const Loop &In : Unit.Loops)
    for (const auto *Def = partition_point(
             Defs,
             [&](const Definition &D) { return D.When < In.Repeats.Begin; });
         Def != Defs.end() && Def->When < In.Repeats.End; ++Def) {
      if (!Def->Found || Def->Region == Memory ||
          Def->Where.Ty.Kind != TypeKind::IntVector ||
          Unit.Statements[In.Statement].IsParallel ||
          !Unit.Places.unchanged(Def->Region, In.Repeats.Begin, Def->When))
        continue;
      const auto NodeAt = [&](Time When) {
        const DefId Held = Unit.Places.heldAt(Def->Region, Def->Where, When);
        return Held == None ? NoNode : Defs[Held].Holds.Node;
      };
      const NodeId First = NodeAt(In.Entered), Bottom = NodeAt(In.Repeats.End);
      if (First == NoNode || Bottom == NoNode ||
          is_contained(Unit.Flow[First].Value, UndefinedByte) ||
          is_contained(Unit.Flow[Bottom].Value, UndefinedByte))
        continue;
      const VectorBounds Entry(Unit.Flow[First].Value, Unit.Flow.terms());
      if (!Entry.saysNothing())
        All.push_back({Def->Holds.Node, Bottom, Entry});
    }
  return All;
}

/// The values that change if the tops of the loops are any within their bounds.
/// Only calls that are wanted are worked out.
std::map<NodeId, Bytes> valuesWith(ArrayRef<CarriedVector> All,
                                   const Graph &Flow,
                                   const std::vector<bool> &IsWanted) {
  std::map<NodeId, Bytes> Changed;
  for (const CarriedVector &Each : All)
    Changed[Each.Top] = Each.Within.anyMember(Flow.terms());
  for (const NodeId Id : seq<NodeId>(Changed.begin()->first, Flow.size())) {
    const Node &N = Flow[Id];
    if (!N.isCall() || !IsWanted[Id] || none_of(N.Operands, [&](NodeId Each) {
          return Changed.contains(Each);
        }))
      continue;
    Graph Step = Flow.sibling();
    SmallVector<NodeId, 3> Operands;
    for (const NodeId Each : N.Operands) {
      Operands.push_back(Step.addInputLike(Flow[Each], Each));
      if (Changed.contains(Each))
        Step[Operands.back()].Value = Changed[Each];
    }
    if (const std::optional<NodeId> Made = Step.addCall(*N.Row, Operands))
      Changed[Id] = Step[*Made].Value;
  }
  return Changed;
}

/// Takes the bounds to hold at the top, and widens them to what a pass then
/// leaves. False once that changes nothing, which proves them by induction.
bool widenOnce(std::vector<CarriedVector> &All, const Graph &Flow) {
  std::vector<bool> IsWanted(Flow.size());
  for (const CarriedVector &Each : All)
    IsWanted[Each.Bottom] = true;
  for (const NodeId Id : reverse(seq(Flow.size())))
    for (const NodeId Operand : Flow[Id].Operands)
      IsWanted[Operand] = IsWanted[Operand] || IsWanted[Id];
  const std::map<NodeId, Bytes> Changed = valuesWith(All, Flow, IsWanted);
  bool Grows = false;
  for (CarriedVector &Each : All)
    if (Each.Within.widenTo({Changed.contains(Each.Bottom)
                                 ? Changed.at(Each.Bottom)
                                 : Flow[Each.Bottom].Value,
                             Flow.terms()})) {
      Grows = true;
      ++Each.Widenings;
    }
  std::erase_if(All, [](const CarriedVector &Each) {
    return Each.Widenings > MostWidenings || Each.Within.saysNothing();
  });
  return Grows;
}

} // namespace

void carryRangesRoundLoops(Lifted &Unit) {
  if (Unit.HasLabels || Unit.Source.Macro)
    return;
  std::vector<CarriedVector> All = carriedVectorsOf(Unit);
  while (!All.empty() && widenOnce(All, Unit.Flow)) {
  }
  // A variable that stays zero would pass for a constant.
  std::erase_if(All, [](const CarriedVector &Each) {
    return count(Each.Within.Clear, 0xff) == std::ssize(Each.Within.Clear);
  });
  if (All.empty())
    return;
  for (auto &[Id, Value] :
       valuesWith(All, Unit.Flow, std::vector<bool>(Unit.Flow.size(), true)))
    Unit.Flow[Id].Value = std::move(Value);
}

} // namespace simdtidy::source
