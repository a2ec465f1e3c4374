#include "Lift/Syntax/Prefix.h"
#include "Source/Variation.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {
namespace {

/// Reads the text backwards from a statement, into every branch that ends
/// there.
struct PrefixReader {
  /// True if it comes to Limit without meeting the end of a statement.
  bool read(unsigned Offset, unsigned Limit);
  /// False if the macro is a whole statement.
  bool readMacro(ArrayRef<RawToken> Use);
  const RawToken *startOfCall(const RawToken &Last) const;
  void add(Prefix::Kind Is) { Found.Is = std::max(Found.Is, Is); }
  void addParallel(function_ref<bool(StringRef)> Names);

  const Unit &Source;
  Sources &Src;
  const FileText &Text;
  bool InList;
  Prefix Found;
};

} // namespace

void PrefixReader::addParallel(function_ref<bool(StringRef)> Names) {
  add(Prefix::Parallel);
  Found.JoinsLoops |= any_of(
      ArrayRef<StringRef>{"collapse", "ordered", "tile", "interchange", "fuse"},
      Names);
}

/// The word before the parentheses that end at Last, or else Last.
const RawToken *PrefixReader::startOfCall(const RawToken &Last) const {
  int Depth = 0;
  for (const RawToken *Tok = &Last; Tok && Source.Text.contains(Tok->Range);
       Tok = Text.tokenBefore(Tok->Range.Begin)) {
    if (Depth == 0 && Tok->Kind != tok::r_paren)
      return Tok;
    Depth += (Tok->Kind == tok::r_paren) - (Tok->Kind == tok::l_paren);
  }
  return nullptr;
}

bool PrefixReader::readMacro(ArrayRef<RawToken> Use) {
  const SourceLocation Loc = Source.locationOf(Use.front().Range.Begin, Src);
  const StringRef Name = Text.lexeme(Use.front());
  Macros &Texts = Src.varies().macros();
  const CodeSummary May = Texts.summarise(
      to_vector(map_range(Use, [&](RawToken T) { return Text.lexeme(T); })),
      Loc);
  const Macros::Definitions *All = Texts.definitionsOf(Name, Loc);
  const bool IsStatement = All && all_of(All->Texts, [](const MacroText &T) {
                             return !T.Body.empty() && (T.Body.back() == ";" ||
                                                        T.Body.back() == "}");
                           });
  if (IsStatement)
    return false;
  if (May.isParallel())
    addParallel([&](StringRef Lexeme) { return May.Names.contains(Lexeme); });
  else if (All ? May.Controls && (InList || Src.varies().ofMacro(Name, Loc))
               : InList && Name != "_Pragma" && Name != "__pragma")
    add(Prefix::Unknown);
  Found.HasPragma |= !May.Controls;
  return !May.Controls;
}

bool PrefixReader::read(unsigned Offset, unsigned Limit) {
  while (const RawToken *Last = Text.tokenBefore(Offset)) {
    if (Last->Range.Begin < Limit)
      return true;
    if (Last->InDirective && !Source.Macro) {
      const Directive &Line = Text.directives().in({0, Offset}).back();
      Offset = Line.Range.Begin;
      Found.HasPragma |= Line.Keyword == "pragma";
      if (Line.Keyword == "pragma" && !Line.Tokens.empty() &&
          is_contained({"omp", "acc"}, Line.Tokens[0]))
        addParallel([&](StringRef Lexeme) {
          return is_contained(Line.Tokens, Lexeme);
        });
      if (Line.Keyword.starts_with("el") && Line.In)
        Offset = Line.In->Group.Begin;
      if (!Line.Closes)
        continue;
      bool MayBeEmpty = !Line.Closes->Condition.empty();
      for (const Branch *Each = Line.Closes; Each; Each = Each->Previous)
        MayBeEmpty |= read(Each->Range.End,
                           Text.directives().in(Each->Range).front().Range.End);
      if (!MayBeEmpty)
        return false;
      Offset = Line.Closes->Group.Begin;
      continue;
    }
    const RawToken *First = startOfCall(*Last);
    if (!First || First->Kind != tok::raw_identifier)
      return false;
    const StringRef Lexeme = Text.lexeme(*First);
    const bool Chooses = is_contained({"if", "else", "constexpr"}, Lexeme);
    if (Chooses ||
        is_contained({"for", "while", "do", "switch", "try"}, Lexeme)) {
      if (InList)
        add(Chooses ? Prefix::Condition : Prefix::Unknown);
      return false;
    }
    if (!readMacro({First, Last + 1}))
      return false;
    Offset = First->Range.Begin;
  }
  return true;
}

Prefix prefixOf(unsigned Offset, bool InList, const Unit &Source,
                Sources &Src) {
  PrefixReader Reader{Source, Src, Src.textOf(Source.File), InList};
  Reader.read(Offset, Source.Text.Begin);
  return Reader.Found;
}

} // namespace simdtidy::source
