// Which pointers may point to another type than they say, or be misaligned.
#ifndef SIMD_TIDY_LIFT_SYNTAX_PUNNING_H
#define SIMD_TIDY_LIFT_SYNTAX_PUNNING_H

#include "Source/Sources.h"
#include "llvm/ADT/DenseSet.h"

namespace clang {
class Decl;
class Expr;
class Stmt;
} // namespace clang

namespace simdtidy::source {

/// Follows casts through the variables, members, parameters and results of one
/// translation unit. A pointer from outside it is taken at its word.
class Punning {
public:
  explicit Punning(Sources &Src) : Src(Src) {}
  bool mayBePunned(const clang::Expr &Pointer);

private:
  using PointerFlow = std::pair<const clang::Decl *, const clang::Expr *>;
  class FlowFinder;
  bool isPunned(const clang::Stmt &S) const;

  Sources &Src;
  std::optional<llvm::DenseSet<const clang::Decl *>> Punned;
};

} // namespace simdtidy::source

#endif
