// The constructs that are known to do no more than they show. Anything that is
// not listed here is a barrier.
#ifndef SIMD_TIDY_LIFT_SYNTAX_EFFECTS_H
#define SIMD_TIDY_LIFT_SYNTAX_EFFECTS_H

#include "Source/Sources.h"

namespace clang {
class Decl;
class FunctionDecl;
class Stmt;
class VarDecl;
} // namespace clang

namespace simdtidy::source {

/// Whether the variable is storage and nothing more: no code runs when its
/// scope ends, for it or for a temporary that it keeps alive.
bool isPlainVariable(const clang::VarDecl &Var);
/// The same in every build.
bool isPlainVariable(const clang::VarDecl &Var, Sources &Src);
/// Whether the declaration, which is no variable's, only gives a name.
bool onlyNames(const clang::Decl &D);

/// Which functions leave the rounding mode and flush-to-zero as they are.
class FloatModes {
public:
  explicit FloatModes(Sources &Src) : Src(Src) {}
  /// The callee is null for a call through a pointer.
  bool isKeptBy(const clang::FunctionDecl *Callee);

private:
  bool isKeptBy(const clang::Stmt &S);
  bool isKeptByOtherBuilds(const clang::Stmt &Body);

  Sources &Src;
  llvm::DenseMap<const clang::FunctionDecl *, bool> Known;
};

} // namespace simdtidy::source

#endif
