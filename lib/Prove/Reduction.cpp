#include "Prove/Reduction.h"
#include "Graph/Roles.h"
#include "Prove/ProveLimits.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {
namespace {

using enum LaneOp;

class Reduction {
public:
  Reduction(LaneOp Op, BytesRef Value, Terms &Table) : Op(Op), Table(Table) {
    collect(Bytes(Value));
  }
  std::vector<Bytes> Parts;

private:
  /// Adds the operands of a wider operation, if their low bytes decide it.
  bool collectLow(ArrayRef<Bytes> Wide, unsigned Size) {
    const auto Fits = [&](const Bytes &Operand) {
      return all_of(drop_begin(Operand, Size), [&](Byte B) {
        return B == 0 && (Op == MinU || Op == MaxU);
      });
    };
    if (Op != Add && !all_of(Wide, Fits))
      return false;
    for (const Bytes &Operand : Wide)
      collect(Bytes(BytesRef(Operand).take_front(Size)));
    return true;
  }

  SmallVector<Bytes, 8> operandsOf(const Lane &L, unsigned Size) {
    SmallVector<Bytes, 8> Operands;
    if (L.Op == Op)
      append_range(Operands, L.Operands);
    if (L.Op == MinPosition && Op == MinU && Size <= 2)
      for (unsigned At = 0; At < 16; At += 2)
        Operands.emplace_back(BytesRef(L.Operands[0]).slice(At, 2));
    if (L.Op == SumAbsDiff && Op == Add)
      for (const auto [A, B] : zip(L.Operands[0], L.Operands[1])) {
        Operands.push_back(Table.apply(
            Or,
            {Table.apply(SubSatU, {A, B}, 1), Table.apply(SubSatU, {B, A}, 1)},
            1));
        Operands.back().resize(8, 0);
      }
    return Operands;
  }

  Bytes flipped(BytesRef Value) {
    Bytes Result;
    for (const auto [B, Bits] :
         zip(Value, flipToUnsignedMinimum(Op, Value.size())))
      Result.push_back(Table.apply(Xor, {B, Bits}, 1)[0]);
    return Result;
  }

  /// Another order, computed as the unsigned minimum of flipped values.
  bool collectFlipped(BytesRef Value) {
    if (Op == Add || Op == MinU)
      return false;
    const Reduction Least(MinU, flipped(Value), Table);
    if (Least.Parts.size() < 2)
      return false;
    for (const Bytes &Part : Least.Parts)
      collect(flipped(Part));
    return true;
  }

  /// A narrower sum that cannot overflow, extended with zeros.
  bool collectExtended(BytesRef Value) {
    const Lane *L =
        Op == Add ? laneStarting(Value.take_front(), Table) : nullptr;
    if (!L || L->Op != Add || L->Result.size() >= Value.size())
      return false;
    const auto Extended = [&](Bytes Narrow) {
      Narrow.resize(Value.size(), 0);
      return Narrow;
    };
    const unsigned Bits = 8 * L->Result.size();
    const auto Most = [&](BytesRef Operand) {
      return Table.knownBitsOf(Operand).wrapped(Bits, false).Greatest;
    };
    const bool Overflows =
        (Most(L->Operands[0]) + Most(L->Operands[1])) >> Bits;
    if (Overflows || BytesRef(Extended(L->Result)) != Value)
      return false;
    for (const Bytes &Operand : L->Operands)
      collect(Extended(Operand));
    return true;
  }

  void collect(const Bytes &Value) {
    if (++Visited < 2 * MaxReductionTerms &&
        (collectFlipped(Value) || collectExtended(Value)))
      return;
    const Lane *L = ++Visited < 2 * MaxReductionTerms
                        ? laneStarting(Value, Table)
                        : nullptr;
    const SmallVector<Bytes, 8> Operands =
        L ? operandsOf(*L, Value.size()) : SmallVector<Bytes, 8>();
    if (!Operands.empty() && collectLow(Operands, Value.size()))
      return;
    const bool Neutral =
        Op == Add
            ? Value == Bytes(Value.size(), 0)
            : is_contained(Parts, Value) ||
                  (allConstant(Value) &&
                   all_of(flipped(Value), [](Byte B) { return B == 0xff; }));
    if (!Neutral)
      Parts.push_back(Value);
  }

  LaneOp Op;
  Terms &Table;
  unsigned Visited = 0;
};

} // namespace

const Lane *laneStarting(BytesRef Value, const Terms &Table) {
  const Term &First = Table[Value[0]];
  if (First.Is != Term::Result)
    return nullptr;
  const Lane &L = Table.lane(First.Of);
  return BytesRef(L.Result).take_front(Value.size()) == Value ? &L : nullptr;
}

std::vector<Bytes> partsOf(LaneOp Op, BytesRef Value, Terms &Table) {
  return Reduction(Op, Value, Table).Parts;
}

} // namespace simdtidy
