#include "Repack/LaneSums.h"
#include "Graph/Roles.h"
#include "Support/Mixing.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace simdtidy {

namespace {

/// Numbers stay below this, so that the product of two cannot overflow.
constexpr Wide Largest = Wide{1} << 62;
/// A sum's extremes are looked for among so many atoms at most.
constexpr size_t MostCorners = 6;

/// The domain of Formulas.h. What has no form as a sum sets Failed.
struct SumDomain {
  using Value = LaneSum;

  Value part(unsigned Operand, unsigned At, unsigned Bits, bool Signed) {
    return Sums.exact(BytesRef(Of.Operands[Operand]).slice(At / 8, Bits / 8),
                      Signed);
  }
  Value whole(unsigned Operand, unsigned /*Bits*/) {
    return Sums.low(Of.Operands[Operand]);
  }
  static Value constant(Wide Number) { return Number; }
  static Value add(const Value &A, const Value &B) { return A.plus(B); }
  static Value subtract(const Value &A, const Value &B) {
    return A.plus(B, -1);
  }
  Value multiply(const Value &A, const Value &B) {
    const Extent Safe{-Largest >> 24, Largest >> 24};
    return Safe.holds(Sums.extentOf(A)) && Safe.holds(Sums.extentOf(B))
               ? Sums.product(A, B)
               : fail();
  }
  Value shiftLeft(const Value &A, const Value &Count) {
    return Count.isConstant() ? multiply(A, Wide{1} << Count.Constant) : fail();
  }
  Value shiftRight(const Value &A, const Value &Count) {
    return Count.isConstant() ? Sums.make({LaneAtom::Shift, A, Count}) : fail();
  }
  Value clamp(const Value &A, Wide Least, Wide Greatest) {
    return Sums.clamped(A, {Least, Greatest});
  }
  Value min(const Value &A, const Value &B) {
    return A.isConstant()   ? clamp(B, -Largest, A.Constant)
           : B.isConstant() ? clamp(A, -Largest, B.Constant)
                            : Sums.make({LaneAtom::Lesser, A, B});
  }
  Value max(const Value &A, const Value &B) {
    return A.isConstant()   ? clamp(B, A.Constant, Largest)
           : B.isConstant() ? clamp(A, B.Constant, Largest)
                            : Sums.make({LaneAtom::Greater, A, B});
  }
  Value abs(const Value &A) { return Sums.make({LaneAtom::Magnitude, A}); }
#define NO_SUM(Name)                                                           \
  template <class... Operands> Value Name(const Operands &.../*Unused*/) {     \
    return fail();                                                             \
  }
  NO_SUM(bitAnd)
  NO_SUM(bitOr)
  NO_SUM(bitXor)
  NO_SUM(divide)
  NO_SUM(remainder)
  NO_SUM(less)
  NO_SUM(equal)
  NO_SUM(ifNegative)
  NO_SUM(ones)
#undef NO_SUM

  Value fail() {
    Failed = true;
    return 0;
  }

  LaneSums &Sums;
  const Lane &Of;
  bool Failed = false;
};

} // namespace

LaneSum LaneSum::plus(const LaneSum &Other, Wide Factor) const {
  LaneSum Both = *this;
  Both.Constant += Other.Constant * Factor;
  for (const auto &[Atom, Own] : Other.Factors) {
    Both.Factors[Atom] += Own * Factor;
    if (Both.Factors[Atom] == 0)
      Both.Factors.erase(Atom);
  }
  return Both;
}

Extent Extent::ofLane(unsigned Size, bool IsSigned) {
  const Wide Count = Wide{1} << (8 * Size);
  return IsSigned ? Extent{-Count / 2, (Count / 2) - 1} : Extent{0, Count - 1};
}

LaneSums::LaneSums(const Graph &Code, const std::set<NodeId> &InvariantOrigins)
    : Code(Code), Table(Code.terms()) {
  for (const Node &N : Code.nodes()) {
    if (N.Kind != NodeKind::Input || N.Origin == NoNode)
      continue;
    Given.insert_range(N.Value);
    if (InvariantOrigins.contains(N.Origin))
      InvariantBytes.insert_range(N.Value);
  }
}

