#include "Query/LaneNotation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <set>

using namespace llvm;

namespace simdtidy {
namespace {

constexpr unsigned MaxInputs = 4;

Error mistake(StringRef Text, StringRef At, const Twine &Message) {
  std::string Line = Text.str();
  std::replace_if(Line.begin(), Line.end(), isSpace, ' ');
  const size_t Column = At.data() - Text.data();
  return createStringError(
      "--lanes: " + Message + "\n  " + Line + "\n  " +
      std::string(Column, ' ') + "^" +
      std::string(std::max<size_t>(At.size(), 1) - 1, '~'));
}

/// "u16", or "16-bit lanes, low first" as a finding's note has it.
bool readType(StringRef Text, LaneOrder &Order) {
  const bool IsFloat = Text.consume_front("f");
  const bool IsNamed =
      IsFloat || Text.consume_front("u") || Text.consume_front("i");
  unsigned Bits = 0;
  if (Text.consumeInteger(10, Bits) ||
      !(IsNamed ? Text.empty() : Text.starts_with("-bit")) ||
      !is_contained({8U, 16U, 32U, 64U}, Bits) || (IsFloat && Bits < 32))
    return false;
  Order.Element = Bits / 8;
  Order.Ty.Kind = Bits == 32 ? TypeKind::FloatVector : TypeKind::DoubleVector;
  if (!IsFloat)
    Order.Ty.Kind = TypeKind::IntVector;
  return true;
}

/// "a3" or "name[3]" as a name and an index; the name is empty for anything
/// else.
std::pair<StringRef, unsigned> splitLane(StringRef Lexeme) {
  const bool Subscript = Lexeme.consume_back("]");
  const StringRef Name =
      Subscript ? Lexeme.rsplit('[').first : Lexeme.take_while(isAlpha);
  unsigned Index = 0;
  if (Name.empty() || isDigit(Name.front()) ||
      !all_of(
          Name,
          [](char C) { return isAlnum(C) || StringRef("_[]").contains(C); }) ||
      Lexeme.substr(Name.size() + Subscript).getAsInteger(10, Index))
    return {};
  return {Name, Index};
}

} // namespace

Expected<LaneOrder> parseLaneOrder(StringRef Text) {
  LaneOrder Order;
  const auto [Head, Body] = Text.split(':');
  if (!Text.contains(':') || !readType(Head.trim(), Order))
    return mistake(
        Text, Head.trim(),
        "start with a lane type and a colon: u8, u16, u32, u64, f32 or f64");
  SmallVector<StringRef, 64> Lexemes;
  SplitString(Body, Lexemes, " \t\r\n,|");
  if (!is_contained({16U, 32U, 64U}, Lexemes.size() * Order.Element))
    return mistake(Text, Body.trim(),
                   formatv("a vector has {0}, {1} or {2} such lanes, not {3}",
                           16 / Order.Element, 32 / Order.Element,
                           64 / Order.Element, Lexemes.size()));
  Order.Ty.Size = Lexemes.size() * Order.Element;

  std::set<StringRef> Names;
  for (const StringRef Lexeme : Lexemes) {
    if (Lexeme == "0" || Lexeme == "_")
      continue;
    const auto [Name, Index] = splitLane(Lexeme);
    if (Name.empty())
      return mistake(Text, Lexeme,
                     "a lane is an input and an index such as a3, or 0 for "
                     "zero, or _ for any value");
    if (Index >= Lexemes.size())
      return mistake(
          Text, Lexeme,
          formatv("{0} has lanes 0 to {1}", Name, Lexemes.size() - 1));
    if (Names.insert(Name); Names.size() > MaxInputs)
      return mistake(Text, Lexeme,
                     formatv("at most {0} inputs are allowed", MaxInputs));
  }
  Order.Inputs.assign(Names.begin(), Names.end());
  for (const StringRef Lexeme : Lexemes) {
    const auto [Name, Index] = splitLane(Lexeme);
    if (Name.empty())
      Order.Lanes.push_back(
          {Lexeme == "0" ? WantedLane::Zero : WantedLane::Any});
    else
      Order.Lanes.push_back({WantedLane::Moved,
                             static_cast<unsigned>(std::distance(
                                 Names.begin(), Names.find(Name))),
                             Index});
  }
  return Order;
}

} // namespace simdtidy
