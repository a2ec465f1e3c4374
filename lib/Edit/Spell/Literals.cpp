#include "Edit/Spell/Literals.h"
#include "Catalog/Names.h"
#include "Graph/Meaning.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <charconv>

using namespace llvm;

namespace simdtidy::source {

std::string Dialect::nameOf(Type Ty) const {
  return Ty.isScalar() ? Ty.spelling() : Prefix.str() + Ty.spelling();
}

Code Dialect::cast(const Code &Value, const std::string &To,
                   bool KeepsBits) const {
  if (!NamesCasts)
    return Value.after("(" + To + ")");
  return Code::call(
      (KeepsBits ? "reinterpret_cast<" : "static_cast<") + To + ">", {Value});
}

static std::string hex(uint64_t Number, unsigned Digits) {
  return "0x" + utohexstr(Number, true, Digits);
}

/// A bit pattern reads better in hexadecimal, an index in decimal.
static std::optional<std::string>
spellInteger(uint64_t Bits, unsigned Size, bool IsPattern, const Dialect &In) {
  const int64_t Signed = SignExtend64(Bits, Size * 8);
  if ((Signed >= -1 && Signed <= 9) || Size == 1 ||
      (!IsPattern && Signed >= -1024 && Signed <= 1024))
    return itostr(Signed);
  const std::string Digits =
      hex(Bits, IsPattern && (Size < 8 || Bits > UINT32_MAX) ? Size * 2 : 0);
  if (Size == 8 && Bits > INT32_MAX && !In.HasLongLong)
    return std::nullopt;
  if (Signed < 0)
    return In
        .cast(Code::atom(Digits + (Size == 8 ? "ULL" : "")),
              Type{TypeKind::Int}.withSize(Size).spelling())
        .Flat;
  return Signed > INT32_MAX ? Digits + "LL" : Digits;
}

/// Nothing for what is more likely a bit pattern than a number.
static std::optional<std::string> spellFloat(uint64_t Bits, unsigned Size) {
  const APFloat Number(Size == 4 ? APFloat::IEEEsingle()
                                 : APFloat::IEEEdouble(),
                       APInt(Size * 8, Bits));
  if (!Number.isZero() && !Number.isNormal())
    return std::nullopt;
  std::array<char, 32> Buffer{};
  const std::to_chars_result Written =
      Size == 4
          ? std::to_chars(Buffer.begin(), Buffer.end(), Number.convertToFloat())
          : std::to_chars(Buffer.begin(), Buffer.end(),
                          Number.convertToDouble());
  std::string Text(Buffer.begin(), Written.ptr);
  if (Text.find_first_of(".e") == std::string::npos)
    Text += ".0";
  return Size == 4 ? Text + "f" : Text;
}

static Code spellImmediate(unsigned Number, const Intrinsic &Row,
                           const Dialect &In) {
  switch (Row.Meaning) {
  case Family::Shuffle4:
  case Family::ShuffleLow:
  case Family::ShuffleHigh: {
    const Code Fields =
        Code::atom(In.Prefix.upper() + spellShuffleOrder(Number));
    const StringRef Enum = In.For.Simde ? "" : enumOfImmediate(Row);
    return Enum.empty() ? Fields : Code::atom(In.cast(Fields, Enum.str()).Flat);
  }
  case Family::Blend:
  case Family::Shuffle2:
    return Code::atom(Number < 2 ? utostr(Number) : hex(Number, 0));
  case Family::PermuteBlocks:
  case Family::InsertFloat:
    return Code::atom(hex(Number, 2));
  default:
    if (Row.Op == LaneOp::FCompare)
      return Code::atom(In.Prefix.upper() + spellPredicate(Number));
    if (Row.Op == LaneOp::Ternary || (Row.Op == LaneOp::Affine && Number))
      return Code::atom(hex(Number, 2));
    return Code::atom(itostr(static_cast<int>(Number)));
  }
}

namespace {

struct VectorSpeller {
  std::optional<Code> spell() const;
  std::optional<Code> withElements(TypeKind Kind, unsigned Element,
                                   bool OnlyRepeated) const;
  std::optional<Code> call(StringRef Stem, TypeKind Kind, unsigned Element,
                           BytesRef Lanes) const;

