// Arithmetic that several builtins need, and that no one operator does.
#include "Execute/BuiltinRows.h"

using namespace llvm;

namespace simdtidy::exact {

void calculateWide(BuiltinCall &C, Operator Op, bool Signed) {
  const Register A = C[0].as(8), B = C[1].as(8), Out = C.Out.as(8);
  const bool Shifts = Op == Operator::ShiftLeft || Op == Operator::ShiftRight;
  const unsigned Size = Out.count();
  if (C.Out.count() != 1 || C.Out.Bits % (Shifts ? 8 : 32) != 0)
    return C.unsupported();
  if (Shifts) {
    const std::optional<Wide> Count =
        C.Run.constant(C[1].as(32).u(), "the count of a wide shift");
    const int Down = std::min<Wide>(Count.value_or(0), C.Out.Bits) *
                     (Op == Operator::ShiftLeft ? -1 : 1);
    if (Down % 8 == 0 && !Signed)
      return C.Out.setShifted(Down < 0 ? LaneOp::ShiftLeftBy
                                       : LaneOp::ShiftRightUBy,
                              C[0], std::abs(Down));
    const auto Byte = [&](int At) {
      return At < 0                        ? 0
             : At < static_cast<int>(Size) ? A.u(At)
             : Signed                      ? A.s(Size - 1) >> 8
                                           : 0;
    };
    return Out.setEach([&](int At) {
      return (Byte(At + (Down >> 3)) + (Byte(At + (Down >> 3) + 1) << 8)) >>
             (Down & 7);
    });
  }
  Number Carry;
  Out.as(32).setEach([&](unsigned Limb) {
    Number Sum = Carry;
    if (Op != Operator::Multiply)
      Sum = Sum + applied(Op, A.as(32).u(Limb), B.as(32).u(Limb));
    for (unsigned Each = 0; Op == Operator::Multiply && Each <= Limb; ++Each)
      Sum = Sum + (A.as(32).u(Each) * B.as(32).u(Limb - Each));
    Carry = Sum >> 32;
    return Sum;
  });
}

void setCarrylessProduct(const Register &Out, const Register &A,
                         const Register &B) {
  // A constant factor needs only the rows of its set bits.
  const bool Swaps = A.u().isConstant();
  const Number Shifted = (Swaps ? B : A).u(), Factor = (Swaps ? A : B).u();
  Number Low, High;
  for (unsigned Bit = 0; Bit < A.Bits; ++Bit) {
    const Number Row = choose(isBitSet(Factor, Bit), Shifted, 0);
    Low = Low ^ (wrapped(Row, A.Bits - Bit, false) << Bit);
    High = High ^ (Row >> (A.Bits - Bit));
  }
  Out.as(A.Bits).set(0, Low);
  if (Out.Bytes.size() > A.Bytes.size())
    Out.as(A.Bits).set(1, High);
}

Number stepCrc(Number Crc, const Register &Data, uint32_t Polynomial) {
  for (unsigned At = 0; At < Data.Bytes.size(); ++At) {
    Crc = Crc ^ Data.as(8).u(At);
    for (unsigned Bit = 0; Bit < 8; ++Bit)
      Crc = (Crc >> 1) ^ choose(isBitSet(Crc, 0), Polynomial, 0);
  }
  return Crc;
}

Number countLeadingZeros(const Number &Value, unsigned Bits) {
  Number Count;
  for (unsigned Bit = 0; Bit < Bits; ++Bit)
    Count = Count - isLess(Value, twoTo(Bit));
  return Count;
}

Number toSaturatedInteger(const FloatNumber &Value, Rounding Mode,
                          unsigned Bits, bool Signed) {
  return choose(Value.isNaN(), 0,
                saturated(Value.toInteger(Mode), Bits, Signed));
}

} // namespace simdtidy::exact
