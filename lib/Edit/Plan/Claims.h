// Changes to a file's text, and the text that is already taken.
#ifndef SIMD_TIDY_EDIT_PLAN_CLAIMS_H
#define SIMD_TIDY_EDIT_PLAN_CLAIMS_H

#include "Source/FileText.h"
#include <set>

namespace simdtidy::source {

struct Change {
  TextRange Range;
  std::string Text;
};

/// The text that a file's earlier fixes have changed.
class Claims {
public:
  explicit Claims(const Claims *Outer = nullptr) : Outer(Outer) {}

  void add(const Change &New);
  bool conflicts(TextRange Range) const;
  bool covers(unsigned Offset) const;
  /// Whether their new text names the identifier.
  bool names(llvm::StringRef Lexeme) const {
    return Lexemes.contains(Lexeme) || (Outer && Outer->names(Lexeme));
  }

private:
  const Claims *Outer;
  std::set<TextRange> Ranges;
  std::set<std::string, std::less<>> Lexemes;
};

} // namespace simdtidy::source

#endif
