// Lane operations on concrete values.
#include "Graph/Terms.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/STLExtras.h"
#include <cmath>

using namespace llvm;

namespace simdtidy {
namespace {

using enum LaneOp;

APInt toAPInt(BytesRef Value) {
  APInt Number(Value.size() * 8, 0);
  for (const auto [Index, B] : enumerate(Value))
    Number.insertBits(B, Index * 8, 8);
  return Number;
}

APInt truth(bool Holds, unsigned Bits) {
  return Holds ? APInt::getAllOnes(Bits) : APInt::getZero(Bits);
}

template <class Float>
bool compareFloats(Float A, Float B, unsigned Predicate) {
  // For each _CMP_ predicate: true if less, equal, greater, unordered.
  static constexpr uint8_t Outcomes[] = {
      0b0010, 0b0001, 0b0011, 0b1000, 0b1101, 0b1110, 0b1100, 0b0111,
      0b1010, 0b1001, 0b1011, 0b0000, 0b0101, 0b0110, 0b0100, 0b1111};
  const unsigned Outcome = std::isunordered(A, B) ? 3 : (A >= B) + (A > B);
  return (Outcomes[Predicate % 16] >> Outcome) & 1;
}

template <class Float, class Int>
Int computeFloat(LaneOp Op, ArrayRef<APInt> In, unsigned Param) {
  const auto Operand = [&](size_t Index) {
    return bit_cast<Float>(
        static_cast<Int>(In[std::min(Index, In.size() - 1)].getZExtValue()));
  };
  const auto Bits = [](Float Value) { return bit_cast<Int>(Value); };
  const auto ToInt = [](Float Whole) {
    constexpr Int Lowest = std::numeric_limits<Int>::min();
    return std::fabs(Whole) < -static_cast<Float>(Lowest)
               ? static_cast<Int>(Whole)
               : Lowest;
  };
  const Float A = Operand(0), B = Operand(1), C = Operand(2);
  switch (Op) {
  case FAdd:
    return Bits(A + B);
  case FSub:
    return Bits(A - B);
  case FMul:
    return Bits(A * B);
  case FDiv:
    return Bits(A / B);
  case FMin:
    return Bits(A < B ? A : B);
  case FMax:
    return Bits(A > B ? A : B);
  case FSqrt:
    return Bits(std::sqrt(A));
  case FRound:
    return Bits(Param & 4 || Param % 4 == 0 ? std::nearbyint(A)
                : Param % 4 == 1            ? std::floor(A)
                : Param % 4 == 2            ? std::ceil(A)
                                            : std::trunc(A));
  case FCompare:
    return compareFloats(A, B, Param) ? -1 : 0;
  case FMulAdd:
    return Bits(std::fma(A, B, C));
  case FMulSub:
    return Bits(std::fma(A, B, -C));
  case FNegMulAdd:
    return Bits(std::fma(-A, B, C));
  case FNegMulSub:
    return Bits(std::fma(-A, B, -C));
  case IntToFloat:
    return Bits(static_cast<Float>(Bits(A)));
  case FloatToInt:
    return ToInt(std::nearbyint(A));
  case FloatToIntTruncate:
    return ToInt(A);
  default:
    llvm_unreachable("not a float operation");
  }
}

/// Operations that see a lane as several smaller elements.
APInt computeAcrossParts(LaneOp Op, const APInt &A, const APInt &B) {
  const unsigned Bits = A.getBitWidth(), Half = Bits / 2;
  const auto Signed = [&](const APInt &X, unsigned At) {
    return X.extractBits(Half, At).sext(Bits);
  };
  const auto Unsigned = [&](const APInt &X, unsigned At) {
    return X.extractBits(Half, At).zext(Bits);
  };
  APInt Result(Bits, 0);
  switch (Op) {
  case MulWideS:
    return Signed(A, 0) * Signed(B, 0);
  case MulWideU:
    return Unsigned(A, 0) * Unsigned(B, 0);
  case MulAddWords:
    return Signed(A, 0) * Signed(B, 0) + Signed(A, Half) * Signed(B, Half);
  case MulAddBytes:
    return (Unsigned(A, 0) * Signed(B, 0))
        .sadd_sat(Unsigned(A, Half) * Signed(B, Half));
  case SumAbsDiff:
    for (unsigned At = 0; At < Bits; At += 8)
      Result += APIntOps::abdu(A.extractBits(8, At), B.extractBits(8, At))
                    .getZExtValue();
    return Result;
  case TopBits:
    for (unsigned Index = 0; Index < 8; ++Index)
      Result.setBitVal(Index, A[(Index * 8) + 7]);
    return Result;
  case MinPosition: {
    uint64_t Least = ~uint64_t(0);
    for (unsigned Index = 0; Index < 8; ++Index)
      Least = std::min(Least, (A.extractBitsAsZExtValue(16, Index * 16) << 16) |
                                  Index);
    return APInt(Bits, (Least >> 16) | ((Least & 7) << 16));
  }
  default:
    llvm_unreachable("not an operation on parts");
  }
}

APInt convertHalf(LaneOp Op, const APInt &Bits, unsigned Mode) {
  static constexpr RoundingMode Modes[] = {
      RoundingMode::NearestTiesToEven, RoundingMode::TowardNegative,
      RoundingMode::TowardPositive, RoundingMode::TowardZero};
  const bool Widens = Op == HalfToFloat;
  APFloat Number(Widens ? APFloat::IEEEhalf() : APFloat::IEEEsingle(), Bits);
  bool IsInexact = false;
  Number.convert(Widens ? APFloat::IEEEsingle() : APFloat::IEEEhalf(),
                 Modes[Mode & 4 ? 0 : Mode % 4], &IsInexact);
  return Number.bitcastToAPInt();
}

/// The operations of foreign rows on integers.
APInt computeForeign(LaneOp Op, ArrayRef<APInt> In, unsigned Param) {
  const APInt &A = In[0], &B = In[1], &C = In.back();
  const unsigned Bits = A.getBitWidth();
  if (Op == SharesBits)
    return truth(A.intersects(B), Bits);
  if (Op == CompareS || Op == CompareU) {
    const bool Less = Op == CompareS ? A.slt(B) : A.ult(B);
    const bool Holds[] = {A == B, Less, Less || A == B, false};
    return truth(Holds[Param % 4] != ((Param & 4) != 0), Bits);
  }
  APInt Result = A;
  if (Op == Ternary)
    for (unsigned At = 0; At < Bits; ++At)
      Result.setBitVal(At, (Param >> (4 * A[At] + 2 * B[At] + C[At])) & 1);
  else if (Op == DotWords)
    Result += computeAcrossParts(MulAddWords, B, C);
  else
    for (unsigned At = 0; At < Bits; At += 8)
      Result +=
          B.extractBits(8, At).zext(Bits) * C.extractBits(8, At).sext(Bits);
  return Result;
}

APInt computeShift(LaneOp Op, ArrayRef<APInt> In, unsigned Param) {
  const APInt &A = In[0], &B = In[In.size() > 1];
  const unsigned Bits = A.getBitWidth();
  const unsigned Count =
      In.size() > 1 ? B.getLimitedValue(Bits) : std::min(Param, Bits);
  switch (Op) {
  case ShiftLeft:
  case ShiftLeftBy:
    return A.shl(Count);
  case ShiftRightU:
  case ShiftRightUBy:
    return A.lshr(Count);
  case ShiftRightS:
  case ShiftRightSBy:
    return A.ashr(Count);
  case RotateLeft:
    return A.rotl(Param);
  case RotateRight:
    return A.rotr(Param);
  case RotateLeftBy:
    return A.rotl(B);
  case RotateRightBy:
    return A.rotr(B);
  default:
    llvm_unreachable("not a shift");
  }
}

APInt computeInteger(LaneOp Op, ArrayRef<APInt> In, unsigned ResultBits,
                     unsigned Param) {
  const APInt &A = In[0], &B = In[In.size() > 1];
  const unsigned Bits = A.getBitWidth();
  if (Op >= ShiftLeft && Op <= RotateRightBy)
    return computeShift(Op, In, Param);
  if (Op >= SharesBits && Op <= DotWords)
    return computeForeign(Op, In, Param);
  switch (Op) {
  case And:
    return A & B;
  case AndNot:
    return ~A & B;
  case Or:
    return A | B;
  case Xor:
    return A ^ B;
  case Select:
    return In[2].isNegative() ? B : A;
  case Add:
    return A + B;
  case Sub:
    return A - B;
  case AddSatS:
    return A.sadd_sat(B);
  case AddSatU:
    return A.uadd_sat(B);
  case SubSatS:
    return A.ssub_sat(B);
  case SubSatU:
    return A.usub_sat(B);
  case Mul:
    return A * B;
  case MulHighS:
    return APIntOps::mulhs(A, B);
  case MulHighU:
    return APIntOps::mulhu(A, B);
  case MulHighRound:
    return (A.sext(32) * B.sext(32) + 0x4000).lshr(15);
  case MinS:
    return APIntOps::smin(A, B);
  case MinU:
    return APIntOps::umin(A, B);
  case MaxS:
    return APIntOps::smax(A, B);
  case MaxU:
    return APIntOps::umax(A, B);
  case Average:
    return APIntOps::avgCeilU(A, B);
  case Abs:
    return A.abs();
  case ApplySign:
    return (B.isNegative() ? -A : A) & truth(!B.isZero(), Bits);
  case Equal:
    return truth(A == B, Bits);
  case NotEqual:
    return truth(A != B, Bits);
  case GreaterS:
    return truth(A.sgt(B), Bits);
  case GreaterU:
    return truth(A.ugt(B), Bits);
  case AtLeastS:
    return truth(A.sge(B), Bits);
  case AtLeastU:
    return truth(A.uge(B), Bits);
  case NarrowS:
    return A.truncSSat(ResultBits);
  case NarrowSU:
    return A.isNegative() ? APInt::getZero(ResultBits)
                          : A.truncUSat(ResultBits);
  case NarrowU:
    return A.truncUSat(ResultBits);
  case FlipSign:
    return A ^ APInt::getSignMask(Bits);
  default:
    return computeAcrossParts(Op, A, B);
  }
}

uint64_t scramble(uint64_t X) {
  X = (X ^ (X >> 31)) * 0x9e3779b97f4a7c15;
  X = (X ^ (X >> 29)) * 0xbf58476d1ce4e5b9;
  return X ^ (X >> 32);
}

} // namespace

Bytes compute(LaneOp Op, ArrayRef<BytesRef> Operands, unsigned ResultSize,
              unsigned Param) {
  const auto In = to_vector<3>(map_range(Operands, toAPInt));
  if (Op == IntToDouble || Op == FloatToDouble) {
    const double Wide =
        Op == IntToDouble ? In[0].signedRoundToDouble() : In[0].bitsToFloat();
    return fromInteger(bit_cast<uint64_t>(Wide), ResultSize);
  }
  if (Op == HalfToFloat || Op == FloatToHalf)
    return fromInteger(convertHalf(Op, In[0], Param).getZExtValue(),
                       ResultSize);
  if (isFloat(Op))
    return fromInteger(ResultSize == 4
                           ? computeFloat<float, int32_t>(Op, In, Param)
                           : computeFloat<double, int64_t>(Op, In, Param),
                       ResultSize);
  return fromInteger(
      computeInteger(Op, In, ResultSize * 8, Param).getZExtValue(), ResultSize);
}

uint8_t Sample::valueOf(Byte B) {
  // A stack of our own, since a term can be thousands of operations deep.
  SmallVector<Byte, 32> Pending = {B};
  while (!Pending.empty()) {
    const Byte Next = Pending.back();
    const size_t Before = Pending.size();
    if (!Known.contains(Next))
      Table.forEachPart(Next, [&](Byte Part) {
        if (!Known.contains(Part))
          Pending.push_back(Part);
      });
    if (Pending.size() == Before) {
      if (!Known.contains(Next))
        settle(Next);
      Pending.pop_back();
    }
  }
  return Known.lookup(B);
}

void Sample::settle(Byte B) {
  const Term &T = Table[B];
  uint8_t Value = B;
  if (T.Is == Term::Input) {
    static constexpr uint8_t Edges[] = {0, 0, 0xff, 0xff, 0x80, 0x7f, 1, 0xfe};
    const uint64_t Random = scramble(scramble(Seed + 1) + B);
    const bool Edge = Seed % 2 == 1 && (Random >> 8) % 4 != 0;
    Value = Edge ? Edges[Random % std::size(Edges)] : Random;
  } else if (T.Is == Term::Sign) {
    Value = Known.lookup(T.Of) & 0x80 ? 0xff : 0;
  } else if (T.Is == Term::Result) {
    const Lane &L = Table.lane(T.Of);
    SmallVector<Bytes, 3> Values(L.Operands.begin(), L.Operands.end());
    for (Bytes &Operand : Values)
      for (Byte &Part : Operand)
        Part = Known.lookup(Part);
    Value = compute(L.Op, to_vector_of<BytesRef>(Values), L.Result.size(),
                    L.Param)[T.Index];
  }
  Known[B] = Value;
}

} // namespace simdtidy
