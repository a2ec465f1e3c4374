// A file as it is written, with the parts that the preprocessor dropped.
#ifndef SIMD_TIDY_LIFT_FILETEXT_H
#define SIMD_TIDY_LIFT_FILETEXT_H

#include "clang/Basic/TokenKinds.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"
#include <vector>

namespace clang {
class LangOptions;
} // namespace clang

namespace simdtidy::source {

/// Offsets into a file; End is one past the last byte.
struct TextRange {
  unsigned Begin = 0;
  unsigned End = 0;

  bool empty() const { return Begin == End; }
  bool contains(unsigned Offset) const {
    return Begin <= Offset && Offset < End;
  }
  bool contains(TextRange Other) const {
    return Begin <= Other.Begin && Other.End <= End;
  }
  friend auto operator<=>(TextRange, TextRange) = default;
};

/// Keywords are raw identifiers too.
struct RawToken {
  TextRange Range;
  clang::tok::TokenKind Kind = clang::tok::unknown;
  bool InDirective = false;
};

/// From an #if to its #endif.
struct Conditional {
  /// Where each of its directives starts.
  llvm::SmallVector<unsigned, 3> Directives;
  int Parent = -1;

  TextRange range() const { return {Directives.front(), Directives.back()}; }
  /// The branch that holds the offset, with its directive; empty if none does.
  TextRange branchAt(unsigned Offset) const;
};

class FileText {
public:
  /// A null byte must follow the text.
  FileText(llvm::StringRef Text, const clang::LangOptions &Language);

  llvm::StringRef text() const { return Text; }
  llvm::StringRef text(TextRange Range) const {
    return Text.slice(Range.Begin, Range.End);
  }
  llvm::ArrayRef<RawToken> tokensIn(TextRange Range) const;
  /// The first token from the offset on, and the last before it, or null.
  const RawToken *tokenFrom(unsigned Offset) const;
  const RawToken *tokenBefore(unsigned Offset) const;
  llvm::ArrayRef<TextRange> comments() const { return Comments; }
  llvm::ArrayRef<TextRange> commentsIn(TextRange Range) const;
  /// Where the identifier occurs, in order.
  llvm::ArrayRef<unsigned> mentionsOf(llvm::StringRef Name) const;

  /// The conditionals that start in the range, in order.
  llvm::ArrayRef<Conditional> conditionalsIn(TextRange Range) const;
  /// The conditionals around the offset, the innermost first.
  llvm::SmallVector<const Conditional *, 4> around(unsigned Offset) const;
  /// Whether a directive starts in the range.
  bool hasDirective(TextRange Range) const;

  unsigned lineStart(unsigned Offset) const;
  /// Where the line's break starts, and where the next line does.
  unsigned lineEnd(unsigned Offset) const;
  unsigned nextLine(unsigned Offset) const;
  llvm::StringRef indentAt(unsigned Offset) const;

private:
  void addDirective(llvm::StringRef Name, unsigned Offset, int &Open);

  llvm::StringRef Text;
  std::vector<RawToken> Tokens;
  std::vector<TextRange> Comments;
  std::vector<unsigned> DirectiveStarts;
  std::vector<Conditional> Conditionals;
  llvm::StringMap<llvm::SmallVector<unsigned, 2>> Mentions;
};

/// The identifiers in a piece of code, without the names of members.
llvm::SmallVector<llvm::StringRef, 8> namesIn(llvm::StringRef Code);

} // namespace simdtidy::source

#endif
