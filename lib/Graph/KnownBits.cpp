#include "Graph/KnownBits.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {

KnownBits knownBits(BytesRef Value, const Terms &Table) {
  KnownBits Known(Value.size() * 8);
  for (const auto [Index, B] : enumerate(Value)) {
    Known.Zero.insertBits(Table[B].KnownZero, Index * 8, 8);
    Known.One.insertBits(Table[B].KnownOne, Index * 8, 8);
  }
  return Known;
}

static KnownBits multiplyHalves(LaneOp Op, const KnownBits &A,
                                const KnownBits &B) {
  const unsigned Bits = A.getBitWidth();
  const auto Half = [&](const KnownBits &X, unsigned Index) {
    return X.extractBits(Bits / 2, Index * Bits / 2);
  };
  const auto Product = [&](unsigned Index) {
    return KnownBits::mul(Half(A, Index).sext(Bits), Half(B, Index).sext(Bits));
  };
  if (Op == LaneOp::MulWideU)
    return KnownBits::mul(Half(A, 0).zext(Bits), Half(B, 0).zext(Bits));
  return Op == LaneOp::MulWideS ? Product(0)
                                : KnownBits::add(Product(0), Product(1));
}

/// For the operations that LLVM has no rule for.
static KnownBits placedBits(const Lane &L, const KnownBits &A,
                            unsigned ResultSize, const Terms &Table) {
  using enum LaneOp;
  KnownBits Result(ResultSize * 8);
  switch (L.Op) {
  case RotateLeft:
    Result.Zero = A.Zero.rotl(L.Param);
    Result.One = A.One.rotl(L.Param);
    return Result;
  case SumAbsDiff:
    Result.Zero.setBitsFrom(11);
    return Result;
  case CountOnes:
    Result.Zero.setBitsFrom(Log2_32(A.getBitWidth()) + 1);
    return Result;
  case Lookup:
    for (const Byte Entry : L.Operands[0])
      Result.One |= static_cast<uint8_t>(~Table[Entry].KnownZero);
    return KnownBits::makeConstant(Result.One) & KnownBits(8);
  case MinPosition:
    Result.Zero.setBitsFrom(19);
    return Result;
  case TopBits:
    for (unsigned Index = 0; Index < 8; ++Index)
      Result.Zero.setBitVal(Index, A.Zero[(Index * 8) + 7]);
    return Result;
  default:
    return Result;
  }
}

KnownBits knownBits(const Lane &L, unsigned ResultSize, const Terms &Table) {
  using enum LaneOp;
  if (isFloat(L.Op))
    return {ResultSize * 8};
  KnownBits A = knownBits(L.Operands[0], Table);
  const KnownBits B = knownBits(L.Operands[L.Operands.size() > 1], Table);
  const unsigned Bits = A.getBitWidth();
  const auto Count = [&] {
    return KnownBits::makeConstant(APInt(Bits, L.Param));
  };
  switch (L.Op) {
  case And:
    return A & B;
  case AndNot:
    std::swap(A.Zero, A.One);
    return A & B;
  case Or:
    return A | B;
  case Xor:
    return A ^ B;
  case Select:
    return A.intersectWith(B);
  case Add:
    return KnownBits::add(A, B);
  case Sub:
    return KnownBits::sub(A, B);
  case AddSatS:
    return KnownBits::sadd_sat(A, B);
  case AddSatU:
    return KnownBits::uadd_sat(A, B);
  case SubSatS:
    return KnownBits::ssub_sat(A, B);
  case SubSatU:
    return KnownBits::usub_sat(A, B);
  case Mul:
    return KnownBits::mul(A, B);
  case MulHighS:
    return KnownBits::mulhs(A, B);
  case MulHighU:
    return KnownBits::mulhu(A, B);
  case MulWideS:
  case MulWideU:
  case MulAddWords:
    return multiplyHalves(L.Op, A, B);
  case MinS:
    return KnownBits::smin(A, B);
  case MinU:
    return KnownBits::umin(A, B);
  case MaxS:
    return KnownBits::smax(A, B);
  case MaxU:
    return KnownBits::umax(A, B);
  case Average:
    return KnownBits::avgCeilU(A, B);
  case Abs:
    return A.abs();
  case ShiftLeft:
    return KnownBits::shl(A, Count());
  case ShiftRightU:
    return KnownBits::lshr(A, Count());
  case ShiftRightS:
    return KnownBits::ashr(A, Count());
  default:
    return placedBits(L, A, ResultSize, Table);
  }
}

} // namespace simdtidy
