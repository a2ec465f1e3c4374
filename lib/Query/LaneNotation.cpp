#include "Query/LaneNotation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <set>

using namespace llvm;

namespace simdtidy {
namespace {

/// A transpose may have as many inputs as results.
constexpr size_t MaxInputs = 4, MaxResults = 16;
constexpr size_t LongestLane = 100;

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
bool readType(StringRef Text, LaneOrder &Order, Type &Ty) {
  Order.IsUnsigned = Text.starts_with("u");
  const bool IsFloat = Text.consume_front("f");
  const bool IsNamed =
      IsFloat || Text.consume_front("u") || Text.consume_front("i");
  unsigned Bits = 0;
  if (Text.consumeInteger(10, Bits) ||
      !(IsNamed ? Text.empty() : Text.starts_with("-bit")) ||
      !is_contained({8U, 16U, 32U, 64U}, Bits) || (IsFloat && Bits < 32))
    return false;
  Order.Element = Bits / 8;
  Ty.Kind = Bits == 32 ? TypeKind::FloatVector : TypeKind::DoubleVector;
  if (!IsFloat)
    Ty.Kind = TypeKind::IntVector;
  return true;
}

/// Reads the lanes of one order. The first mistake is kept.
class LaneReader {
public:
  LaneReader(StringRef Text, unsigned Element, Type Ty,
             std::set<std::string> &Inputs, size_t MostInputs)
      : Text(Text), Element(Element), Ty(Ty), Inputs(Inputs),
        MostInputs(MostInputs) {}

  Expected<WantedLane> read(StringRef Lane) {
    Whole = Rest = Lane;
    WantedLane Read = Lane.size() > LongestLane ? WantedLane() : expression(0);
    if (!Rest.empty())
      fail();
    if (!Why.empty())
      return mistake(Text, Whole, Why);
    return Read;
  }

private:
  bool isFloat() const { return Ty.Kind != TypeKind::IntVector; }
  WantedLane fail(const Twine &Message =
                      "a lane is an input and an index such as a3, a number, "
                      "sign(a3), sat(a3), arithmetic such as a0+a1, or _ for "
                      "any value") {
    if (Why.empty())
      Why = Message.str();
    return {};
  }
  WantedLane expression(size_t Level);
  WantedLane operand();
  WantedLane constant();
  WantedLane moved(unsigned Size);
  WantedLane closed(WantedLane Inner) {
    return Rest.consume_front(")") ? std::move(Inner) : fail();
  }

