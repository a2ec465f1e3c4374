// What a branch says of the variables that its condition compares.
#ifndef SIMD_TIDY_SOURCE_EQUALITIES_H
#define SIMD_TIDY_SOURCE_EQUALITIES_H

#include "llvm/ADT/SmallVector.h"

namespace clang {
class ASTContext;
class Expr;
class SwitchCase;
class VarDecl;
} // namespace clang

namespace simdtidy::source {

/// A local integer variable has a value that every integer type can hold.
struct Equality {
  const clang::VarDecl *Variable = nullptr;
  const clang::Expr *Constant = nullptr;
  int64_t Value = 0;
};
using Equalities = llvm::SmallVector<Equality, 1>;

/// Where the condition has come out so.
Equalities equalitiesWhen(const clang::Expr &Condition, bool Holds,
                          const clang::ASTContext &Ctx);
/// Where the switch on Chosen has jumped to the label.
Equalities equalitiesAt(const clang::SwitchCase &Label,
                        const clang::Expr &Chosen,
                        const clang::ASTContext &Ctx);

} // namespace simdtidy::source

#endif
