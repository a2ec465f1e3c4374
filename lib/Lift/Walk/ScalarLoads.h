// Loads that C spells without an intrinsic of the function's own.

#ifndef SIMD_TIDY_LIFT_WALK_SCALARLOADS_H
#define SIMD_TIDY_LIFT_WALK_SCALARLOADS_H

#include "Lift/State/WalkState.h"

namespace simdtidy::source {

/// Whether it sets a vector from several elements in memory, in a loop.
bool setsFromMemory(WalkState &W, const IntrinsicCall &Call);

/// For such an argument: its value, with a node for the load if one can be
/// made.
Value evaluateElement(WalkState &W, const clang::Expr &Argument);

/// A gather at constant indices, as a set from loads. Nothing if the call is no
/// such gather; it has then not been evaluated.
std::optional<Value> evaluateGather(WalkState &W, const IntrinsicCall &Call);

/// For a helper that only loads through its one pointer: the intrinsic.
const Intrinsic *loadDoneBy(const clang::FunctionDecl &Helper, Sources &Src);

} // namespace simdtidy::source

#endif
