#include "Edit/Spell/Habits.h"
#include "Catalog/Names.h"
#include "Edit/EditLimits.h"
#include "clang/AST/Decl.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

NameParts partsOfName(StringRef Name) {
  const bool IsCamel = !Name.trim('_').contains('_') && any_of(Name, isLower);
  const std::string Snake =
      IsCamel ? convertToSnakeFromCamelCase(Name) : Name.str();
  SmallVector<StringRef> Parts;
  SplitString(Snake, Parts, "_");
  return {Parts.begin(), Parts.end()};
}

static bool holdsConstant(const Variable &Var) {
  return Var.Decl->getType().isConstQualified() &&
         Var.Decl->getType()->isVectorType();
}

NameStyle::NameStyle(const Lifted &Unit) {
  std::array<unsigned, 3> Votes = {};
  const auto Vote = [&](StringRef Name) {
    Name = Name.trim('_');
    if (none_of(Name, isLower))
      return;
    if (Name.contains('_'))
      ++Votes[Snake];
    else if (any_of(Name, isUpper))
      ++Votes[isUpper(Name.front()) ? Pascal : Camel];
  };
  for (const Variable &Var : Unit.Variables) {
    const StringRef Name = Var.Decl->getIdentifier() ? Var.Decl->getName() : "";
    const NameParts Parts = partsOfName(Name);
    if (Parts.size() > 1 && Parts.front() == "k" && holdsConstant(Var))
      ConstantPrefix = Name.take_front(Name[1] == '_' ? 2 : 1);
    else
      Vote(Name);
    Swizzles |= Parts.size() > 1 && Parts.back().size() > 1 &&
                StringRef(Parts.back()).trim("xyzw").empty();
  }
  if (Votes == decltype(Votes){} && Unit.Source.Function->getIdentifier()) {
    Vote(Unit.Source.Function->getName());
    // Variables never voted for PascalCase, so they are taken to be in
    // camelCase.
    Votes[Camel] += std::exchange(Votes[Pascal], 0);
  }
  Usual = static_cast<Case>(max_element(Votes) - Votes.begin());
}

std::string NameStyle::spell(ArrayRef<std::string> Parts,
                             bool IsConstant) const {
  const StringRef Prefix = IsConstant ? ConstantPrefix : "";
  std::string Joined =
      Prefix.str() + (Prefix == "k" ? "_" : "") + join(Parts, "_");
  if (Prefix == "k_" || (Prefix.empty() && Usual == Snake))
    return Joined;
  std::string Name =
      convertToCamelFromSnakeCase(Joined, Prefix.empty() && Usual == Pascal);
  std::erase(Name, '_');
  return Name;
}

namespace {

bool listsEveryInteger(const Intrinsic &Row) {
  return is_contained({Family::Set, Family::SetReversed}, Row.Meaning) &&
         Row.Operands.size() > 1 && Row.Operands[0].Kind == TypeKind::Int &&
         Row.Operands.size() * Row.Element == Row.Result.Size;
}

/// The ways in which some text spells its vectors of integers.
struct TableCounts {
  explicit TableCounts(const FileText &File, TextRange Range = {0, ~0U}) {
    const ArrayRef<RawToken> Tokens = File.tokensIn(Range);
    for (const auto [At, Tok] : enumerate(Tokens)) {
      const Intrinsic *Row =
          findIntrinsic(withoutSimdePrefix(File.lexeme(Tok)));
      if (!Row || !listsEveryInteger(*Row))
        continue;
      const ArrayRef<RawToken> Rest =
          Tokens.drop_front(At + 1).take_until([&](const RawToken &Each) {
            return Each.Kind == tok::semi ||
                   isIntrinsicName(withoutSimdePrefix(File.lexeme(Each)));
          });
      // One that is built from variables is no table.
      if (Rest.size() < 2 || Rest[1].Kind == tok::raw_identifier)
        continue;
      ++(Row->Meaning == Family::SetReversed ? Setr : Set);
      if (Row->Element == 1)
        addBytes(File, Rest);
    }
  }

