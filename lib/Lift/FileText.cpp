#include "Lift/FileText.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Lex/Lexer.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// The items, sorted by StartOf, that start in the range.
template <typename T, typename Start>
static ArrayRef<T> startingIn(const std::vector<T> &Items, TextRange Range,
                              Start StartOf) {
  const auto From = [&](unsigned Offset) {
    const auto Before = [&](const T &I) { return StartOf(I) < Offset; };
    return partition_point(Items, Before) - Items.begin();
  };
  return ArrayRef(Items)
      .take_front(From(std::max(Range.Begin, Range.End)))
      .drop_front(From(Range.Begin));
}

TextRange Conditional::branchAt(unsigned Offset) const {
  if (!range().contains(Offset))
    return {};
  const auto *Next = upper_bound(Directives, Offset);
  return {Next[-1], *Next};
}

FileText::FileText(StringRef Text, const LangOptions &Language) : Text(Text) {
  Lexer Raw(SourceLocation(), Language, Text.begin(), Text.begin(), Text.end());
  Raw.SetCommentRetentionState(true);
  bool InDirective = false;
  bool FirstOnLine = true;
  int Open = -1;
  Token Tok;
  for (Raw.LexFromRawLexer(Tok); Tok.isNot(tok::eof);
       Raw.LexFromRawLexer(Tok)) {
    const unsigned End = Raw.getBufferLocation() - Text.begin();
    const TextRange Range{End - Tok.getLength(), End};
    FirstOnLine |= Tok.isAtStartOfLine();
    if (Tok.is(tok::comment)) {
      Comments.push_back(Range);
      continue;
    }
    if (std::exchange(FirstOnLine, false)) {
      InDirective = Tok.is(tok::hash);
      if (InDirective)
        DirectiveStarts.push_back(Range.Begin);
    } else if (InDirective &&
               Tokens.back().Range.Begin == DirectiveStarts.back()) {
      addDirective(text(Range), DirectiveStarts.back(), Open);
    }
    if (Tok.is(tok::raw_identifier))
      Mentions[text(Range)].push_back(Range.Begin);
    Tokens.push_back({Range, Tok.getKind(), InDirective});
  }
  while (Open >= 0)
    addDirective("endif", Text.size(), Open);
}

void FileText::addDirective(StringRef Name, unsigned Offset, int &Open) {
  if (Name.starts_with("if")) {
    Conditionals.push_back({{Offset}, Open});
    Open = Conditionals.size() - 1;
  } else if (Open >= 0 && (Name.starts_with("el") || Name == "endif")) {
    Conditionals[Open].Directives.push_back(Offset);
    if (Name == "endif")
      Open = Conditionals[Open].Parent;
  }
}

ArrayRef<RawToken> FileText::tokensIn(TextRange Range) const {
  return startingIn(Tokens, Range,
                    [](const RawToken &Tok) { return Tok.Range.Begin; });
}

const RawToken *FileText::tokenFrom(unsigned Offset) const {
  const ArrayRef<RawToken> Rest = tokensIn({Offset, ~0U});
  return Rest.empty() ? nullptr : &Rest.front();
}

const RawToken *FileText::tokenBefore(unsigned Offset) const {
  const ArrayRef<RawToken> Earlier = tokensIn({0, Offset});
  return Earlier.empty() ? nullptr : &Earlier.back();
}

ArrayRef<TextRange> FileText::commentsIn(TextRange Range) const {
  return startingIn(Comments, Range, [](TextRange C) { return C.Begin; });
}

ArrayRef<unsigned> FileText::mentionsOf(StringRef Name) const {
  const auto Found = Mentions.find(Name);
  return Found == Mentions.end() ? ArrayRef<unsigned>() : Found->second;
}

ArrayRef<Conditional> FileText::conditionalsIn(TextRange Range) const {
  return startingIn(Conditionals, Range,
                    [](const Conditional &C) { return C.range().Begin; });
}

SmallVector<const Conditional *, 4> FileText::around(unsigned Offset) const {
  SmallVector<const Conditional *, 4> Found;
  for (int Index = static_cast<int>(conditionalsIn({0, Offset}).size()) - 1;
       Index >= 0; Index = Conditionals[Index].Parent)
    if (Conditionals[Index].range().contains(Offset))
      Found.push_back(&Conditionals[Index]);
  return Found;
}

bool FileText::hasDirective(TextRange Range) const {
  return !startingIn(DirectiveStarts, Range, std::identity()).empty();
}

unsigned FileText::lineStart(unsigned Offset) const {
  return Text.take_front(Offset).find_last_of("\r\n") + 1;
}

unsigned FileText::lineEnd(unsigned Offset) const {
  return std::min(Text.find_first_of("\r\n", Offset), Text.size());
}

unsigned FileText::nextLine(unsigned Offset) const {
  const unsigned End = lineEnd(Offset);
  return std::min<size_t>(End + (Text.substr(End, 2) == "\r\n" ? 2 : 1),
                          Text.size());
}

StringRef FileText::indentAt(unsigned Offset) const {
  return Text.substr(lineStart(Offset)).take_while([](char C) {
    return C == ' ' || C == '\t';
  });
}

SmallVector<StringRef, 8> namesIn(StringRef Code) {
  const auto InWord = [](char C) {
    return isAsciiIdentifierContinue(C, true) || !clang::isASCII(C);
  };
  SmallVector<StringRef, 8> Names;
  while (!Code.empty()) {
    const StringRef Gap = Code.take_until(InWord);
    const StringRef Word = Code.drop_front(Gap.size()).take_while(InWord);
    Code = Code.drop_front(Gap.size() + Word.size());
    if (!Word.empty() && !isDigit(Word.front()) &&
        !Gap.rtrim().ends_with(".") && !Gap.rtrim().ends_with("->"))
      Names.push_back(Word);
  }
  return Names;
}

} // namespace simdtidy::source
