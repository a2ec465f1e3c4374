// Ends a parse whose input is past a limit, before it takes minutes or the
// whole stack.
#ifndef SIMD_TIDY_SCAN_INPUTGUARD_H
#define SIMD_TIDY_SCAN_INPUTGUARD_H

#include "clang/Lex/PPCallbacks.h"

namespace simdtidy {

class InputGuard : public clang::PPCallbacks {
public:
  /// The preprocessor owns the result.
  static InputGuard &attach(clang::Preprocessor &PP);
  explicit InputGuard(clang::Preprocessor &PP) : PP(PP) {}

  void startFunction() { Expansions = 0; }
  bool hasRefused() const { return HasRefused; }

private:
  void MacroExpands(const clang::Token &Name,
                    const clang::MacroDefinition &Definition,
                    clang::SourceRange Range,
                    const clang::MacroArgs *Arguments) override;
  void watch(clang::Token &Tok);
  void refuse(clang::SourceLocation At, const std::string &Why);

  clang::Preprocessor &PP;
  /// Since the last function began, and since the last expression did.
  unsigned Expansions = 0, Tokens = 0;
  bool HasRefused = false;
};

} // namespace simdtidy

#endif
