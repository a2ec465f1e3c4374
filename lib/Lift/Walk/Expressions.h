// The value of each kind of expression.
#ifndef SIMD_TIDY_LIFT_WALK_EXPRESSIONS_H
#define SIMD_TIDY_LIFT_WALK_EXPRESSIONS_H

#include "Lift/State/WalkState.h"

namespace simdtidy::source {

/// An lvalue gives its address.
Value evaluate(WalkState &W, const clang::Expr &E);
Symbol evaluateTarget(WalkState &W, const clang::Expr &E);
Value unknownValue(WalkState &W, const clang::Expr &E, Time Begin = 0);

} // namespace simdtidy::source

#endif
