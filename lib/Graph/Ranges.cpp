// The known bits and the ranges of terms.
#include "Graph/Terms.h"

using namespace llvm;

namespace simdtidy {

namespace {

/// The bounds of a lane's operands. Ranges are worked out only on demand, so
/// a new lane goes by its operands' bits alone.
struct OperandBounds : BoundsArithmetic {
  Bounds part(unsigned Operand, unsigned At, unsigned Bits, bool Signed) const {
    const BytesRef Value =
        BytesRef(L.Operands[Operand]).slice(At / 8, Bits / 8);
    Bounds Known = Table.knownBitsOf(Value);
    if (UsesRanges) {
      const auto [Least, Greatest] = Table.rangeOf(Value);
      Known = Bounds::between(Least, Greatest, Known.Ones, Known.Unknown);
    }
    return Signed ? Known : Known.wrapped(Bits, false);
  }
  Bounds whole(unsigned Operand, unsigned Bits) const {
    return part(Operand, 0, Bits, true);
  }

  const Lane &L;
  Terms &Table;
  bool UsesRanges;
};

} // namespace

Bounds Terms::boundsOf(const Lane &L, unsigned ResultSize, bool UsesRanges) {
  const unsigned Size = L.Operands[0].size();
  if (isFloat(L.Op))
    return Bounds::ofSize(has(L.Op, trait::Compares) ? 1 : 8 * ResultSize,
                          true);
  const OperandBounds In{{}, L, *this, UsesRanges};
  return Formulas(In, {8 * Size, 8 * ResultSize, L.Param})
      .of(L.Op)
      .wrapped(8 * ResultSize, true);
}

Bounds Terms::knownBitsOf(BytesRef Value) const {
  WideBits Ones = 0, Unknown = 0;
  for (const Byte B : reverse(Value)) {
    Ones = (Ones << 8) | Table[B].KnownOne;
    Unknown =
        (Unknown << 8) | (0xff & ~(Table[B].KnownZero | Table[B].KnownOne));
  }
  return Bounds::between(Ones, Ones | Unknown, Ones, Unknown)
      .wrapped(8 * Value.size(), true);
}

Terms::Range Terms::rangeOf(BytesRef Value) {
  const unsigned Size = Value.size();
  if (Size > 1) {
    const Term &Top = Table[Value.back()];
    if (Top.Is == Term::Sign && Top.Of == Value[Size - 2])
      return rangeOf(Value.drop_back());
  }
  const Range Found = Range::of(knownBitsOf(Value));
  const Term &First = Table[Value.front()];
  if (First.Is == Term::Sign && all_equal(Value))
    return {-1, 0};
  if (First.Is != Term::Result || Lanes[First.Of].Result.size() > 8)
    return Found;
  // Working through the lanes in order keeps the recursion shallow.
  while (Ranges.size() <= First.Of) {
    const Lane &Next = Lanes[Ranges.size()];
    const Range Own = Range::of(boundsOf(Next, Next.Result.size(), true));
    // Bitwise operations work byte by byte, but the user thinks in wider lanes.
    // So the range of such a byte is not used, unless the byte is a mask.
    const bool Counts = !isBitwise(Next.Op) || Own == Range{-1, 0};
    Ranges.push_back(Counts ? Own : Range{INT8_MIN, INT8_MAX});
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
