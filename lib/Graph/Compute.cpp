// Lane operations on concrete values.
#include "Graph/Concrete.h"
#include "Graph/Terms.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/STLExtras.h"
#include <cmath>

using namespace llvm;

namespace simdtidy {
namespace {

/// Which NaN comes out is no part of the meaning.
template <class Float> Float withOneNaN(Float Value) {
  return std::isnan(Value) ? std::numeric_limits<Float>::quiet_NaN() : Value;
}

/// All ones or zero, by a _CMP_ predicate.
int64_t byPredicate(double A, double B, unsigned Predicate) {
  // For each predicate: true if less, equal, greater, unordered.
  static constexpr uint8_t Outcomes[] = {
      0b0010, 0b0001, 0b0011, 0b1000, 0b1101, 0b1110, 0b1100, 0b0111,
      0b1010, 0b1001, 0b1011, 0b0000, 0b0101, 0b0110, 0b0100, 0b1111};
  const unsigned Outcome = std::isunordered(A, B) ? 3 : (A >= B) + (A > B);
  return -((Outcomes[Predicate % 16] >> Outcome) & 1);
}

/// For a _MM_FROUND_ constant. The current mode is taken to be the default.
RoundingMode roundingOf(unsigned Mode) {
  using enum RoundingMode;
  return std::array{NearestTiesToEven, TowardNegative, TowardPositive,
                    TowardZero}[Mode & 4 ? 0 : Mode % 4];
}

template <class Float> Float toWhole(Float Value, unsigned Mode) {
  APFloat Number(Value);
  Number.roundToIntegral(roundingOf(Mode));
  return static_cast<Float>(Number.convertToDouble());
}

/// What does not fit becomes the least integer.
template <class Int> Int truncated(double Value) {
  constexpr Int Least = std::numeric_limits<Int>::min();
  return std::fabs(Value) < -static_cast<double>(Least)
             ? static_cast<Int>(Value)
             : Least;
}

uint64_t convertHalf(uint32_t Bits, bool Widens, unsigned Mode) {
  APFloat Number(Widens ? APFloat::IEEEhalf() : APFloat::IEEEsingle(),
                 APInt(Widens ? 16 : 32, Bits));
  bool IsInexact = false;
  Number.convert(Widens ? APFloat::IEEEsingle() : APFloat::IEEEhalf(),
                 roundingOf(Mode), &IsInexact);
  return Number.bitcastToAPInt().getZExtValue();
}

template <class Number> uint64_t bitsOf(Number Value) {
  return bit_cast<std::conditional_t<sizeof Value == 4, uint32_t, uint64_t>>(
      Value);
}

template <class Float, class Int>
uint64_t computeFloat(LaneOp Op, const WideNumbers &In, unsigned Param) {
  const auto Operand = [&](unsigned Index) {
    return bit_cast<Float>(static_cast<Int>(In.Operands[Index]));
  };
  const Float A = Operand(0), B = Operand(1), C = Operand(2);
  const Int Integer = In.Operands[0];
  switch (Op) {
#define LANE_OP(...)
#define FLOAT_OP(Name, Operands, Sizes, Traits, ...)                           \
  case LaneOp::Name:                                                           \
    return bitsOf(__VA_ARGS__);
#include "Catalog/LaneOps.def"
  default:
    llvm_unreachable("not a float operation");
  }
}

uint64_t scramble(uint64_t X) {
  X = (X ^ (X >> 31)) * 0x9e3779b97f4a7c15;
  X = (X ^ (X >> 29)) * 0xbf58476d1ce4e5b9;
  return X ^ (X >> 32);
}

} // namespace

uint64_t computeLane(LaneOp Op, const WideNumbers &In, LaneShape Shape) {
  if (isFloat(Op))
    return Shape.Bits <= 32
               ? computeFloat<float, int32_t>(Op, In, Shape.Param)
               : computeFloat<double, int64_t>(Op, In, Shape.Param);
  if (Shape.Bits > 32)
    return Formulas(In, Shape).of(Op);
  SmallNumbers Small{};
  copy(In.Operands, Small.Operands.begin());
  return Formulas(std::as_const(Small), Shape).of(Op);
}

Bytes compute(LaneOp Op, ArrayRef<BytesRef> Operands, unsigned ResultSize,
              unsigned Param) {
  WideNumbers In{};
  for (auto [Number, Operand] : zip(In.Operands, Operands))
    for (const Byte B : reverse(Operand))
      Number = (Number << 8) | (B & 0xff);
  const unsigned Size = Operands[0].size();
  return fromInteger(computeLane(Op, In, {8 * Size, 8 * ResultSize, Param}),
                     ResultSize);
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

InputValues Sample::inputs() const {
  InputValues Inputs;
  for (const auto [B, Value] : Known)
    if (Table[B].Is == Term::Input)
      Inputs[B] = Value;
  return Inputs;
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
