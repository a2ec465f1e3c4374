#include "Source/Directives.h"
#include "Catalog/Names.h"
#include "Support/SharedMemo.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"
#include <map>
#include <mutex>

using namespace clang;
using namespace llvm;

namespace simdtidy::source {
namespace {

/// Whether the lines start with "#ifndef X" and "#define X", in either
/// spelling, and are no default for X.
bool isIncludeGuard(ArrayRef<Directive> Lines) {
  if (Lines.size() < 2 || Lines[1].Keyword != "define" ||
      Lines[1].Tokens.empty())
    return false;
  const StringRef Name = Lines[1].Tokens[0];
  const ArrayRef<StringRef> Value = ArrayRef(Lines[1].Tokens).drop_front();
  const bool LooksLikeOne =
      Name.contains_insensitive("_H") || Name.contains_insensitive("INCLUDED");
  const bool EndsAtOnce = Lines.size() > 2 && Lines[2].Keyword == "endif" &&
                          Lines[2].Range.Begin < Lines[1].Range.End + 4;
  if (EndsAtOnce ||
      !(Value.empty() || (LooksLikeOne && join(Value, "") == "1")))
    return false;
  const std::string Text = Lines[0].Keyword.str() + join(Lines[0].Tokens, "");
  return Text == ("ifndef" + Name).str() ||
         Text == ("if!defined" + Name).str() ||
         Text == ("if!defined(" + Name + ")").str();
}

/// Follows the braces of text that is not parsed.
class Nesting {
public:
  enum Level : uint8_t { Global, Class, Code };

  Level level() const { return Open.empty() ? Global : Open.back(); }

  void addToken(StringRef Lexeme) {
    if (Lexeme == "{")
      Open.push_back(level() == Code ? Code : Next == Global ? level() : Next);
    else if (Lexeme == "}" && !Open.empty())
      Open.pop_back();
    if (is_contained({"{", "}", ";", ")", "="}, Lexeme))
      Next = Code;
    else if (is_contained({"namespace", "enum", "\"C\"", "\"C++\""}, Lexeme))
      Next = Global;
    else if (is_contained({"struct", "class", "union"}, Lexeme))
      Next = Class;
  }

