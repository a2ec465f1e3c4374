// Calls of intrinsics, and of functions that are not looked into.
#ifndef SIMD_TIDY_LIFT_WALK_CALLS_H
#define SIMD_TIDY_LIFT_WALK_CALLS_H

#include "Lift/State/WalkState.h"

namespace simdtidy::source {

Value evaluateCall(WalkState &W, const clang::CallExpr &E);
Value evaluateIntrinsic(WalkState &W, const clang::Expr &E,
                        const IntrinsicCall &Call);
/// The argument's value as a node of the type; NoNode if it cannot be one.
NodeId operandNode(WalkState &W, const clang::Expr &Argument, Value V, Type Ty,
                   Time Begin);

/// The value of an intrinsic's argument, which is noted as that of the written
/// text.
Value evaluateArgument(WalkState &W, const clang::Expr &Evaluated,
                       const clang::Expr &Written, Time Begin);

} // namespace simdtidy::source

#endif
