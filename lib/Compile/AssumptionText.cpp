#include "Compile/AssumptionText.h"
#include "Execute/CodeUnit.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::exact {
namespace {

struct AssumedToken {
  tok::TokenKind Kind;
  StringRef Text;
  /// Of the brackets around it.
  int Depth;
};

/// The last has the depth at the end.
std::vector<AssumedToken> tokensOf(const std::string &Text) {
  LangOptions Language;
  Language.CPlusPlus = Language.CPlusPlus11 = Language.CPlusPlus14 =
      Language.HexFloats = Language.LineComment = true;
  Lexer Raw({}, Language, Text.data(), Text.data(), Text.data() + Text.size());
  std::vector<AssumedToken> Tokens;
  Token Next;
  int Depth = 0;
  do {
    Raw.LexFromRawLexer(Next);
    Depth -= Next.isOneOf(tok::r_paren, tok::r_square);
    Tokens.push_back(
        {Next.getKind(),
         {Raw.getBufferLocation() - Next.getLength(), Next.getLength()},
         Depth});
    Depth += Next.isOneOf(tok::l_paren, tok::l_square);
  } while (Next.isNot(tok::eof));
  return Tokens;
}

/// The file need not include <stdint.h>.
std::string spellingOf(StringRef Name, tok::TokenKind Before,
                       tok::TokenKind After) {
  static const Regex OfSize("^(u?int(8|16|32|64|ptr)|size|ptrdiff)_t$");
  if (Name == "readable" && After == tok::l_paren)
    return "__simd_tidy_readable";
  if (Before != tok::coloncolon && OfSize.match(Name))
    return "__" + Name.drop_back(2).upper() + "_TYPE__";
  return nameInCode(Name);
}

AssumedTerm termOf(ArrayRef<AssumedToken> Tokens) {
  if (Tokens.empty())
    return {.Error = "an expression is missing"};
  AssumedTerm Term{.Text = std::string(Tokens.front().Text.begin(),
                                       Tokens.back().Text.end())};
  unsigned Stars = 0;
  for (const auto [At, Each] : enumerate(Tokens)) {
    const tok::TokenKind Before = At ? Tokens[At - 1].Kind : tok::unknown,
                         After = At + 1 < Tokens.size() ? Tokens[At + 1].Kind
                                                        : tok::unknown;
    const bool IsMember = Before == tok::period || Before == tok::arrow;
    if (Each.Kind == tok::star && Before == tok::l_square &&
        After == tok::r_square) {
      Term.Stars = std::max(Term.Stars, Stars + 1);
      if (Stars == MostStars)
        Term.Error = "an element may have at most two [*]";
      Term.Code += nameOfIndex(Stars++);
    } else if (Each.Kind == tok::raw_identifier && !IsMember) {
      Stars = 0;
      Term.Names.push_back(Each.Text.str());
      Term.Code += spellingOf(Each.Text, Before, After);
    } else {
      Term.Code += Each.Text;
    }
    Term.Code += ' ';
    if (Each.Kind == tok::equal)
      Term.Error = "it assigns, where == would compare";
  }
  return Term;
}

} // namespace

std::string nameOfIndex(unsigned Star) {
  return "__simd_tidy_each" + utostr(Star);
}

std::string nameInCode(StringRef Parameter) {
  return Parameter == "this" ? "__simd_tidy_this" : Parameter.str();
}

std::vector<AssumedTerm> splitAssumption(StringRef Text) {
  const std::string Whole = Text.str();
  const std::vector<AssumedToken> All = tokensOf(Whole);
  if (All.back().Depth != 0 || any_of(All, [](const AssumedToken &Each) {
        return Each.Depth < 0 ||
               is_contained({tok::semi, tok::l_brace, tok::r_brace, tok::hash,
                             tok::unknown},
                            Each.Kind);
      }))
    return {{.Text = Whole, .Error = "it is not one expression of C"}};
  const auto IsAtTop = [](std::initializer_list<tok::TokenKind> Kinds) {
    return
        [Kinds = SmallVector<tok::TokenKind>(Kinds)](const AssumedToken &Each) {
          return Each.Depth == 0 && is_contained(Kinds, Each.Kind);
        };
  };
  ArrayRef<AssumedToken> Rest = ArrayRef(All).drop_back();
  if (any_of(Rest, IsAtTop({tok::pipepipe, tok::question, tok::comma})))
    return {termOf(Rest)};
  std::vector<AssumedTerm> Terms;
  for (;;) {
    const ArrayRef<AssumedToken> First =
        Rest.take_until(IsAtTop({tok::ampamp}));
    Terms.push_back(termOf(First));
    if (First.empty())
      Terms.back().Text = Whole;
    if (First.size() == Rest.size())
      return Terms;
    Rest = Rest.drop_front(First.size() + 1);
  }
}

} // namespace simdtidy::exact
