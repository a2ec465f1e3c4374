#include "Graph/Terms.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {

bool allConstant(BytesRef Value) { return all_of(Value, isConstant); }

uint64_t toInteger(BytesRef Value) {
  uint64_t Number = 0;
  for (const Byte B : reverse(Value))
    Number = (Number << 8) | (B & 0xff);
  return Number;
}

Bytes fromInteger(uint64_t Number, unsigned Size) {
  Bytes Value;
  for (; Value.size() < Size; Number >>= 8)
    Value.push_back(Number & 0xff);
  return Value;
}

Terms::Terms() : Table(UndefinedByte + 1), Signs(UndefinedByte + 1) {
  for (unsigned Value = 0; Value < UndefinedByte; ++Value)
    Table[Value] = {Term::Constant, 0, static_cast<uint8_t>(~Value),
                    static_cast<uint8_t>(Value)};
  Table[UndefinedByte] = {Term::Undefined};
}

Byte Terms::add(Term T) {
  Table.push_back(T);
  Signs.push_back(0);
  return Table.size() - 1;
}

void Terms::forEachPart(Byte B, function_ref<void(Byte)> Visit) const {
  const Term &T = Table[B];
  if (T.Is == Term::Sign)
    Visit(T.Of);
  else if (T.Is == Term::Result)
    for (const Bytes &Operand : Lanes[T.Of].Operands)
      for_each(Operand, Visit);
}

Bytes Terms::makeInput(unsigned Size) {
  Bytes Value;
  while (Value.size() < Size)
    Value.push_back(add({Term::Input}));
  return Value;
}

Byte Terms::sign(Byte B) {
  const Term T = Table[B];
  if ((T.KnownZero | T.KnownOne) & 0x80)
    return T.KnownOne & 0x80 ? 0xff : 0;
  if (T.Is == Term::Sign)
    return B;
  // Not every byte is a sign, so the sign of an undefined byte is not
  // undefined.
  if (T.Is == Term::Undefined)
    return sign(add({Term::Input}));
  if (T.Is == Term::Result) {
    const Lane &L = Lanes[T.Of];
    if (has(L.Op, trait::Compares))
      return B;
    const unsigned TopBit = (T.Index * 8) + 7 + L.Param;
    if (L.Op == LaneOp::ShiftRightS && TopBit + 1 >= L.Result.size() * 8)
      return sign(L.Operands[0].back());
  }
  if (!Signs[B]) {
    const Byte Sign = add({Term::Sign, 0, 0, 0, B});
    Signs[B] = Sign;
  }
  return Signs[B];
}

Bytes Terms::apply(LaneOp Op, ArrayRef<BytesRef> Operands, unsigned ResultSize,
                   unsigned Param) {
  if (!isFloat(Op) && all_of(Operands, allConstant))
    return compute(Op, Operands, ResultSize, Param);
  Lane New{Op, static_cast<uint8_t>(Param)};
  for (const BytesRef Operand : Operands)
    New.Operands.emplace_back(Operand);
  if (std::optional<Bytes> Simpler = simplify(New, ResultSize))
    return std::move(*Simpler);
  for (auto [Operand, Ignored] : zip(New.Operands, New.Ignored))
    for (auto [Index, B] : enumerate(Operand))
      if (hasByte(Ignored, Index))
        B = 0;
  // An operation may give only some values for an undefined byte, so its result
  // is unknown rather than free to choose.
  for (Bytes &Operand : New.Operands)
    for (Byte &B : Operand)
      if (B == UndefinedByte)
        B = add({Term::Input});
  if (commutes(New.Op) && New.Operands[1] < New.Operands[0])
    std::swap(New.Operands[0], New.Operands[1]);
  return intern(std::move(New), ResultSize);
}

Bytes Terms::intern(Lane New, unsigned ResultSize) {
  SmallVector<Byte, 32> Key = {static_cast<Byte>(New.Op), New.Param,
                               ResultSize};
  for (const Bytes &Operand : New.Operands)
    Key.append(Operand);
  const auto [Entry, IsNew] =
      LaneIds.try_emplace(StringRef(reinterpret_cast<const char *>(Key.data()),
                                    Key.size_in_bytes()),
                          Lanes.size());
  const LaneId Id = Entry->second;
  if (!IsNew)
    return Lanes[Id].Result;

  const Bounds Known = boundsOf(New, ResultSize, /*UsesRanges=*/false);
  for (unsigned Index = 0; Index < ResultSize; ++Index) {
    const uint8_t Zero = ~(Known.Ones | Known.Unknown) >> (Index * 8);
    const uint8_t One = Known.Ones >> (Index * 8);
    New.Result.push_back(
        (Zero | One) == 0xff
            ? One
            : add({Term::Result, static_cast<uint8_t>(Index), Zero, One, Id}));
  }
  return Lanes.emplace_back(std::move(New)).Result;
}

} // namespace simdtidy