LaneSum LaneSums::single(uint32_t Atom) {
  LaneSum Alone;
  Alone.Factors[Atom] = 1;
  return Alone;
}

const LaneAtom *LaneSums::atomOf(const LaneSum &Of) const {
  return Of.Constant == 0 && Of.Factors.size() == 1 &&
                 Of.Factors.begin()->second == 1
             ? &Atoms[Of.Factors.begin()->first]
             : nullptr;
}

bool LaneSums::isInvariant(const LaneSum &Of) const {
  return all_of(make_first_range(Of.Factors),
                [&](uint32_t Id) { return Atoms[Id].IsInvariant; });
}

SmallVector<uint32_t, 8> LaneSums::ordered(const LaneSum &Of) const {
  auto All = to_vector_of<uint32_t, 8>(make_first_range(Of.Factors));
  std::ranges::stable_sort(All, {}, [&](uint32_t Id) {
    return std::pair(Atoms[Id].Shape, Atoms[Id].First);
  });
  return All;
}

Extent LaneSums::extentOfAtom(const LaneAtom &Of) const {
  const Extent A = extentOf(Of.A), B = extentOf(Of.B);
  const Wide Furthest = std::max(-A.Least, A.Greatest);
  switch (Of.Is) {
  case LaneAtom::Product: {
    const auto [Least, Greatest] =
        std::minmax({A.Least * B.Least, A.Least * B.Greatest,
                     A.Greatest * B.Least, A.Greatest * B.Greatest});
    return {Of.A == Of.B ? 0 : Least, Greatest};
  }
  case LaneAtom::Shift:
    return {A.Least >> B.Least, A.Greatest >> B.Least};
  case LaneAtom::Clamp:
    return Of.Limits;
  case LaneAtom::Lesser:
    return {std::min(A.Least, B.Least), std::min(A.Greatest, B.Greatest)};
  case LaneAtom::Greater:
    return {std::max(A.Least, B.Least), std::max(A.Greatest, B.Greatest)};
  case LaneAtom::Magnitude:
    return {0, Furthest};
  default:
    const Terms::Range Known = Table.rangeOf(Of.Value);
    return Of.IsSigned || Known.Least >= 0
               ? Extent{Known.Least, Known.Greatest}
               : Extent::ofLane(Of.Value.size(), false);
  }
}

LaneSum LaneSums::make(LaneAtom New) {
  const auto [Slot, IsNew] = Numbers.try_emplace(
      {New.Is, New.A, New.B, New.Limits, New.Value, New.IsSigned},
      Atoms.size());
  if (!IsNew)
    return single(Slot->second);
  New.Within = extentOfAtom(New);
  New.IsInvariant = isInvariant(New.A) && isInvariant(New.B) &&
                    all_of(New.Value, [&](Byte B) {
                      return isConstant(B) || InvariantBytes.contains(B);
                    });
  New.Shape = mixed(New.Is, New.Value.size());
  New.First = New.Value.empty() ? 0 : New.Value.back();
  for (const LaneSum *Part : {&New.A, &New.B})
    for (const uint32_t Id : ordered(*Part)) {
      New.Shape = mixed(New.Shape, Atoms[Id].Shape);
      New.First = New.First ? New.First : Atoms[Id].First;
    }
  Atoms.push_back(std::move(New));
  return single(Slot->second);
}

