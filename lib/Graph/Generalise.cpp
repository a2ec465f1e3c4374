#include "Graph/Generalise.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {

Generaliser::Generaliser(const Graph &Region, NodeId Forgotten)
    : Region(Region), Forgotten(Forgotten) {
  Terms &Table = Region.terms();
  for (const Node &N : Region.nodes()) {
    if (N.Kind != NodeKind::Input ||
        (Forgotten != NoNode && N.Origin == Forgotten))
      continue;
    for (const auto [At, B] : enumerate(N.Value)) {
      const Byte Own = Table[B].Is == Term::Sign ? Table[B].Of : B;
      if (Own <= UndefinedByte || !Variables.try_emplace(Own, At).second ||
          Table[Own].Is != Term::Result)
        continue;
      const Bytes &Whole = Table.lane(Table[Own].Of).Result;
      if (Whole.size() > 8 ||
          (!Bounded.empty() && Bounded.back().Value == Whole))
        continue;

      const Terms::Range Within = Table.rangeOf(Whole);
      if (Within == Terms::Range::of(Table.knownBitsOf(Whole)))
        continue;
      Bounded.push_back({Whole, Within});
      for (const auto [Index, Part] : enumerate(Whole))
        if (!isConstant(Part))
          Variables.try_emplace(Part, At + Index - Table[Own].Index);
    }
  }
}

std::string Generaliser::key() const {
  const Terms &Table = Region.terms();
  std::string Text;
  const auto Add = [&]<typename... T>(const T &...Values) {
    (Text.append(reinterpret_cast<const char *>(&Values), sizeof(T)), ...);
  };
  const auto AddBytes = [&](BytesRef Value) {
    for (const Byte B : Value) {
      const Term &T = Table[B];
      const bool IsSign = T.Is == Term::Sign;
      const Byte Number =
          B <= UndefinedByte
              ? B
              : UndefinedByte + 1 +
                    (Variables.find(IsSign ? T.Of : B) - Variables.begin());
      Add(static_cast<uint16_t>((2 * Number) + IsSign), T.KnownZero,
          T.KnownOne);
    }
  };
  for (const Node &N : Region.nodes()) {
    Add(N.Kind, N.Ty, N.Row);
    for (const NodeId Operand : N.Operands)
      Add(Operand);
    if (!N.isCall())
      AddBytes(N.Value);
  }
  for (const Result &Use : Region.results())
    Add(Use.Id, Use.Demanded);
  for (const BoundedLane &Each : Bounded) {
    Add(Each.Within, Each.Value.size());
    AddBytes(Each.Value);
  }
  return Text;
}

Byte Generaliser::freshByte(unsigned Position) {
  const Byte Free = Empty->terms().makeInput(1).front();
  Positions[Free] = Position;
  return Free;
}

Byte Generaliser::withKnownBits(Byte Fresh, Byte Real) {
  const Term &T = Region.terms()[Real];
  Terms &Table = Empty->terms();
  const Bytes Cleared =
      Table.apply(LaneOp::And, {Fresh, Byte(0xff & ~T.KnownZero)}, 1);
  return Table.apply(LaneOp::Or, {Cleared, Byte(T.KnownOne)}, 1).front();
}

/// A shift first brings random values near the range, so that they spread over
/// it. A clamp does the rest.
Bytes limitedTo(Terms::Range Within, Bytes Value, Terms &Table) {
  using enum LaneOp;
  const auto [Least, Greatest] = Within;
  const unsigned Size = Value.size();
  const unsigned Bits =
      Least < 0
          ? 1 + bit_width(static_cast<uint64_t>(std::max(~Least, Greatest)))
          : bit_width(static_cast<uint64_t>(Greatest));
  Value = Table.apply(Least < 0 ? ShiftRightS : ShiftRightU, {Value}, Size,
                      (8 * Size) - Bits);
  if (Least > (Least < 0 ? minIntN(Bits) : 0))
    Value = Table.apply(MaxS, {Value, fromInteger(Least, Size)}, Size);
  if (Greatest < maxIntN(Bits + (Least >= 0)))
    Value = Table.apply(MinS, {Value, fromInteger(Greatest, Size)}, Size);
  return Value;
}

void Generaliser::bound(const BoundedLane &Each) {
  Bytes Value;
  for (const Byte B : Each.Value)
    Value.push_back(freshByte(Variables.lookup(B)));
  Value = limitedTo(Each.Within, Value, Empty->terms());
  for (const auto [Real, Fresh] : zip(Each.Value, Value))
    StandIns.try_emplace(Real, withKnownBits(Fresh, Real));
}

Byte Generaliser::standIn(Byte Real) {
  if (Real <= UndefinedByte)
    return Real;
  if (const Term &T = Region.terms()[Real]; T.Is == Term::Sign)
    return Empty->terms().sign(standIn(T.Of));
  const auto [Entry, IsNew] = StandIns.try_emplace(Real);
  if (IsNew)
    Entry->second = withKnownBits(freshByte(Variables.lookup(Real)), Real);
  return Entry->second;
}

Graph Generaliser::restate(const Graph &G) {
  if (!Empty) {
    Empty.emplace();
    for (const BoundedLane &Each : Bounded)
      bound(Each);
  }
  Graph Out = Empty->sibling();
  for (const auto [Id, N] : enumerate(G.nodes())) {
    if (N.isCall()) {
      Out.addCall(*N.Row, N.Operands).value();
      continue;
    }
    Node Like = N;
    const bool IsForgotten = Forgotten != NoNode && N.Origin == Forgotten;
    for (auto [At, B] : enumerate(Like.Value))
      if (!IsForgotten)
        B = standIn(B);
      else if (Unknown.size() > At)
        B = Unknown[At];
      else
        B = Unknown.emplace_back(freshByte(At));
    Out.addInputLike(Like, Id);
  }
  Out.clearResults();
  for (const Result &Use : G.results())
    Out.addResult(Use);
  return Out;
}

} // namespace simdtidy
