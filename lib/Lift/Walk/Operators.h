// What the language does to scalars and vectors without an intrinsic.
#ifndef SIMD_TIDY_LIFT_WALK_OPERATORS_H
#define SIMD_TIDY_LIFT_WALK_OPERATORS_H

#include "Lift/State/WalkState.h"

namespace simdtidy::source {

Value constantValue(WalkState &W, const clang::Expr &E);
Value convert(WalkState &W, Value V, clang::QualType From, clang::QualType To,
              clang::SourceLocation Loc);
Value convertInteger(WalkState &W, Value V, clang::QualType From, Type To,
                     clang::SourceLocation Loc);
/// The value once it is kept in a type that may be another in other builds.
Value throughType(WalkState &W, Value V, const clang::Expr &Typed);
Value throughType(WalkState &W, Value V, clang::QualType T, bool IsChosen,
                  clang::SourceLocation Use);

Value evaluateScalarOperand(WalkState &W, const clang::Expr &E);
Value applyOperator(WalkState &W, const clang::BinaryOperator &E,
                    clang::QualType T, Value Left, Value Right);
Value applyUnary(WalkState &W, const clang::UnaryOperator &E, Value Operand);

// GNU vectors.
Value evaluateLane(WalkState &W, const clang::ArraySubscriptExpr &E);
Value evaluateShuffle(WalkState &W, const clang::ShuffleVectorExpr &E);
Value evaluateVectorList(WalkState &W, const clang::InitListExpr &E);

} // namespace simdtidy::source

#endif
