#include "Edit/Spell/ProjectMacros.h"
#include "Source/Variation.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// The macro's body on one line, less the parentheses around it and around its
/// parameters. Empty if it does more than substitute.
static std::string bodyOf(const MacroInfo &Macro, const Preprocessor &PP) {
  ArrayRef<Token> Tokens = Macro.tokens();
  if (Tokens.size() > 2 && Tokens.front().is(tok::l_paren) &&
      Tokens[1].is(tok::identifier) && Tokens.back().is(tok::r_paren))
    Tokens = Tokens.drop_front().drop_back();
  std::string Text;
  for (size_t At = 0; At < Tokens.size(); ++At) {
    const bool IsBracketed = At > 0 && At + 2 < Tokens.size() &&
                             Tokens[At].is(tok::l_paren) &&
                             Tokens[At + 2].is(tok::r_paren) &&
                             Tokens[At - 1].isOneOf(tok::l_paren, tok::comma);
    const Token &Tok = Tokens[At + IsBracketed];
    if (!Tok.isOneOf(tok::identifier, tok::numeric_constant, tok::l_paren,
                     tok::r_paren, tok::comma))
      return "";
    Text += PP.getSpelling(Tok) + (Tok.is(tok::comma) ? " " : "");
    At += IsBracketed ? 2 : 0;
  }
  return Text;
}

ProjectMacros::ProjectMacros(const Timeline &Line) {
  const Lifted &Unit = Line.unit();
  Sources &Src = Line.sources();
  if (Unit.Source.Macro)
    return;
  DenseSet<const MacroInfo *> Seen;
  for (const CalledIntrinsic &Call : Unit.Calls)
    for (const Expansion &Each : Src.expansionsOf(Call.Loc)) {
      if (!Each.Macro || Each.Role != FileRole::Project ||
          !Each.Macro->isFunctionLike() || Each.Macro->isVariadic() ||
          !Each.Use.isFileID() || !Seen.insert(Each.Macro).second ||
          Src.varies().ofExpansion(Each) ||
          Line.isRedefinedBetween(Each.Name, Unit.Source.Text.Begin,
                                  Unit.Source.Text.End) ||
          !Line.areBuiltTogether(Unit.Source.Text.Begin,
                                 Src.manager().getFileOffset(Each.Use)))
        continue;
      ProjectMacro New{
          Each.Name,
          {},
          Code::parse(bodyOf(*Each.Macro, Src.preprocessor()), true)};
      for (const IdentifierInfo *Parameter : Each.Macro->params())
        New.Parameters.push_back(Parameter->getName());
      if (!New.Body.Arguments.empty())
        All.push_back(std::move(New));
    }
  // The one that takes the fewest arguments says the most.
  std::ranges::stable_sort(
      All, {}, [](const ProjectMacro &Each) { return Each.Parameters.size(); });
}

static bool matches(const Code &Pattern, const Code &Given,
                    ArrayRef<StringRef> Parameters,
                    MutableArrayRef<Code> Arguments) {
  if (const auto *Parameter = find(Parameters, Pattern.Flat);
      Parameter != Parameters.end()) {
    Code &Argument = Arguments[Parameter - Parameters.begin()];
    if (Argument.Flat.empty())
      Argument = Given;
    return Argument.Flat == Given.Flat;
  }
  if (Pattern.Arguments.empty())
    return Pattern.Flat == Given.Flat;
  const Code Call =
      Given.Arguments.empty() ? Code::parse(Given.Flat, true) : Given;
  return Pattern.Head == Call.Head &&
         llvm::equal(Pattern.Arguments, Call.Arguments,
                     [&](const Code &Part, const Code &Own) {
                       return matches(Part, Own, Parameters, Arguments);
                     });
}

Code ProjectMacros::wrap(Code Call) const {
  for (const ProjectMacro &Each : All) {
    std::vector<Code> Arguments(Each.Parameters.size());
    if (matches(Each.Body, Call, Each.Parameters, Arguments) &&
        none_of(Arguments, [](const Code &C) { return C.Flat.empty(); }))
      return Code::call(Each.Name, std::move(Arguments));
  }
  return Call;
}

} // namespace simdtidy::source
