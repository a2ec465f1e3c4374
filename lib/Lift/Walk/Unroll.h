// Loops of a fixed count, run pass by pass.
#ifndef SIMD_TIDY_LIFT_WALK_UNROLL_H
#define SIMD_TIDY_LIFT_WALK_UNROLL_H

#include "Lift/State/WalkState.h"

namespace simdtidy::source {

// Each gives false if the view does not unroll the loop.

/// Unrolls a loop whose count is the same in every build. False if it is no
/// such loop.
bool walkCounted(WalkState &W, const clang::Stmt &S);
/// Unrolls a loop whose condition is constant in each pass. Its init statement
/// must have been walked.
bool walkAsClangUnrolls(WalkState &W, const clang::ForStmt &S);

/// So that a fix which takes the loop out can still make the access. The
/// expression is a whole load, or the address of a store.
void noteAccessInPass(WalkState &W, NodeId Id, const clang::Expr &Written,
                      Span During);

} // namespace simdtidy::source

#endif
