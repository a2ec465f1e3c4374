// Lane operations that only move bytes, or that have a plainer form.
#include "Graph/Terms.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {
namespace {

using enum LaneOp;

bool isZero(BytesRef Value) {
  return all_of(Value, [](Byte B) { return B == 0; });
}

std::optional<Byte> simplifyBitwise(LaneOp Op, Byte A, Byte B,
                                    const Terms &Table) {
  const uint8_t MaybeA = ~Table[A].KnownZero, MaybeB = ~Table[B].KnownZero;
  const uint8_t SureA = Table[A].KnownOne, SureB = Table[B].KnownOne;
  const bool Same = A == B && A != UndefinedByte;
  switch (Op) {
  case And:
    if (Same || (MaybeA & ~SureB) == 0)
      return A;
    return (MaybeB & ~SureA) == 0 ? std::optional(B) : std::nullopt;
  case AndNot:
    if (Same || (MaybeB & ~SureA) == 0)
      return 0;
    return (MaybeA & MaybeB) == 0 ? std::optional(B) : std::nullopt;
  case Or:
    if (Same || (MaybeB & ~SureA) == 0)
      return A;
    return (MaybeA & ~SureB) == 0 ? std::optional(B) : std::nullopt;
  default:
    if (Same)
      return 0;
    if (const Term &Inner = Table[std::max(A, B)]; Inner.Is == Term::Result)
      if (const Lane &L = Table.lane(Inner.Of);
          L.Op == Xor && isConstant(std::min(A, B)) &&
          L.Operands[0][0] == std::min(A, B))
        return L.Operands[1][0];
    return A == 0 || B == 0 ? std::optional(A | B) : std::nullopt;
  }
}

std::optional<Bytes> simplifyShift(Lane &L, Terms &Table) {
  Bytes Value = L.Operands[0];
  const unsigned Size = Value.size(), Bits = Size * 8;
  if (L.Op == RotateRight || L.Op == RotateLeft) {
    L.Param = (L.Op == RotateLeft ? L.Param : 256 - L.Param) % Bits;
    L.Op = RotateLeft;
  } else if (L.Param >= Bits - (L.Op == ShiftRightS)) {
    L.Param = Bits;
  }
  const unsigned Count = L.Param / 8;
  if (L.Param % 8 != 0) {
    // Shifting a sign-extended value is shifting it further from higher up.
    if (L.Op == ShiftRightS && Count + 1 < Size &&
        Value.back() == Table.sign(Value[Size - 2])) {
      Value.insert(Value.begin(), 0);
      return Table.apply(L.Op, BytesRef(Value).drop_back(), Size, L.Param + 8);
    }
    if (L.Op != RotateLeft)
      L.Ignored[0] = allBytes(Count) << (L.Op == ShiftLeft ? Size - Count : 0);
    return std::nullopt;
  }
  if (L.Op == RotateLeft) {
    std::rotate(Value.begin(), Value.end() - Count, Value.end());
  } else if (L.Op == ShiftLeft) {
    Value.insert(Value.begin(), Count, 0);
    Value.truncate(Size);
  } else {
    Value.append(Count, L.Op == ShiftRightS ? Table.sign(Value.back()) : 0);
    Value.erase(Value.begin(), Value.begin() + Count);
  }
  return Value;
}

/// A value that is known to fit is only cut.
std::optional<Bytes> simplifyNarrow(const Lane &L, unsigned ResultSize,
                                    Terms &Table) {
  const BytesRef Low = BytesRef(L.Operands[0]).take_front(ResultSize);
  const BytesRef High = BytesRef(L.Operands[0]).drop_front(ResultSize);
  const Byte Fill = L.Op == NarrowS ? Table.sign(Low.back()) : 0;
  if (all_of(High, [&](Byte B) { return B == Fill; }))
    return Bytes(Low);
  return std::nullopt;
}

/// Low bytes that cannot change the outcome of a compare with a constant are
/// ignored: x >= 0x2000 does not read the low byte of x.
std::optional<Bytes> simplifyOrdering(Lane &L, Terms &Table) {
  const Bytes &A = L.Operands[0], &B = L.Operands[1];
  if (L.Op == GreaterS && isZero(A))
    return Bytes(A.size(), Table.sign(B.back()));
  const bool Strict = L.Op == GreaterS || L.Op == GreaterU;
  const bool BoundFirst = allConstant(A);
  const Bytes &Bound = BoundFirst ? A : B;
  const Byte Indifferent = Strict == BoundFirst ? 0 : 0xff;
  for (unsigned Index = 0; Index + 1 < A.size() && Bound[Index] == Indifferent;
       ++Index)
    L.Ignored[BoundFirst] |= 1 << Index;
  return std::nullopt;
}

/// A shift by a vector whose count is constant is a shift by an immediate.
Bytes shiftByConstant(const Lane &L, Terms &Table) {
  const uint64_t Count = toInteger(L.Operands[1]);
  const LaneOp Op = L.Op == ShiftLeftBy     ? ShiftLeft
                    : L.Op == ShiftRightUBy ? ShiftRightU
                    : L.Op == ShiftRightSBy ? ShiftRightS
                    : L.Op == RotateLeftBy  ? RotateLeft
                                            : RotateRight;
  return Table.apply(Op, {L.Operands[0]}, L.Operands[0].size(),
                     has(Op, trait::Rotates) ? Count % 64
                                             : std::min<uint64_t>(Count, 64));
}

} // namespace

std::optional<Bytes> Terms::simplify(Lane &L, unsigned ResultSize) {
  Bytes &A = L.Operands[0], &B = L.Operands[L.Operands.size() > 1];
  switch (L.Op) {
  case And:
  case AndNot:
  case Or:
  case Xor:
    if (const std::optional<Byte> Plain =
            simplifyBitwise(L.Op, A[0], B[0], *this))
      return Bytes{*Plain};
    break;
  case Select:
    if (const Byte Pick = sign(L.Operands[2].back()); isConstant(Pick))
      return Pick ? B : A;
    break;
  case Add:
  case Sub:
    if (isZero(B))
      return A;
    if (L.Op == Add && isZero(A))
      return B;
    // Addends that share no byte cannot carry.
    if (L.Op == Add && all_of(zip(A, B), [](auto Pair) {
          return std::get<0>(Pair) == 0 || std::get<1>(Pair) == 0;
        })) {
      for (auto [Sum, Addend] : zip(A, B))
        Sum |= Addend;
      return A;
    }
    break;
  case Equal:
    if (A == B && !is_contained(A, UndefinedByte))
      return Bytes(ResultSize, 0xff);
    break;
  case GreaterS:
  case GreaterU:
  case AtLeastS:
  case AtLeastU:
    return simplifyOrdering(L, *this);
  case MulWideS:
  case MulWideU:
    L.Ignored = {0xf0, 0xf0};
    break;
  case ShiftLeft:
  case ShiftRightU:
  case ShiftRightS:
  case RotateLeft:
  case RotateRight:
    return simplifyShift(L, *this);
  case ShiftLeftBy:
  case ShiftRightUBy:
  case ShiftRightSBy:
  case RotateLeftBy:
  case RotateRightBy:
    if (allConstant(B))
      return shiftByConstant(L, *this);
    break;
  case NarrowS:
  case NarrowSU:
  case NarrowU:
    return simplifyNarrow(L, ResultSize, *this);
  case FlipSign:
    A.back() = apply(Xor, {A.back(), Byte(0x80)}, 1)[0];
    return A;
  default:
    break;
  }
  return std::nullopt;
}

} // namespace simdtidy