/// Products that share a factor do not all peak at once, as in a blend by w and
/// 256 - w.
std::optional<Extent> LaneSums::extentAtCorners(const LaneSum &Of) const {
  const auto IsPlainProduct = [&](const LaneAtom &Each) {
    return Each.Is == LaneAtom::Product && Each.A != Each.B && atomOf(Each.A) &&
           atomOf(Each.B);
  };
  SmallSetVector<const LaneAtom *, 8> Free;
  for (const uint32_t Id : make_first_range(Of.Factors))
    Free.insert_range(IsPlainProduct(Atoms[Id])
                          ? std::array{atomOf(Atoms[Id].A), atomOf(Atoms[Id].B)}
                          : std::array{&Atoms[Id], &Atoms[Id]});
  if (Free.size() > MostCorners ||
      none_of(make_first_range(Of.Factors),
              [&](uint32_t Id) { return IsPlainProduct(Atoms[Id]); }))
    return std::nullopt;
  std::optional<Extent> Found;
  for (const unsigned Corner : seq(1U << Free.size())) {
    const auto At = [&](const LaneAtom *Each) {
      return (Corner >> (find(Free, Each) - Free.begin())) & 1
                 ? Each->Within.Greatest
                 : Each->Within.Least;
    };
    Wide Value = Of.Constant;
    for (const auto &[Id, Factor] : Of.Factors)
      Value += Factor * (IsPlainProduct(Atoms[Id])
                             ? At(atomOf(Atoms[Id].A)) * At(atomOf(Atoms[Id].B))
                             : At(&Atoms[Id]));
    Found = Found ? Extent{std::min(Found->Least, Value),
                           std::max(Found->Greatest, Value)}
                  : Extent{Value, Value};
  }
  return Found;
}

Extent LaneSums::extentOf(const LaneSum &Of) const {
  if (const std::optional<Extent> Close =
          Of.Factors.size() > 1 ? extentAtCorners(Of) : std::nullopt)
    return *Close;
  Extent Sum{Of.Constant, Of.Constant};
  for (const auto &[Id, Factor] : Of.Factors) {
    const Extent Own = Atoms[Id].Within;
    Sum.Least += Factor * (Factor < 0 ? Own.Greatest : Own.Least);
    Sum.Greatest += Factor * (Factor < 0 ? Own.Least : Own.Greatest);
  }
  return Sum;
}

LaneSum LaneSums::product(const LaneSum &A, const LaneSum &B) {
  if (A.isConstant() || B.isConstant())
    return A.isConstant() ? LaneSum().plus(B, A.Constant)
                          : LaneSum().plus(A, B.Constant);
  if (isInvariant(A) == isInvariant(B))
    return make({LaneAtom::Product, A, B});
  if (isInvariant(A))
    return product(B, A);
  // An invariant is multiplied out, so that each atom's weights can be
  // collected.
  LaneSum All = LaneSum().plus(B, A.Constant);
  for (const auto &[Data, Factor] : A.Factors) {
    All = All.plus(single(Data), Factor * B.Constant);
    for (const auto &[Weight, Own] : B.Factors)
      All = All.plus(make({LaneAtom::Product, single(Data), single(Weight)}),
                     Factor * Own);
  }
  return All;
}

LaneSum LaneSums::clamped(const LaneSum &Of, Extent Limits) {
  const Extent Own = extentOf(Of);
  if (Limits.holds(Own))
    return Of;
  const Extent Both{std::clamp(Own.Least, Limits.Least, Limits.Greatest),
                    std::clamp(Own.Greatest, Limits.Least, Limits.Greatest)};
  if (Both.Least == Both.Greatest)
    return Both.Least;
  const LaneAtom *Inner = atomOf(Of);
  return make({LaneAtom::Clamp,
               Inner && Inner->Is == LaneAtom::Clamp ? Inner->A : Of,
               {},
               Both});
}

