// Lane operations on concrete values.
#include "Graph/LaneMath.h"
#include "Graph/Terms.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/STLExtras.h"
#include <cmath>

using namespace llvm;

namespace simdtidy {
namespace {

using enum LaneOp;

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
Int computeFloat(LaneOp Op, const LaneValues &In) {
  const auto Operand = [](uint64_t Value) {
    return bit_cast<Float>(static_cast<Int>(Value));
  };
  const unsigned Param = In.Param;
  const auto Bits = [](Float Value) { return bit_cast<Int>(Value); };
  // Which NaN comes out is no part of the meaning.
  const auto Rounded = [&](Float Value) {
    return Bits(std::isnan(Value) ? std::numeric_limits<Float>::quiet_NaN()
                                  : Value);
  };
  const auto ToInt = [](Float Whole) {
    constexpr Int Lowest = std::numeric_limits<Int>::min();
    return std::fabs(Whole) < -static_cast<Float>(Lowest)
               ? static_cast<Int>(Whole)
               : Lowest;
  };
  const Float A = Operand(In.A), B = Operand(In.B), C = Operand(In.C);
  switch (Op) {
  case FAdd:
    return Rounded(A + B);
  case FSub:
    return Rounded(A - B);
  case FMul:
    return Rounded(A * B);
  case FDiv:
    return Rounded(A / B);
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
    return Rounded(std::fma(A, B, C));
  case FMulSub:
    return Rounded(std::fma(A, B, -C));
  case FNegMulAdd:
    return Rounded(std::fma(-A, B, C));
  case FNegMulSub:
    return Rounded(std::fma(-A, B, -C));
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

uint64_t leastWithPosition(BytesRef Words) {
  uint64_t Least = ~uint64_t(0);
  for (size_t Index = 0; Index < 8; ++Index)
    Least =
        std::min(Least, (toInteger(Words.slice(2 * Index, 2)) << 16) | Index);
  return (Least >> 16) | ((Least & 7) << 16);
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

uint64_t scramble(uint64_t X) {
  X = (X ^ (X >> 31)) * 0x9e3779b97f4a7c15;
  X = (X ^ (X >> 29)) * 0xbf58476d1ce4e5b9;
  return X ^ (X >> 32);
}

} // namespace

uint64_t computeLane(LaneOp Op, const LaneValues &In) {
  if (!isFloat(Op))
    return computeInteger(Op, In);
  if (Op == IntToDouble)
    return bit_cast<uint64_t>(static_cast<double>(In.asSigned(In.A)));
  if (Op == FloatToDouble)
    return bit_cast<uint64_t>(
        double{bit_cast<float>(static_cast<uint32_t>(In.A))});
  if (Op == HalfToFloat || Op == FloatToHalf)
    return convertHalf(Op, APInt(In.Bits, In.A), In.Param).getZExtValue();
  return In.ResultBits == 32 ? computeFloat<float, int32_t>(Op, In)
                             : computeFloat<double, int64_t>(Op, In);
}

Bytes compute(LaneOp Op, ArrayRef<BytesRef> Operands, unsigned ResultSize,
              unsigned Param) {
  if (Op == MinPosition)
    return fromInteger(leastWithPosition(Operands[0]), ResultSize);
  if (Op == Lookup)
    return {Operands[1][0] & 0x80 ? 0 : Operands[0][Operands[1][0] % 16]};
  const LaneValues In{toInteger(Operands[0]),
                      toInteger(Operands[Operands.size() > 1]),
                      toInteger(Operands.back()),
                      static_cast<unsigned>(Operands[0].size() * 8),
                      ResultSize * 8,
                      Param};
  return fromInteger(computeLane(Op, In), ResultSize);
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
