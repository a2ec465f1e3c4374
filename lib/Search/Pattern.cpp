#include "Search/Pattern.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {

ByteMask Pattern::defined() const {
  ByteMask Mask = 0;
  for (unsigned Index = 0; Index < size(); ++Index)
    Mask |= ByteMask(At[Index] != Any) << Index;
  return Mask;
}

ByteMask Pattern::nonZero() const {
  ByteMask Mask = 0;
  for (unsigned Index = 0; Index < size(); ++Index)
    Mask |= ByteMask(At[Index] != Any && At[Index] != 0) << Index;
  return Mask;
}

Pattern Pattern::only(ByteMask Keep, Symbol Rest) const {
  Pattern Part = *this;
  for (unsigned Index = 0; Index < size(); ++Index)
    if (!hasByte(Keep, Index) && At[Index] != Any)
      Part.At[Index] = Rest;
  return Part;
}

Pattern Pattern::narrowed() const {
  Pattern Narrow = *this;
  if (size() > 16)
    Narrow.Ty.Size = std::max(16U, bit_ceil<unsigned>(bit_width(defined())));
  return Narrow;
}

Pattern Pattern::widened(unsigned Size) const {
  Pattern Wide = *this;
  Wide.Ty.Size = Size;
  return Wide;
}

bool Pattern::isMetBy(const Pattern &Other) const {
  if (Ty.isVector() ? !Other.Ty.isVector() : Ty != Other.Ty)
    return false;
  for (unsigned Index = 0; Index < size(); ++Index)
    if (At[Index] != Any && At[Index] != Other.At[Index])
      return false;
  return true;
}

std::string Pattern::key() const {
  std::string Key = {static_cast<char>(Ty.Kind), static_cast<char>(Ty.Size)};
  return Key.append(reinterpret_cast<const char *>(At.data()),
                    size() * sizeof(Symbol));
}

Source::Source(const Pattern &Holds) : Holds(Holds) {
  Places[0] = 0;
  uint8_t Used = 0;
  for (const auto [Index, S] : enumerate(Holds.symbols())) {
    if (S == Any)
      continue;
    uint8_t &Found = Entry[slotFor(S)];
    if (!Found) {
      Found = ++Used;
      Keys[Found] = S;
      Places[Found] = 0;
    }
    Places[Found] |= ByteMask(1) << Index;
  }
}

PlanRef Plan::source(int Index) {
  return std::make_shared<Plan>(Plan{.SourceIndex = Index});
}

PlanRef Plan::constant(Bytes Value, double Cost) {
  return std::make_shared<Plan>(
      Plan{.Constant = std::move(Value), .Cost = Cost});
}

PlanRef Plan::call(const Intrinsic &Row, SmallVector<PlanRef, 3> Operands,
                   double OwnCost) {
  double Cost = OwnCost;
  for (const auto [Index, Operand] : enumerate(Operands))
    if (!is_contained(ArrayRef(Operands).take_front(Index), Operand))
      Cost += Operand->Cost;
  return std::make_shared<Plan>(
      Plan{.Row = &Row, .Operands = std::move(Operands), .Cost = Cost});
}

unsigned Plan::steps() const {
  unsigned Steps = Row ? 1 : 0;
  for (const auto [Index, Operand] : enumerate(Operands))
    if (!is_contained(ArrayRef(Operands).take_front(Index), Operand))
      Steps += Operand->steps();
  return Steps;
}

Pattern Numbering::want(Type Ty, BytesRef Value) {
  for (Byte B : Value) {
    if (Table[B].Is == Term::Sign)
      B = Table[B].Of;
    if (B > UndefinedByte)
      Symbols.try_emplace(
          B, (Any + 1 + Symbols.size()) |
                 (Table[B].KnownZero & 0x80 ? NonNegativeFlag : 0));
  }
  return offer(Ty, Value);
}

Pattern Numbering::offer(Type Ty, BytesRef Value) const {
  Pattern Holds(Ty);
  for (const auto [Index, B] : enumerate(Value)) {
    const bool IsSign = Table[B].Is == Term::Sign;
    if (isConstant(B))
      Holds.At[Index] = B;
    else if (const Symbol S = Symbols.lookup(IsSign ? Table[B].Of : B))
      Holds.At[Index] = IsSign ? signOf(S) : S;
  }
  return Holds;
}

Bytes completed(BytesRef Constant) {
  for (unsigned Period = 1;; Period *= 2) {
    Bytes Unit(Period, UndefinedByte);
    const bool Repeats = all_of(enumerate(Constant), [&](const auto &Entry) {
      Byte &Seen = Unit[Entry.index() % Period];
      if (Seen == UndefinedByte)
        Seen = Entry.value();
      return Entry.value() == UndefinedByte || Entry.value() == Seen;
    });
    if (!Repeats)
      continue;
    Bytes Whole;
    for (unsigned Index = 0; Index < Constant.size(); ++Index)
      Whole.push_back(isConstant(Unit[Index % Period]) ? Unit[Index % Period]
                                                       : 0);
    return Whole;
  }
}

} // namespace simdtidy
