// A file as it is written, with the parts that the preprocessor dropped.
#ifndef SIMD_TIDY_SOURCE_FILETEXT_H
#define SIMD_TIDY_SOURCE_FILETEXT_H

#include "Source/Directives.h"
#include "clang/Basic/TokenKinds.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"
#include <map>
#include <vector>

namespace simdtidy::source {

/// Keywords are raw identifiers too.
struct RawToken {
  TextRange Range;
  clang::tok::TokenKind Kind = clang::tok::unknown;
  bool InDirective = false;
};

class FileText {
public:
  /// A null byte must follow the text. It is lexed only when that is needed, so
  /// the options must last.
  FileText(llvm::StringRef Text, const clang::LangOptions &Language,
           std::shared_ptr<const Directives> Lines)
      : Text(Text), Language(Language), Lines(std::move(Lines)) {}

  llvm::StringRef text() const { return Text; }
  llvm::StringRef text(TextRange Range) const {
    return Text.slice(Range.Begin, Range.End);
  }
  /// Without the line splice that a token may start with.
  llvm::StringRef lexeme(const RawToken &Tok) const {
    return text(Tok.Range).ltrim("\\\r\n");
  }
  llvm::ArrayRef<RawToken> tokensIn(TextRange Range) const;
  /// The first token from the offset on, and the last before it, or null.
  const RawToken *tokenFrom(unsigned Offset) const;
  const RawToken *tokenBefore(unsigned Offset) const;

  llvm::ArrayRef<TextRange> commentsIn(TextRange Range) const;
  /// Where the identifier occurs, in order.
  llvm::ArrayRef<unsigned> mentionsOf(llvm::StringRef Name) const;

  const Directives &directives() const { return *Lines; }
  /// Whether a directive starts in the range.
  bool hasDirective(TextRange Range) const { return !Lines->in(Range).empty(); }

  unsigned lineStart(unsigned Offset) const;
  /// Where the line's break starts, and where the next line does.
  unsigned lineEnd(unsigned Offset) const;
  unsigned nextLine(unsigned Offset) const;
  llvm::StringRef indentAt(unsigned Offset) const;

  /// What a later stage works out of the whole text, the first time that it
  /// asks for that type.
  template <typename Fact> const Fact &remembered() const {
    static char Tag;
    std::shared_ptr<const void> &Slot = Facts[&Tag];
    if (!Slot)
      Slot = std::make_shared<const Fact>(*this);
    return *static_cast<const Fact *>(Slot.get());
  }

private:
  struct Lexed {
    std::vector<RawToken> Tokens;
    std::vector<TextRange> Comments;
  };
  const Lexed &lexed() const;

  llvm::StringRef Text;
  const clang::LangOptions &Language;
  std::shared_ptr<const Directives> Lines;
  mutable std::optional<Lexed> Pieces;
  mutable std::map<const char *, std::shared_ptr<const void>> Facts;
};

/// The first token, and the parentheses after it if there are any.
llvm::ArrayRef<RawToken> withArguments(llvm::ArrayRef<RawToken> Rest);

/// The identifiers in a piece of code, without the names of members.
llvm::SmallVector<llvm::StringRef, 8> namesIn(llvm::StringRef Code);

} // namespace simdtidy::source

#endif
