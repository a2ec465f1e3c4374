// Branches, loops and jumps.
#ifndef SIMD_TIDY_LIFT_WALK_CONTROL_H
#define SIMD_TIDY_LIFT_WALK_CONTROL_H

#include "Lift/State/WalkState.h"

namespace simdtidy::source {

/// False if the statement is none of those.
bool walkControl(WalkState &W, const clang::Stmt &S);
void branch(WalkState &W, llvm::function_ref<void()> Then,
            llvm::function_ref<void()> Else);
void walkParallel(WalkState &W, const clang::Stmt &S, bool JoinsLoops,
                  llvm::function_ref<void()> Body);

} // namespace simdtidy::source

#endif
