// What code does that has an open type: anything. See OpenTypes.h.
#ifndef SIMD_TIDY_LIFT_WALK_OPENCODE_H
#define SIMD_TIDY_LIFT_WALK_OPENCODE_H

#include "Lift/State/WalkState.h"

namespace simdtidy::source {

Value evaluateOpen(WalkState &W, const clang::Expr &E);
/// Evaluates the expression, and converts it to an open type.
void convertToOpen(WalkState &W, const clang::Expr &E);

} // namespace simdtidy::source

#endif
