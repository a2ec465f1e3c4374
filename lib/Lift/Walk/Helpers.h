// Looks into the project's small functions and its wrapper classes.
#ifndef SIMD_TIDY_LIFT_WALK_HELPERS_H
#define SIMD_TIDY_LIFT_WALK_HELPERS_H

#include "Lift/State/WalkState.h"

namespace simdtidy::source {

/// If MayCount is set, a loop with a fixed count does not count as control
/// flow.
bool hasControlFlow(const clang::Stmt &S, WalkState &W, bool MayCount);
bool canLookInto(WalkState &W, const clang::FunctionDecl &Callee,
                 clang::SourceLocation Use);
bool canInline(WalkState &W, const clang::FunctionDecl *Callee,
               const clang::Expr &Call);
Value inlineCall(WalkState &W, const clang::FunctionDecl &Callee,
                 const clang::Expr &Call, Symbol This,
                 llvm::ArrayRef<const clang::Expr *> Arguments);

} // namespace simdtidy::source

#endif
