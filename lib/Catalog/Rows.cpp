#include "Catalog/Rows.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/YAMLParser.h"

using namespace llvm;

namespace simdtidy {
namespace {

template <class T> bool assign(T &Field, std::optional<T> Value) {
  Field = Value.value_or(Field);
  return Value.has_value();
}

std::optional<Family> parseFamily(StringRef Text) {
  return StringSwitch<std::optional<Family>>(Text)
#define FAMILY(Name) .Case(#Name, Family::Name)
#include "Catalog/Families.def"
      .Default(std::nullopt);
}

std::optional<LaneOp> parseOp(StringRef Text) {
  return StringSwitch<std::optional<LaneOp>>(Text)
#define LANE_OP(Name, ...) .Case(#Name, LaneOp::Name)
#include "Catalog/LaneOps.def"
      .Default(std::nullopt);
}

std::optional<Masking> parseMasking(StringRef Text) {
  return StringSwitch<std::optional<Masking>>(Text)
      .Case("Merge", Masking::Merge)
      .Case("Zero", Masking::Zero)
      .Case("MergeFirst", Masking::MergeFirst)
      .Case("MergeSecond", Masking::MergeSecond)
      .Case("BySigns", Masking::BySigns)
      .Default(std::nullopt);
}

bool readSignature(Intrinsic &Row, StringRef Text) {
  auto [Result, Operands] = Text.split('(');
  if (!Operands.consume_back(")") || !assign(Row.Result, parseType(Result)))
    return false;
  return Operands.empty() || all_of(split(Operands, ' '), [&](StringRef Name) {
           return assign(Row.Operands.emplace_back(), parseType(Name));
         });
}

bool readExtensions(ExtensionSet &Into, StringRef Text) {
  return all_of(split(Text, ' '), [&](StringRef Name) {
    const std::optional<Extension> Needed = parseExtension(Name);
    if (Needed)
      Into |= {*Needed};
    return Needed.has_value();
  });
}

bool readImplementations(Implementations &Into, StringRef Text) {
  using enum Implementations;
  return all_of(split(Text, ' '), [&](StringRef Name) {
    const auto Named = StringSwitch<Implementations>(Name)
                           .Case("simde", Simde)
                           .Case("sse2neon", Sse2neon)
                           .Case("unsigned-char", GccUnsignedChar)
                           .Default(None);
    Into |= Named;
    return Named != None;
  });
}

bool readField(Intrinsic &Row, StringRef Key, StringRef Text) {
  if (Key == "type")
    return readSignature(Row, Text);
  if (Key == "is")
    return assign(Row.Meaning, parseFamily(Text));
  if (Key == "op")
    return assign(Row.Op, parseOp(Text));
  if (Key == "mask")
    return assign(Row.Mask, parseMasking(Text));
  if (Key == "needs" || Key == "shows")
    return readExtensions(Key == "needs" ? Row.Needs : Row.Shows, Text);
  if (Key == "wrong")
    return readImplementations(Row.WrongIn, Text);
  if (Key == "neon")
    return to_integer(Text, Row.NeonCost);
  if (Key == "code") {
    for (const StringRef Name : split(Text, ' '))
      Row.Instructions.push_back(Name.str());
    return true;
  }
  if (std::string *Name = StringSwitch<std::string *>(Key)
                              .Case("call", &Row.Call)
                              .Case("feature", &Row.Feature)
                              .Case("pointee", &Row.Pointee)
                              .Case("simde", &Row.SimdeHeader)
                              .Default(nullptr)) {
    *Name = Text.str();
    return true;
  }
  if (bool *Flag = StringSwitch<bool *>(Key)
                       .Case("swapped", &Row.Swapped)
                       .Case("fixes", &Row.InFixes)
                       .Case("foreign", &Row.IsForeign)
                       .Case("only64", &Row.Only64Bit)
                       .Default(nullptr))
    return assign(*Flag, yaml::parseBool(Text));
  uint8_t *Number = StringSwitch<uint8_t *>(Key)
                        .Case("element", &Row.Element)
                        .Case("to", &Row.To)
                        .Case("param", &Row.Param)
                        .Case("per", &Row.MaskElement)
                        .Case("align", &Row.Alignment)
                        .Default(nullptr);
  return Number && to_integer(Text, *Number);
}

} // namespace

Expected<std::vector<Intrinsic>> parseRows(StringRef Yaml) {
  std::vector<Intrinsic> Rows;
  Rows.reserve(Yaml.count('\n'));
  // A row is one line. LLVM's YAML parser would take an eighth of a small scan.
  for (const StringRef Line : split(Yaml, '\n')) {
    if (Line.empty() || Line.starts_with('#'))
      continue;
    Intrinsic &Row = Rows.emplace_back();
    auto [Name, Fields] = Line.split(": {");
    Row.Name = Name.str();
    if (!Fields.consume_back("}"))
      return createStringError(Row.Name + " is not a mapping on one line");
    for (const StringRef Field : split(Fields, ',')) {
      const StringRef Key = Field.split(':').first.trim(),
                      Text = Field.split(':').second.trim();
      if (!readField(Row, Key, Text))
        return createStringError(Row.Name + ": cannot read '" + Key + ": " +
                                 Text + "'");
    }
    Row.InFixes &= !Row.IsForeign;
    // These rows are not tested against SIMDe or sse2neon, so they are not
    // trusted there.
    if (Row.IsForeign)
      Row.WrongIn |= Implementations::Simde | Implementations::Sse2neon;
    if (Row.Shows.empty())
      Row.Shows = Row.Needs;
  }

  return Rows;
}

} // namespace simdtidy
