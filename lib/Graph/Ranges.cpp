// The least and the greatest value of a lane.
#include "Graph/KnownBits.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/IR/ConstantRange.h"

using namespace llvm;

namespace simdtidy {
namespace {

using enum LaneOp;

ConstantRange between(int64_t Least, int64_t Greatest, unsigned Bits) {
  return ConstantRange::getNonEmpty(APInt(Bits, Least, true),
                                    APInt(Bits, Greatest, true) + 1);
}

ConstantRange resultOf(const Lane &L, Terms &Table) {
  const unsigned Bits = L.Result.size() * 8;
  const auto Operand = [&](unsigned Index) {
    const auto [Least, Greatest] = Table.rangeOf(L.Operands[Index]);
    return between(Least, Greatest, Bits);
  };
  ConstantRange Mask = between(-1, 0, Bits);
  if ((L.Op >= Equal && L.Op <= CompareU) || L.Op == FCompare)
    return Mask;
  if (isBitwise(L.Op) && Mask.contains(Operand(0)) && Mask.contains(Operand(1)))
    return Mask;
  switch (L.Op) {
  case Add:
    return Operand(0).add(Operand(1));
  case Sub:
    return Operand(0).sub(Operand(1));
  case Mul:
    return Operand(0).smul_fast(Operand(1));
  case AddSatS:
    return Operand(0).sadd_sat(Operand(1));
  case SubSatS:
    return Operand(0).ssub_sat(Operand(1));
  case SubSatU:
    return Operand(0).usub_sat(Operand(1));
  case MinS:
    return Operand(0).smin(Operand(1));
  case MaxS:
    return Operand(0).smax(Operand(1));
  case MinU:
    return Operand(0).umin(Operand(1));
  case Abs:
    return Operand(0).abs();
  case ShiftRightS:
    return Operand(0).ashr(APInt(Bits, L.Param));
  default:
    return ConstantRange::getFull(Bits);
  }
}

} // namespace

Terms::Range Terms::rangeOf(BytesRef Value) {
  const unsigned Size = Value.size();
  if (Size > 1) {
    const Term &Top = Table[Value.back()];
    if (Top.Is == Term::Sign && Top.Of == Value[Size - 2])
      return rangeOf(Value.drop_back());
  }
  const KnownBits Known = knownBits(Value, *this);
  Range Found{Known.getSignedMinValue().getSExtValue(),
              Known.getSignedMaxValue().getSExtValue()};
  const Term &First = Table[Value.front()];
  if (First.Is == Term::Sign && all_equal(Value))
    return {-1, 0};
  if (First.Is != Term::Result || Lanes[First.Of].Result.size() > 8)
    return Found;

  // In order, so that no question waits for thousands of others.
  while (Ranges.size() <= First.Of) {
    const Lane &Next = Lanes[Ranges.size()];
    const ConstantRange Own = Next.Result.size() > 8
                                  ? ConstantRange::getFull(64)
                                  : resultOf(Next, *this);
    Ranges.push_back(
        {Own.getSignedMin().getSExtValue(), Own.getSignedMax().getSExtValue()});
  }
  const Range Whole = Ranges[First.Of];
  const BytesRef Result = Lanes[First.Of].Result;
  if (Result == Value)
    return {std::max(Found.Least, Whole.Least),
            std::min(Found.Greatest, Whole.Greatest)};
  const bool IsPartOfMask = Whole == Range{-1, 0} && all_of(Value, [&](Byte B) {
                              return is_contained(Result, B);
                            });
  return IsPartOfMask ? Whole : Found;
}

} // namespace simdtidy
