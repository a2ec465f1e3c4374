// Declarations, and the first values of objects.
#ifndef SIMD_TIDY_LIFT_WALK_INITIALISERS_H
#define SIMD_TIDY_LIFT_WALK_INITIALISERS_H

#include "Lift/State/WalkState.h"

namespace simdtidy::source {

void declare(WalkState &W, const clang::VarDecl &Var);
void declareOther(WalkState &W, const clang::Decl &D);
/// Whether it is decltype(auto), which depends on the value category.
bool takesCategory(clang::QualType T);
void evaluateSizes(WalkState &W, clang::QualType T);
void initialise(WalkState &W, Symbol At, clang::QualType T,
                const clang::Expr &Init);
void initialiseMembers(WalkState &W,
                       const clang::CXXConstructorDecl &Constructor);

} // namespace simdtidy::source

#endif
