#include "Repack/Rebuilder.h"

using namespace llvm;

namespace simdtidy {

/// The vectors that are tried for one region.
constexpr size_t MostVectors = 400;

WantedLanes eachLane(const WantedLanes &Wanted,
                     function_ref<LaneSum(const LaneSum &)> Of) {
  WantedLanes Made;
  for (const std::optional<LaneSum> &Each : Wanted)
    Made.push_back(Each ? std::optional(Of(*Each)) : std::nullopt);
  return Made;
}

std::optional<Wide> sharedConstant(const WantedLanes &Wanted) {
  std::optional<Wide> Shared;
  for (const std::optional<LaneSum> &Each : Wanted) {
    if (!Each)
      continue;
    if (!Each->isConstant() ||
        Shared.value_or(Each->Constant) != Each->Constant)
      return std::nullopt;
    Shared = Each->Constant;
  }
  return Shared;
}

Rebuilder::Rebuilder(Workbench &Bench, unsigned Size)
    : Sums(Bench.Builder.code(), Bench.Builder.region().Invariant),
      Bench(Bench), Builder(Bench.Builder), Size(Size) {
  for (const auto [Id, N] : enumerate(Builder.code().nodes())) {
    if (Builder.role(Id) != Role::Arithmetic ||
        N.Ty.Kind != TypeKind::IntVector)
      continue;
    const unsigned Lane = N.Row->To ? N.Row->To : N.Row->Element;
    for (BytesRef Rest = N.Value; Lane <= 8 && !Rest.empty();
         Rest = Rest.drop_front(Lane)) {
      const BytesRef Value = Rest.take_front(Lane);
      if (is_contained(Value, UndefinedByte))
        continue;
      for (const bool IsSigned : {false, true})
        Held.try_emplace(Sums.exact(Value, IsSigned), Value, IsSigned);
      Held.try_emplace(Sums.low(Value), Value, std::nullopt);
    }
  }
}

bool Rebuilder::fit(const WantedLanes &Wanted, unsigned Lane,
                    bool IsSigned) const {
  return all_of(Wanted, [&](const std::optional<LaneSum> &Each) {
    return !Each || Sums.fits(*Each, Lane, IsSigned);
  });
}

NodeId Rebuilder::apply(LaneOp Op, ArrayRef<WantedLanes> Operands,
                        unsigned Lane) {
  const Intrinsic *Row =
      Bench.rowFor(Op, Lane ? Lane : laneOf(Operands.front()), Size);
  SmallVector<NodeId, 2> Ids;
  for (const WantedLanes &Each : Operands)
    if (!Row || Ids.emplace_back(build(Each)) == NoNode)
      return NoNode;
  return Builder.call(Row, Ids);
}

NodeId Rebuilder::fromOldCode(const WantedLanes &Wanted) {
  const unsigned Lane = laneOf(Wanted);
  TypedBytes Goal{{TypeKind::IntVector, static_cast<uint8_t>(Size)}};
  for (const std::optional<LaneSum> &Each : Wanted) {
    if (!Each || Each->isConstant()) {
      append_range(Goal.Value, Each ? fromInteger(Each->Constant, Lane)
                                    : Bytes(Lane, UndefinedByte));
      continue;
    }
    const LaneAtom *Atom = Sums.atomOf(*Each);
    const bool IsBits = Atom && Atom->Is == LaneAtom::Bits;
    if (!IsBits && !Held.contains(*Each))
      return NoNode;
    const auto [Value, IsSigned] =
        IsBits ? std::pair(BytesRef(Atom->Value), std::optional(Atom->IsSigned))
               : Held.at(*Each);
    if (Value.size() < Lane && !IsSigned)
      return NoNode;
    append_range(Goal.Value, Value.take_front(Lane));
    if (Value.size() < Lane)
      Goal.Value.append(Lane - Value.size(),
                        *IsSigned ? Builder.terms().sign(Value.back()) : 0);
  }
  return Bench.gathered(Goal);
}

NodeId Rebuilder::build(const WantedLanes &Wanted) {
  if (Built.size() > MostVectors || laneOf(Wanted) == 0 || laneOf(Wanted) > 8)
    return NoNode;
  // While it is being built, it cannot be its own operand.
  const auto [Slot, IsNew] = Built.try_emplace(Wanted, NoNode);
  if (!IsNew)
    return Slot->second;
  NodeId Best = fromOldCode(Wanted);
  if (Best == NoNode || Builder[Best].isCall()) {
    const bool AreAtoms =
        all_of(Wanted, [&](const std::optional<LaneSum> &Each) {
          return !Each || (Sums.atomOf(*Each) &&
                           Sums.atomOf(*Each)->Is != LaneAtom::Product);
        });
    Bench.prefer(Best, AreAtoms ? ofAtom(Wanted) : ofSum(Wanted));
  }
  return Slot->second = Best;
}

} // namespace simdtidy