  void addBytes(const FileText &File, ArrayRef<RawToken> Tokens) {
    unsigned Start = None;
    for (const RawToken &Tok : Tokens) {
      if (Tok.Kind == tok::comma || &Tok == &Tokens.front()) {
        Start = (&Tok + 1)->Range.Begin;
      } else if (Tok.Kind == tok::numeric_constant) {
        const StringRef Entry = File.text({Start, Tok.Range.End});
        StringRef Number = Entry;
        int Value = 0;
        if (!Number.consume_front("(char)"))
          Number.consume_front("(int8_t)");
        if (Number.ltrim().getAsInteger(0, Value))
          continue;
        if (Value == -1 || Value == -128 || Value == 0x80 || Value == 0xff)
          ++Zeros[Entry];
        else if (Value >= 0 && Value < 16)
          ++(Number.starts_with("0x") ? Hex : Decimal);
      }
    }
  }

  unsigned Set = 0, Setr = 0, Hex = 0, Decimal = 0;
  std::map<StringRef, unsigned> Zeros;
};

} // namespace

TableStyle tableStyleOf(const Timeline &Line) {
  TableStyle Found;
  const FileText &File = Line.file();
  for (const TableCounts &Counts :
       {File.remembered<TableCounts>(),
        TableCounts(File, Line.unit().Source.Text)}) {
    if (Counts.Set != Counts.Setr)
      Found.HighFirst = Counts.Set > Counts.Setr;
    if (Counts.Hex != Counts.Decimal)
      Found.HexIndices = Counts.Hex > Counts.Decimal;
    if (!Counts.Zeros.empty())
      Found.Zero = max_element(Counts.Zeros, less_second())->first;
  }
  return Found;
}

bool padsParentheses(const Timeline &Line) {
  const FileText &File = Line.file();
  int Lead = 0;
  for (const RawToken &Tok : File.tokensIn(Line.unit().Source.Text))
    if (Tok.Kind == tok::raw_identifier &&
        isIntrinsicName(withoutSimdePrefix(File.lexeme(Tok))))
      if (const RawToken *Open = File.tokenFrom(Tok.Range.End);
          Open && Open->Kind == tok::l_paren)
        Lead += File.text().substr(Open->Range.End).starts_with(" ") ? 1 : -1;
  return Lead > 0;
}

Style styleAround(const Removal &C, const Style &With, const Timeline &Line) {
  const Lifted &Unit = Line.unit();
  Style Own = With;
  const FileText &File = Line.file();
  const auto WidthOf = [&](uint32_t Id) {
    const TextRange Text = Unit.Statements[Id].Text;
    return Text.empty() ? 0
                        : With.width(File.text(
                              {File.lineStart(Text.Begin),
                               std::min(Text.End, File.lineEnd(Text.Begin))}));
  };
  const uint32_t First = Unit.Occurrences[C.Roots.front().Occurrence].Statement;
  std::vector<unsigned> Widths(LongLinesOfAHabit);
  for (uint32_t Id = First - std::min<uint32_t>(First, NearbyStatements);
       Id < std::min<size_t>(First + NearbyStatements, Unit.Statements.size());
       ++Id)
    Widths.push_back(WidthOf(Id));
  sort(Widths, std::greater());
  Own.ColumnLimit = std::max(Own.ColumnLimit, Widths[LongLinesOfAHabit - 1]);
  if (With.Format)
    return Own;
  for (const Root &R : C.Roots)
    Own.ColumnLimit = std::max(
        Own.ColumnLimit, WidthOf(Unit.Occurrences[R.Occurrence].Statement));
  for (const uint32_t Id : C.Clauses)
    Own.ColumnLimit =
        std::max(Own.ColumnLimit, WidthOf(Unit.Clauses[Id].Statement));
  return Own;
}

} // namespace simdtidy::source
