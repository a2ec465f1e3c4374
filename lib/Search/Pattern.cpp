#include "Search/Pattern.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Endian.h"

using namespace llvm;

namespace simdtidy {

/// The places where a symbol, under the mask, differs from Other. The search
/// spends much of its time here, so it takes four symbols to a chunk.
static ByteMask differing(const Pattern &P, ByteSymbol Mask, ByteSymbol Other) {
  constexpr uint64_t Ones = 0x0001'0001'0001'0001, Low = Ones * 0x7fff,
                     GatherTops = 0x0000'2000'4000'8001;
  ByteMask Places = 0;
  for (unsigned At = 0; At < P.size(); At += 4) {
    const uint64_t Chunk =
        (support::endian::read64le(&P.At[At]) & Ones * Mask) ^ Ones * Other;
    const uint64_t Tops = (((Chunk & Low) + Low) | Chunk) & ~Low;
    Places |= ((Tops * GatherTops) >> 60) << At;
  }
  return Places;
}

ByteMask Pattern::defined() const { return differing(*this, 0xffff, Any); }

ByteMask Pattern::nonZero() const {
  return differing(*this, ByteSymbol(~Any), 0);
}

bool Pattern::isConstant() const {
  return none_of(symbols(), [](ByteSymbol S) { return S > Any; });
}

Pattern Pattern::only(ByteMask Keep, ByteSymbol Rest) const {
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
  for (unsigned Block = 0; Block < size(); Block += 16) {
    const ByteSymbol *Wanted = &At[Block], *Given = &Other.At[Block];
    ByteSymbol Differences = 0;
    for (unsigned Index = 0; Index < 16; ++Index)
      Differences |= (Wanted[Index] ^ Given[Index]) & -(Wanted[Index] != Any);
    if (Differences)
      return false;
  }
  return true;
}

std::string Pattern::key() const {
  std::string Key = {static_cast<char>(Ty.Kind), static_cast<char>(Ty.Size)};
  return Key.append(reinterpret_cast<const char *>(At.data()),
                    size() * sizeof(ByteSymbol));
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
    else if (const ByteSymbol S = Symbols.lookup(IsSign ? Table[B].Of : B))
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
