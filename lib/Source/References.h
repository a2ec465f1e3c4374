// Where a translation unit names its functions and its global variables.
#ifndef SIMD_TIDY_SOURCE_REFERENCES_H
#define SIMD_TIDY_SOURCE_REFERENCES_H

#include "Source/Macros.h"

namespace clang {
class Decl;
class FunctionDecl;
class NamedDecl;
} // namespace clang

namespace simdtidy::source {

/// What the macros in some text may name, in any build.
class MacroReach {
public:
  MacroReach(clang::FileID File, TextRange Within, Sources &Src);

  bool mayName(llvm::StringRef Name) const;

private:
  /// One for all macros that only substitute, then one for each use of a macro
  /// that pastes tokens, with its arguments.
  std::vector<CodeSummary> Summaries{1};
};

struct DeclUse {
  clang::SourceLocation Loc;
  /// Null outside any function.
  const clang::FunctionDecl *From = nullptr;
  bool IsCall = false;
};

class References {
public:
  explicit References(Sources &Src);

  /// Those in the project's code that this build has, in the order of the text.
  llvm::ArrayRef<DeclUse> to(const clang::NamedDecl &D) const;
  /// For a declaration of the main file: whether some build may reach it where
  /// that file's text does not spell its name as a token.
  bool mayBeReachedIndirectly(const clang::NamedDecl &D) const;
  /// Whether no build of the translation unit has other references than those.
  bool areAllSeen(const clang::NamedDecl &D) const;
  /// Stores those that lie in the preamble.
  void settle(SettledPreamble &Into) const;

private:
  Sources &Src;
  llvm::DenseMap<const clang::Decl *, llvm::SmallVector<DeclUse, 2>> ByTarget;
  /// Those that have been asked for, with a settled preamble's.
  mutable std::map<const clang::Decl *, std::vector<DeclUse>> Ordered;
  MacroReach ByMacros;
  /// The words in strings and pragmas, which is how an alias names its target.
  llvm::StringSet<> Quoted;
};

} // namespace simdtidy::source

#endif
