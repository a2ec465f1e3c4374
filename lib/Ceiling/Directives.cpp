#include "Ceiling/Directives.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace llvm;

namespace simdtidy {
namespace {

/// Whether the two lines are "#ifndef X" and "#define X", in either spelling.
bool isIncludeGuard(ArrayRef<StringRef> Test, ArrayRef<StringRef> Next) {
  if (Next.size() < 2 || Next[0] != "define")
    return false;
  const std::string Text = join(Test, "");
  const StringRef Name = Next[1];
  return Text == ("ifndef" + Name).str() ||
         Text == ("if!defined" + Name).str() ||
         Text == ("if!defined(" + Name + ")").str();
}

} // namespace

std::vector<Directives::Line> Directives::lex(StringRef Text,
                                              const LangOptions &Language) {
  Lexer Raw(SourceLocation(), Language, Text.begin(), Text.begin(), Text.end());
  std::vector<Line> Lines;
  bool InDirective = false;
  Token Tok;
  for (Raw.LexFromRawLexer(Tok); Tok.isNot(tok::eof);
       Raw.LexFromRawLexer(Tok)) {
    const unsigned Offset = Raw.getCurrentBufferOffset() - Tok.getLength();
    if (Tok.isAtStartOfLine()) {
      InDirective = Tok.is(tok::hash);
      if (InDirective)
        Lines.push_back({Offset, {}});
    } else if (InDirective) {
      // A token at the start of a continued line includes the continuation.
      const StringRef Spelling =
          Text.substr(Offset, Tok.getLength()).ltrim("\\\r\n");
      if (!Spelling.empty())
        Lines.back().Tokens.push_back(Spelling);
    }
  }
  erase_if(Lines, [](const Line &L) { return L.Tokens.empty(); });
  return Lines;
}

const Branch *Directives::addBranch(const Line &Opening, const Branch *Parent,
                                    const Branch *Previous) {
  Branch &New = Branches.emplace_back(Branch{Opening.Offset, Parent, Previous});
  if (Opening.Tokens[0].ends_with("ndef"))
    New.Condition.emplace_back("!");
  if (Opening.Tokens[0] != "else")
    append_range(New.Condition, drop_begin(Opening.Tokens));
  New.Says = hintOfCondition(New.Condition, true);
  for (const Branch *Before = Previous; Before; Before = Before->Previous)
    New.Says = both(New.Says, hintOfCondition(Before->Condition, false));
  if (Parent)
    New.Says = both(New.Says, Parent->Says);
  return &New;
}

Directives::Directives(StringRef Text, const LangOptions &Language) {
  const std::vector<Line> Lines = lex(Text, Language);
  // For each open #if, the branch around it. An include guard opens none, and
  // so leaves that one current.
  std::vector<const Branch *> Outer;
  const Branch *Current = nullptr;
  for (const auto [Index, L] : enumerate(Lines)) {
    const StringRef Keyword = L.Tokens[0];
    NamesSimdeAliases |= is_contained(L.Tokens, "SIMDE_ENABLE_NATIVE_ALIASES");
    if (Keyword.starts_with("if")) {
      Outer.push_back(Current);
      if (Index + 1 == Lines.size() ||
          !isIncludeGuard(L.Tokens, Lines[Index + 1].Tokens))
        Current = addBranch(L, Current, nullptr);
    } else if (Keyword.starts_with("el") && !Outer.empty()) {
      Current = addBranch(L, Outer.back(),
                          Current == Outer.back() ? nullptr : Current);
    } else if (Keyword == "endif" && !Outer.empty()) {
      Current = Outer.back();
      Outer.pop_back();
    } else if (Keyword == "include" && L.Tokens.size() > 1) {
      const char *Start = L.Tokens[1].begin();
      Includes.push_back(
          StringRef(Start, L.Tokens.back().end() - Start).trim("<>\""));
    } else if (Keyword == "pragma" && L.Tokens.size() > 2 &&
               L.Tokens[1] == "GCC") {
      GccPragmas.push_back(L);
    }
    Changes.emplace_back(L.Offset, Current);
  }
}

const Branch *Directives::branchAt(unsigned Offset) const {
  const auto After = partition_point(
      Changes, [&](const auto &Change) { return Change.first <= Offset; });
  return After == Changes.begin() ? nullptr : std::prev(After)->second;
}

bool Directives::isAlwaysBuiltWith(unsigned Other, unsigned Offset) const {
  const Branch *Wanted = branchAt(Other);
  const Branch *Around = branchAt(Offset);
  while (Around && Around != Wanted)
    Around = Around->Parent;
  return Around == Wanted;
}

std::string Directives::gccTargetAt(unsigned Offset) const {
  std::vector<std::vector<StringRef>> Stack(1);
  for (const Line &Pragma : GccPragmas) {
    if (Pragma.Offset > Offset)
      break;
    const StringRef Verb = Pragma.Tokens[2];
    if (Verb == "push_options")
      Stack.push_back(Stack.back());
    else if (Verb == "pop_options" && Stack.size() > 1)
      Stack.pop_back();
    else if (Verb == "reset_options")
      Stack.back().clear();
    else if (Verb == "target" && isAlwaysBuiltWith(Pragma.Offset, Offset))
      for (const StringRef Token : Pragma.Tokens)
        if (Token.starts_with('"'))
          Stack.back().push_back(Token.trim('"'));
  }
  return join(Stack.back(), ",");
}

} // namespace simdtidy