  /// Each branch of an #if starts from the same braces.
  void addDirective(StringRef Keyword) {
    if (Keyword.starts_with("if"))
      AtGroups.push_back(Open);
    else if (Keyword.starts_with("el") && !AtGroups.empty())
      Open = AtGroups.back();
    else if (Keyword == "endif" && !AtGroups.empty())
      AtGroups.pop_back();
  }

private:
  SmallVector<Level> Open;
  SmallVector<SmallVector<Level>> AtGroups;
  /// What the next brace opens. Global stands for braces that hide nothing.
  Level Next = Code;
};

/// Whether a name between these tokens may be one that is declared.
bool mayBeDeclared(StringRef Before, StringRef After, bool InParentheses) {
  if (InParentheses)
    return false;
  if (Before == "{" || Before == ",")
    return is_contained({"=", ",", "}", "[", ";"}, After);
  if (isIdentifier(Before))
    return !is_contained({"return", "else", "case", "sizeof", "do", "throw",
                          "goto", "new", "delete"},
                         Before) &&
           (!isIdentifier(After) || After.starts_with("__") ||
            After == After.upper());
  return is_contained({"*", "&", "&&", ">", ">>", "}", ")", "::"}, Before) &&
         is_contained({"(", "=", ";", "[", "{", ",", "<"}, After);
}

} // namespace

bool isIdentifier(StringRef Token) {
  return !Token.empty() && (isAlpha(Token[0]) || Token[0] == '_') &&
         Token.back() != '"' && Token.back() != '\'';
}

static std::optional<bool> isTaken(const Branch &Other,
                                   const Branches &Around) {
  if (Around.contains(&Other))
    return true;
  return Other.Taken.valueGiven(
      map_to_vector<8>(Around, [](const Branch *B) { return &B->Taken; }));
}

bool implies(const Branches &Around, const Branch &Other) {
  return isTaken(Other, Around) == true;
}

bool rulesOut(const Branches &Around, const Branch &Other) {
  return isTaken(Other, Around) == false;
}

StringRef Directive::macro() const {
  if (Keyword == "pragma" && Tokens.size() > 2 && Tokens[0] == "pop_macro")
    return Tokens[2].trim('"');
  return (Keyword == "define" || Keyword == "undef") && !Tokens.empty()
             ? Tokens[0]
             : "";
}

void Directives::lex(StringRef Text, const LangOptions &Language) {
  Lexer Raw(SourceLocation(), Language, Text.begin(), Text.begin(), Text.end());
  bool InDirective = false;
  unsigned Parentheses = 0;
  Nesting Braces;
  // The last three tokens of code, the latest first.
  StringRef Name, Before, Earlier;
  Token Tok;
  for (Raw.LexFromRawLexer(Tok); Tok.isNot(tok::eof);
       Raw.LexFromRawLexer(Tok)) {
    const unsigned End = Raw.getCurrentBufferOffset();
    // A token at the start of a continued line includes the continuation.
    const StringRef Lexeme =
        Text.slice(End - Tok.getLength(), End).ltrim("\\\r\n");
    if (Tok.isAtStartOfLine())
      InDirective = Tok.is(tok::hash);
    if (Tok.isAtStartOfLine() && InDirective) {
      Lines.push_back({{End - Tok.getLength(), End}});
    } else if (InDirective && !Lexeme.empty()) {
      Directive &Line = Lines.back();
      Line.HasParameters |= Line.Keyword == "define" &&
                            Line.Tokens.size() == 1 && Lexeme == "(" &&
                            !Tok.hasLeadingSpace();
      Line.Range.End = End;
      if (Line.Keyword.empty())
        Braces.addDirective(Line.Keyword = Saver.save(Lexeme));
      else if (Line.isInclude() && !Line.Tokens.empty())
        Line.Tokens[0] = Saver.save(Line.Tokens[0] + Lexeme);
      else
        Line.Tokens.push_back(Saver.save(Lexeme));
    } else if (!InDirective) {
      const auto Add = [&](const Twine &Key) {
        Declarations[Key.str()].push_back(Name.begin() - Text.begin());
      };
      if (Before == "namespace" && Earlier == "using")
        Add("using " + Name);
      else if (Lexeme == "<" && (Before == "struct" || Before == "class"))
        Add(Name + "<");
      else if (isIdentifier(Name) &&
               mayBeDeclared(Before, Lexeme, Parentheses)) {
        Add(Name);
        if (Braces.level() != Nesting::Code)
          Add((Braces.level() == Nesting::Global ? "::" : ".") + Name);
      }
      Braces.addToken(Lexeme);
      if (isIntrinsicName(Name) && Lexeme == "(" && !Parentheses &&
          (isVectorTypeName(Before) || Before.ends_with("_t") ||
           is_contained({"int", "void", "float", "double"}, Before)))
        OwnIntrinsics.emplace_back(Saver.save(Name),
                                   Name.begin() - Text.begin());
      // Branches need not balance, so each statement starts afresh.
      Parentheses = Name == ";" ? 0 : Parentheses;
      Parentheses += (Lexeme == "(") - (Lexeme == ")" && Parentheses);
      Earlier = std::exchange(Before, std::exchange(Name, Lexeme));
    }
  }
}

Branch *Directives::addBranch(const Directive &Opening, const Branch *Parent,
                              Branch *Previous) {
  const unsigned Offset = Opening.Range.Begin;
  Branch &New = AllBranches.emplace_back(Branch{
      {Offset}, {Previous ? Previous->Group.Begin : Offset}, Parent, Previous});
  if (Previous) {
    Previous->Next = &New;
    Previous->Range.End = Offset;
  }
  if (Opening.Keyword.ends_with("ndef"))
    New.Condition.emplace_back("!");
  if (Opening.Keyword != "else")
    append_range(New.Condition, Opening.Tokens);

  if (Previous)
    New.Taken = New.PassedOver = Previous->PassedOver;
  std::vector<StringRef> Test = New.Condition;
  // Before and after a #define, a test of the macro is not the same test.
  for (StringRef &Lexeme : Test)
    if (const size_t Later =
            count_if(about(Lexeme), [&](const Directive *Line) {
              return Line->Range.Begin > Offset;
            }))
      Lexeme = Saver.save(Lexeme + "_" + Twine(Later));
  New.AsksIfDefined = Opening.Keyword.ends_with("def");
  if (New.AsksIfDefined && !Test.empty())
    Test.insert(Test.end() - 1, "defined");
  if (!Test.empty()) {
    New.Taken.require(Test);
    New.PassedOver.requireNot(Test);
  }
  return &New;
}

void Directives::findBranches(unsigned End) {
  // The branches so far of each open group. An include guard has none.
  std::vector<SmallVector<Branch *, 2>> Open;
  const Branch *Current = nullptr;
  const auto Close = [&](unsigned Offset) {
    for (Branch *Each : Open.back())
      Each->Group.End = Offset;
    if (!Open.back().empty()) {
      Open.back().back()->Range.End = Offset;
      Current = Current->Parent;
    }
    Open.pop_back();
  };
  for (auto [Index, Line] : enumerate(Lines)) {
    if (Line.Keyword.starts_with("if")) {
      Open.emplace_back();
      if (!isIncludeGuard(ArrayRef(Lines).drop_front(Index)))
        Current = Open.back().emplace_back(addBranch(Line, Current, nullptr));
    } else if (Line.Keyword.starts_with("el") && !Open.empty()) {
      Branch *Previous = Open.back().empty() ? nullptr : Open.back().back();
      Current = Open.back().emplace_back(
          addBranch(Line, Previous ? Previous->Parent : Current, Previous));
    } else if (Line.Keyword == "endif" && !Open.empty()) {
      Line.Closes = Open.back().empty() ? nullptr : Current;
      Close(Line.Range.Begin);
    }
    Line.In = Current;
  }
  while (!Open.empty())
    Close(End);
}

Directives::Directives(StringRef Text, const LangOptions &Language) {
  lex(Text, Language);
  for (const Directive &Line : Lines)
    if (!Line.macro().empty())
      ByMacro[Line.macro()].push_back(&Line);
  findBranches(Text.size());
  for (const Directive &Line : Lines)
    if (Line.Keyword == "define" && isIntrinsicName(Line.macro()))
      OwnIntrinsics.emplace_back(Line.macro(), Line.Range.Begin);
}

std::shared_ptr<const Directives>
Directives::ofHeader(StringRef Text, const LangOptions &Language) {
  static auto &ByContents =
      *new SharedMemo<uint64_t, std::shared_ptr<const Directives>>;
  return ByContents.get(xxh3_64bits(Text) + Language.CPlusPlus, [&] {
    return std::make_shared<const Directives>(Text, Language);
  });
}

ArrayRef<Directive> Directives::in(TextRange Range) const {
  return startingIn(Lines, Range,
                    [](const Directive &Line) { return Line.Range.Begin; });
}

const Branch *Directives::branchAt(unsigned Offset) const {
  const ArrayRef<Directive> Before = in({0, Offset + 1});
  return Before.empty() ? nullptr : Before.back().In;
}

bool Directives::isAlwaysBuiltWith(unsigned Other, unsigned Offset) const {
  const Branch *Wanted = branchAt(Other);
  return !Wanted || Wanted->Range.contains(Offset);
}

template <typename Map> static auto listIn(const Map &Lists, StringRef Key) {
  const auto Found = Lists.find(Key);
  using List = ArrayRef<typename Map::mapped_type::value_type>;
  return Found == Lists.end() ? List() : List(Found->second);
}

ArrayRef<const Directive *> Directives::about(StringRef Macro) const {
  return listIn(ByMacro, Macro);
}

ArrayRef<unsigned> Directives::declarationsOf(StringRef Name) const {
  return listIn(Declarations, Name);
}

bool Directives::declaresGlobal(StringRef Name) const {
  return Declarations.contains(("::" + Name).str());
}

ArrayRef<unsigned> Directives::membersNamed(StringRef Name) const {
  return listIn(Declarations, ("." + Name).str());
}

ArrayRef<unsigned> Directives::specialisationsOf(StringRef Name) const {
  return listIn(Declarations, (Name + "<").str());
}

ArrayRef<unsigned> Directives::usingDirectivesOf(StringRef Name) const {
  return listIn(Declarations, ("using " + Name).str());
}

} // namespace simdtidy::source