  StringRef Text, Whole, Rest;
  unsigned Element;
  Type Ty;
  std::set<std::string> &Inputs;
  size_t MostInputs;
  std::string Why;
};

/// The operators bind as in C.
WantedLane LaneReader::expression(size_t Level) {
  static constexpr StringLiteral Levels[] = {"^", "&", "+-", "*/"};
  if (Level == std::size(Levels))
    return operand();
  WantedLane Left = expression(Level + 1);
  while (!Rest.empty() && Levels[Level].contains(Rest.front())) {
    using enum LaneOp;
    static constexpr LaneOp OnIntegers[] = {Xor, And, Add, Sub, Mul, None},
                            OnFloats[] = {Xor, And, FAdd, FSub, FMul, FDiv};
    const LaneOp Op =
        (isFloat() ? OnFloats
                   : OnIntegers)[StringRef("^&+-*/").find(Rest.front())];
    if (Op == None)
      return fail("only floats can be divided");
    Rest = Rest.drop_front();
    Left = {.Is = WantedLane::Arithmetic,
            .Op = Op,
            .Operands = {Left, expression(Level + 1)}};
  }
  return Left;
}

WantedLane LaneReader::operand() {
  if (Whole == "_" && Rest.consume_front("_"))
    return {};
  if (Rest.consume_front("("))
    return closed(expression(0));
  if (Rest.consume_front("sign("))
    return closed({.Is = WantedLane::Sign, .Operands = {expression(0)}});
  if (!Rest.consume_front("sat("))
    return Rest.empty() || isAlpha(Rest.front()) || Rest.starts_with('_')
               ? moved(Element)
               : constant();
  WantedLane Narrowed = moved(2 * Element);
  Narrowed.Is = WantedLane::Saturated;
  return Element > 2 ? fail("sat gives lanes of 8 or 16 bits")
                     : closed(Narrowed);
}

/// In lanes of floats, only a hexadecimal number gives the bits.
WantedLane LaneReader::constant() {
  const bool IsNegative = Rest.consume_front("-");
  const StringRef Digits =
      Rest.take_while([](char C) { return isAlnum(C) || C == '.'; });
  Rest = Rest.drop_front(Digits.size());
  WantedLane Number{WantedLane::Constant};
  const uint64_t Greatest = maxUIntN(8 * Element);
  if (isFloat() && !Digits.starts_with("0x")) {
    double Value = 0;
    if (Digits.getAsDouble(Value))
      return fail();
    Value = IsNegative ? -Value : Value;
    Number.Bits = Element == 4 ? bit_cast<uint32_t>(static_cast<float>(Value))
                               : bit_cast<uint64_t>(Value);
    return Number;
  }
  if (Digits.getAsInteger(Digits.starts_with("0x") ? 0 : 10, Number.Bits))
    return fail();
  if (Number.Bits > (IsNegative ? (Greatest / 2) + 1 : Greatest))
    return fail("this number does not fit in " + Twine(8 * Element) + " bits");
  Number.Bits = (IsNegative ? -Number.Bits : Number.Bits) & Greatest;
  return Number;
}

/// "a3" or "name[3]"
WantedLane LaneReader::moved(unsigned Size) {
  StringRef Lexeme = Rest.take_while(
      [](char C) { return isAlnum(C) || StringRef("_[]").contains(C); });
  Rest = Rest.drop_front(Lexeme.size());
  const bool Subscript = Lexeme.consume_back("]");
  const StringRef Name =
      Subscript ? Lexeme.rsplit('[').first : Lexeme.take_while(isAlpha);
  WantedLane Lane{WantedLane::Moved, Name.str()};
  if (Name.empty() || isDigit(Name.front()) ||
      Lexeme.substr(Name.size() + Subscript).getAsInteger(10, Lane.Index))
    return fail();
  if (Lane.Index >= Ty.Size / Size)
    return fail(Name + " has lanes 0 to " + Twine((Ty.Size / Size) - 1));
  if (Inputs.insert(Lane.Input); Inputs.size() > MostInputs)
    return fail("at most " + Twine(MostInputs) + " inputs are allowed");
  return Lane;
}

} // namespace

Expected<LaneOrders> parseLaneOrders(ArrayRef<std::string> Texts) {
  if (Texts.size() > MaxResults)
    return createStringError("--lanes: at most " + Twine(MaxResults) +
                             " orders are solved together");
  LaneOrders All;
  std::set<std::string> Inputs;
  for (const StringRef Text : Texts) {
    LaneOrder Order;
    Type Ty;
    const auto [Head, Body] = Text.split(':');
    if (!Text.contains(':') || !readType(Head.trim(), Order, Ty))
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
    Ty.Size = Lexemes.size() * Order.Element;
    if (!All.Results.empty() && Ty != All.Ty)
      return mistake(Text, Head.trim(),
                     "this is a " + Ty.spelling() +
                         ", but the first order is a " + All.Ty.spelling());
    All.Ty = Ty;
    LaneReader Reader(Text, Order.Element, Ty, Inputs,
                      std::max(MaxInputs, Texts.size()));
    for (const StringRef Lexeme : Lexemes)
      if (Error Bad = Reader.read(Lexeme).moveInto(Order.Lanes.emplace_back()))
        return Bad;
    All.Results.push_back(std::move(Order));
  }
  All.Inputs.assign(Inputs.begin(), Inputs.end());
  return All;
}

} // namespace simdtidy
