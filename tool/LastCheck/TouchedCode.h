// The functions that some edits may change, and what those rest on.

#ifndef SIMD_TIDY_LASTCHECK_TOUCHEDCODE_H
#define SIMD_TIDY_LASTCHECK_TOUCHEDCODE_H

#include "LastCheck/EditWatcher.h"
#include "clang/AST/Decl.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

namespace simdtidy {

struct TouchedCode {
  /// Also are the names of functions that are wanted whatever touches them.
  TouchedCode(clang::ASTContext &Context, const EditWatcher &Edits,
              const std::set<std::string> &Also);

  /// Each instantiation and each lambda by itself.
  llvm::MapVector<const clang::FunctionDecl *, FixSet> Functions;
  /// Those outside functions whose definitions are edited.
  llvm::MapVector<const clang::VarDecl *, FixSet> Variables;
  /// The definitions of the functions, and of all that they lead to.
  llvm::SetVector<const clang::Decl *> Needed;
  /// The text of the functions, of their vector helpers, and of the types and
  /// constants that these name.
  std::vector<clang::SourceRange> Near;
};

/// That of the template, for an instantiation.
clang::SourceRange textOfFunction(const clang::FunctionDecl &Function);

} // namespace simdtidy

#endif
