// Statements that run straight through, and the scopes that hold them.
#ifndef SIMD_TIDY_LIFT_WALK_STATEMENTS_H
#define SIMD_TIDY_LIFT_WALK_STATEMENTS_H

#include "Lift/State/WalkState.h"

namespace simdtidy::source {

void walk(WalkState &W, const clang::Stmt *S, bool InList = false);
/// With Last, the list is a statement expression, whose value goes there.
void walkList(WalkState &W, const clang::CompoundStmt &List,
              Value *Last = nullptr);
/// Evaluates a full expression that steers control.
void test(WalkState &W, const clang::Stmt *Condition);
/// Runs the destructors too.
void closeScope(WalkState &W);

} // namespace simdtidy::source

#endif
