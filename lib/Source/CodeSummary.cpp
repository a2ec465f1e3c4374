// What text that was not parsed may do.
#include "Catalog/Names.h"
#include "Source/Macros.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

bool CodeSummary::mayName(StringRef Name) const {
  return Unknown || Names.contains(Name) ||
         (Pastes && any_of(Names.keys(), [&](StringRef Part) {
            return Name.starts_with(Part) || Name.ends_with(Part);
          }));
}

bool isAssignment(StringRef Lexeme) {
  return Lexeme == "++" || Lexeme == "--" ||
         (Lexeme.ends_with("=") &&
          !is_contained({"==", "!=", "<=", ">="}, Lexeme));
}

static bool onlyComputes(StringRef Callee) {
  return namesPureIntrinsic(withoutSimdePrefix(Callee)) ||
         is_contained({"__builtin_expect", "__builtin_shufflevector",
                       "__builtin_constant_p", "__builtin_assume_aligned",
                       "_Pragma", "__pragma"},
                      Callee);
}

/// A function cannot reach a local variable that it is not given; a macro can.
bool Macros::mayBeUnseenMacro(StringRef Name) {
  if (Src.preprocessor().getIdentifierInfo(Name)->getFETokenInfo() ||
      Name.starts_with('_') ||
      any_of(Graph.files(), [&](const ProjectFile &File) {
        return !File.Lines->declarationsOf(Name).empty();
      }))
    return false;
  return Name == Name.upper() || !Graph.isComplete();
}

void Macros::summarise(const MacroText &Text, SourceLocation Use,
                       CodeSummary &Into) {
  const ArrayRef<StringRef> Body = Text.Body;
  const bool EndsOpen =
      !Body.empty() && Body.back() != ";" && Body.back() != "}";
  for (const auto [At, Lexeme] : enumerate(Body)) {
    const StringRef Before = At ? Body[At - 1] : ";";
    const StringRef After = At + 1 < Body.size() ? Body[At + 1] : "";
    Into.Writes |= isAssignment(Lexeme) || Lexeme.trim('_') == "asm" ||
                   (Lexeme == "(" && (Before == ">" || Before == "]"));
    Into.MayRead |= Lexeme == "[" || Lexeme == "->";
    Into.Pastes |= Lexeme == "##";
    Into.Jumps |= is_contained({"break", "continue", "goto", "return", "throw",
                                "co_return", "co_await", "co_yield"},
                               Lexeme);
    Into.HasLabel |= Lexeme == "case" || Lexeme == "default";
    Into.Controls |=
        EndsOpen &&
        is_contained({"if", "else", "for", "while", "switch"}, Lexeme);
    if (Lexeme.starts_with('"') && Into.Names.contains("_Pragma"))
      Into.Names.insert_range(namesIn(Lexeme));
    if (!isIdentifier(Lexeme) || is_contained(Text.Parameters, Lexeme)) {
      Into.Writes |= isIdentifier(Lexeme) && After == "(";
      continue;
    }
    const bool StartsStatement = is_contained({";", "{", "}"}, Before);
    Into.HasLabel |= StartsStatement && After == ":";
    const bool IsNew = Into.Names.insert(Lexeme).second;
    Into.MayRead |= Lexeme == "__COUNTER__" || Lexeme == "__LINE__" ||
                    Lexeme.contains("load");
    if (onlyComputes(Lexeme))
      continue;
    if (const Definitions *Inner = definitionsOf(Lexeme, Use)) {
      for (const MacroText &Each :
           IsNew ? ArrayRef(Inner->Texts) : ArrayRef<MacroText>()) {
        summarise(Each, Use, Into);
        // If another build can define the macro, its definition is assumed to
        // be a statement where the default is one.
        const bool IsStatement = Inner->IsOpen && Each.HasParameters;
        Into.Writes |= IsStatement;
        Into.Jumps |= IsStatement;
      }
      Into.Writes |= After == "(" && !Inner->Texts.front().HasParameters;
      Into.Unknown |= Inner->IsOpen && StartsStatement && After == ";";
    } else if (!Src.preprocessor().getIdentifierInfo(Lexeme)->isKeyword(
                   Src.preprocessor().getLangOpts())) {
      Into.Writes |= After == "(";
      Into.MayRead |= !isVectorTypeName(Lexeme) && !Lexeme.ends_with("_t");
      Into.Unknown |= (After == "(" || (StartsStatement && After == ";")) &&
                      Before != "." && Before != "->" && Before != "::" &&
                      mayBeUnseenMacro(Lexeme);
    }
  }
}

CodeSummary Macros::summarise(ArrayRef<StringRef> Tokens, SourceLocation Use) {
  CodeSummary Result;
  summarise({false, {}, Lexemes(Tokens)}, Use, Result);
  return Result;
}

} // namespace simdtidy::source
