// Loops of a fixed count, run pass by pass.
#ifndef SIMD_TIDY_LIFT_UNROLL_H
#define SIMD_TIDY_LIFT_UNROLL_H

#include "Lift/WalkState.h"

namespace simdtidy::source {

// Each gives false if the view does not unroll the loop.

/// One that is the same in every build, with its head.
bool walkCounted(WalkState &W, const clang::Stmt &S);
/// Any whose test comes out constant, once its first part has run.
bool walkAsClangUnrolls(WalkState &W, const clang::ForStmt &S);

} // namespace simdtidy::source

#endif