  Type Ty;
  Bytes Value;
  /// The size of the elements that its user sees; zero for a bitwise user.
  unsigned Natural;
  /// What an undefined byte becomes.
  Byte Filler;
  /// It is only the table of a byte shuffle.
  bool PicksBytes;
  /// Its user multiplies by it.
  bool AreWeights;
  const Dialect &In;
};

} // namespace

/// The first Period bytes, if the value repeats them wherever it is defined.
static std::optional<Bytes> repeated(BytesRef Value, unsigned Period,
                                     Byte Filler) {
  Bytes Pattern(Period, UndefinedByte);
  for (const auto [I, B] : enumerate(Value)) {
    Byte &Seen = Pattern[I % Period];
    if (Seen == UndefinedByte)
      Seen = B;
    else if (B != UndefinedByte && B != Seen)
      return std::nullopt;
  }
  replace(Pattern, UndefinedByte, Filler);
  return Pattern;
}

std::optional<Code> VectorSpeller::call(StringRef Stem, TypeKind Kind,
                                        unsigned Element,
                                        BytesRef Lanes) const {
  const Intrinsic *Row =
      findByStem(Stem, {Kind, Ty.Size}, Lanes.empty() ? 0 : Element);
  if (!Row || !In.For.allows(*Row) || !In.Allowed.contains(Row->Needs))
    return std::nullopt;
  std::vector<Code> Arguments;
  for (; !Lanes.empty(); Lanes = Lanes.drop_front(Element)) {
    const uint64_t Bits = toInteger(Lanes.take_front(Element));
    if (PicksBytes && Element == 1 &&
        (Bits > INT8_MAX || In.Tables.HexIndices)) {
      Arguments.push_back(
          Code::atom(Bits > INT8_MAX ? In.Tables.Zero.str() : hex(Bits, 2)));
      continue;
    }
    if (AreWeights && Element == Natural && Element < 8) {
      Arguments.push_back(Code::atom(itostr(SignExtend64(Bits, Element * 8))));
      continue;
    }
    const std::optional<std::string> Text =
        Kind == TypeKind::IntVector
            ? spellInteger(Bits, Element, Element != Natural, In)
            : spellFloat(Bits, Element);
    if (!Text)
      return std::nullopt;
    Arguments.push_back(Code::atom(*Text));
  }
  if (Row->Meaning == Family::Set)
    std::reverse(Arguments.begin(), Arguments.end());
  Code Built = Code::call(In.nameOf(*Row), std::move(Arguments));
  if (Kind == Ty.Kind)
    return Built;
  const Intrinsic &Cast = castRow({Kind, Ty.Size}, Ty);
  if (!In.For.allows(Cast) || !In.Allowed.contains(Cast.Needs))
    return std::nullopt;
  return Code::call(In.nameOf(Cast), {std::move(Built)});
}

std::optional<Code> VectorSpeller::withElements(TypeKind Kind, unsigned Element,
                                                bool OnlyRepeated) const {
  if (const std::optional<Bytes> Lane = repeated(Value, Element, Filler))
    if (std::optional<Code> Splat = call("set1", Kind, Element, *Lane))
      return Splat;
  if (OnlyRepeated)
    return std::nullopt;
  if (const std::optional<Bytes> Four = repeated(Value, 4 * Element, Filler);
      Four && Ty.Size == 64)
    if (std::optional<Code> Short = call("set4", Kind, Element, *Four))
      return Short;
  const Bytes All = *repeated(Value, Value.size(), Filler);
  const std::optional<Code> LowFirst =
      In.Tables.HighFirst ? std::nullopt : call("setr", Kind, Element, All);
  return LowFirst ? LowFirst : call("set", Kind, Element, All);
}

std::optional<Code> VectorSpeller::spell() const {
  if (repeated(Value, 1, 0) == Bytes{0})
    if (std::optional<Code> Zero = call("setzero", Ty.Kind, 1, {}))
      return Zero;
  const unsigned Own = Ty.Kind == TypeKind::FloatVector ? 4 : 8;
  if (Ty.Kind != TypeKind::IntVector)
    if (std::optional<Code> Floats = withElements(Ty.Kind, Own, false))
      return Floats;

  unsigned Element = Ty.Kind == TypeKind::IntVector ? Natural : Own;
  if (Element == 0 || Element > 8) {
    for (const unsigned Period : {1, 2, 4, 8})
      if (auto Splat = withElements(TypeKind::IntVector, Period, true))
        return Splat;
    // A mask reads best in the widest lanes that are all ones or small.
    const auto IsWhole = [&](unsigned Size) {
      return all_of(seq<unsigned>(Value.size() / Size), [&](unsigned I) {
        const BytesRef Lane = BytesRef(Value).slice(I * Size, Size);
        return repeated(Lane, 1, 0) ||
               repeated(Lane.drop_front(), 1, 0) == Bytes{0};
      });
    };
    for (Element = 4; Element > 1 && !IsWhole(Element);)
      Element /= 2;
  }
  for (; Element <= 8; Element *= 2)
    if (auto Integers = withElements(TypeKind::IntVector, Element, false))
      return Integers;
  return withElements(TypeKind::IntVector, 4, false);
}

bool Use::picksBytes() const {
  return Row && Row->Meaning == Family::ShuffleBytes &&
         isControl(*Row, Operand);
}

std::optional<Code> spellConstant(const Node &Constant, Use As,
                                  const Dialect &In) {
  const Type Ty = Constant.Ty;
  if (Ty.isVector()) {
    const bool PicksBytes = As.picksBytes();
    const unsigned Natural = PicksBytes ? 1
                             : As.Row && !isBitwise(As.Row->Op) &&
                                     As.Row->Op != LaneOp::Ternary &&
                                     As.Row->Op != LaneOp::Affine
                                 ? partSize(As.Row->Op, As.Row->Element)
                                 : 0;
    return VectorSpeller{Ty,
                         Constant.Value,
                         Natural,
                         PicksBytes ? 0xffU : 0U,
                         PicksBytes && As.IsOnly,
                         As.Row && multiplies(As.Row->Op),
                         In}
        .spell();
  }
  if (Ty.Kind == TypeKind::Pointer)
    return std::nullopt;
  const uint64_t Bits = toInteger(*repeated(Constant.Value, Ty.Size, 0));
  if (Ty.Kind == TypeKind::Immediate && As.Row)
    return spellImmediate(Bits, *As.Row, In);
  if (Ty.Kind == TypeKind::Mask && Ty.Size == 8 && !In.HasLongLong)
    return std::nullopt;
  if (Ty.Kind == TypeKind::Mask)
    return Code::atom(hex(Bits, Ty.Size * 2) + (Ty.Size == 8 ? "ULL" : ""));
  const std::optional<std::string> Text =
      Ty.Kind == TypeKind::Int ? spellInteger(Bits, Ty.Size, false, In)
                               : spellFloat(Bits, Ty.Size);
  if (!Text)
    return std::nullopt;
  return Code::atom(*Text, isDigit(Text->front()));
}

std::optional<Code> spellOver(const Graph &Flow, NodeId Id,
                              const std::map<NodeId, std::string> &Names,
                              const Dialect &In, Use As) {
  if (const auto Known = Names.find(Id); Known != Names.end())
    return Code::atom(Known->second);
  const Node &N = Flow[Id];
  if (N.isKnown())
    return spellConstant(N, As, In);
  std::vector<Code> Arguments;
  for (const auto [I, Operand] : enumerate(N.Operands)) {
    const auto Argument =
        spellOver(Flow, Operand, Names, In, {N.Row, static_cast<unsigned>(I)});
    if (!Argument)
      return std::nullopt;
    Arguments.push_back(*Argument);
  }
  return Code::call(In.nameOf(*N.Row), std::move(Arguments));
}

} // namespace simdtidy::source