std::optional<LaneSum> LaneSums::ofLane(LaneId Id) {
  if (const auto Known = OfLanes.find(Id); Known != OfLanes.end())
    return Known->second;
  Lane Of = Table.lane(Id);
  // The bytes that a shift drops are held as zero, which hides what its operand
  // was.
  for (const Node &N : Of.Ignored[0] && has(Of.Op, trait::Shifts)
                           ? Code.nodes()
                           : ArrayRef<Node>())
    for (BytesRef Rest = N.Value; Rest.size() >= Of.Result.size();
         Rest = Rest.drop_front(Of.Result.size()))
      if (Of.Ignored[0] &&
          isMetBy(masked(Of.Operands[0], ~ByteMask{Of.Ignored[0]}), Rest)) {
        Of.Operands[0] = Bytes(Rest.take_front(Of.Result.size()));
        Of.Ignored[0] = 0;
      }
  SumDomain Domain{*this, Of};
  const unsigned Size = Of.Operands.front().size();
  if (isFloat(Of.Op) || Size > 8 || Size < Of.Result.size())
    return std::nullopt;
  const LaneSum Whole =
      Formulas(Domain, {8 * Size, static_cast<unsigned>(8 * Of.Result.size()),
                        Of.Param})
          .of(Of.Op);
  return OfLanes[Id] = Domain.Failed ? std::nullopt : std::optional(Whole);
}

std::optional<LaneSum> LaneSums::opened(BytesRef Value) {
  if (Value.front() == 0 && Value.size() > 1)
    return LaneSum().plus(low(Value.drop_front()), 256);
  const Term &First = Table[Value.front()];
  if (First.Is != Term::Result || Given.contains(Value.front()))
    return std::nullopt;
  const Lane &Of = Table.lane(First.Of);
  const size_t Size = Of.Result.size();
  // A result that starts with a zero is itself explained by its upper bytes.
  if (Of.Result.front() == 0)
    return std::nullopt;
  if (BytesRef(Of.Result).drop_front(First.Index).take_front(Value.size()) ==
      Value) {
    const std::optional<LaneSum> Whole = ofLane(First.Of);
    // A shift by whole bytes has left no step of its own.
    return Whole && First.Index
               ? make({LaneAtom::Shift, low(Of.Result), 8 * First.Index})
               : Whole;
  }
  // The low half of a product, and then its high half.
  const Term &Last = Table[Value.back()];
  if (Of.Op != LaneOp::Mul || Value.size() != 2 * Size ||
      Last.Is != Term::Result)
    return std::nullopt;
  const Lane &High = Table.lane(Last.Of);
  const bool IsSigned = High.Op == LaneOp::MulHighS;
  if ((!IsSigned && High.Op != LaneOp::MulHighU) ||
      High.Operands != Of.Operands ||
      Value.take_front(Size) != BytesRef(Of.Result) ||
      Value.take_back(Size) != BytesRef(High.Result))
    return std::nullopt;
  return product(exact(Of.Operands[0], IsSigned),
                 exact(Of.Operands[1], IsSigned));
}

LaneSum LaneSums::low(BytesRef Value) {
  const bool IsExtended =
      Value.size() > 1 &&
      (Value.back() == 0 || Table[Value.back()].Is == Term::Sign);
  const std::optional<LaneSum> Own =
      allConstant(Value) ? std::nullopt : opened(Value);
  if (!Own || (IsExtended && !fits(*Own, Value.size(), true)))
    return exact(Value, true);
  return *Own;
}

LaneSum LaneSums::exact(BytesRef Value, bool IsSigned) {
  const unsigned Size = Value.size();
  if (allConstant(Value))
    return IsSigned ? Wide{SignExtend64(toInteger(Value), 8 * Size)}
                    : Wide{toInteger(Value)};
  const Extent Lane = Extent::ofLane(Size, IsSigned);
  if (const std::optional<LaneSum> Own = opened(Value)) {
    // A constant in it may have been read with the other sign.
    const Extent Has = extentOf(*Own);
    const Wide Wraps = (Has.Least - Lane.Least) >> (8 * Size) << (8 * Size);
    if (Has.Greatest - Wraps <= Lane.Greatest)
      return Own->plus(Wraps, -1);
  }
  if (Size > 1 && Value.back() == 0)
    return exact(Value.drop_back(), false);
  if (Size > 1 && IsSigned && Value.back() == Table.sign(Value[Size - 2]))
    return exact(Value.drop_back(), true);
  return make({.Value = Value.vec(),
               .IsSigned = IsSigned && Table.rangeOf(Value).Least < 0});
}

} // namespace simdtidy
