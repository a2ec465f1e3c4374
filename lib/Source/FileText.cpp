#include "Source/FileText.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Lex/Lexer.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

namespace {

struct Mentions {
  explicit Mentions(const FileText &File) {
    for (const RawToken &Tok : File.tokensIn({0, ~0U}))
      if (Tok.Kind == tok::raw_identifier)
        ByName[File.lexeme(Tok)].push_back(Tok.Range.Begin);
  }
  StringMap<SmallVector<unsigned, 2>> ByName;
};

} // namespace

const FileText::Lexed &FileText::lexed() const {
  if (Pieces)
    return *Pieces;
  auto &[Tokens, Comments] = Pieces.emplace(Lexed{});
  Lexer Raw(SourceLocation(), Language, Text.begin(), Text.begin(), Text.end());
  Raw.SetCommentRetentionState(true);
  bool InDirective = false;
  bool FirstOnLine = true;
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
    if (std::exchange(FirstOnLine, false))
      InDirective = Tok.is(tok::hash);
    Tokens.push_back({Range, Tok.getKind(), InDirective});
  }
  return *Pieces;
}

ArrayRef<RawToken> FileText::tokensIn(TextRange Range) const {
  return startingIn(lexed().Tokens, Range,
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
  return startingIn(lexed().Comments, Range,
                    [](TextRange C) { return C.Begin; });
}

ArrayRef<unsigned> FileText::mentionsOf(StringRef Name) const {
  const auto &ByName = remembered<Mentions>().ByName;
  const auto Found = ByName.find(Name);
  return Found == ByName.end() ? ArrayRef<unsigned>() : Found->second;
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

ArrayRef<RawToken> withArguments(ArrayRef<RawToken> Rest) {
  int Depth = 0;
  for (size_t At = 1; At < Rest.size(); ++At) {
    Depth += (Rest[At].Kind == tok::l_paren) - (Rest[At].Kind == tok::r_paren);
    if (Depth <= 0)
      return Rest.take_front(At == 1 ? 1 : At + 1);
  }
  return Rest.take_front();
}

SmallVector<StringRef, 8> namesIn(StringRef Code) {
  const auto InLexeme = [](char C) {
    return isAsciiIdentifierContinue(C, true) || !clang::isASCII(C);
  };
  SmallVector<StringRef, 8> Names;
  while (!Code.empty()) {
    const StringRef Gap = Code.take_until(InLexeme);
    const StringRef Lexeme = Code.drop_front(Gap.size()).take_while(InLexeme);
    Code = Code.drop_front(Gap.size() + Lexeme.size());
    if (!Lexeme.empty() && !isDigit(Lexeme.front()) &&
        !Gap.rtrim().ends_with(".") && !Gap.rtrim().ends_with("->"))
      Names.push_back(Lexeme);
  }
  return Names;
}

} // namespace simdtidy::source
