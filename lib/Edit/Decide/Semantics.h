// What C asks of a fix beyond equal bytes.
#ifndef SIMD_TIDY_EDIT_DECIDE_SEMANTICS_H
#define SIMD_TIDY_EDIT_DECIDE_SEMANTICS_H

#include "Edit/Spell/NewCode.h"
#include "Lift/Syntax/Punning.h"

namespace simdtidy::source {

/// Whether it newly reads or writes memory as a scalar type.
bool trustsPointer(const Advice &A, const Target &For);
/// Whether that memory is known to have the type.
bool accessesOwnTypes(const Advice &A, const Target &For, const Lifted &Unit,
                      Punning &Pointers);
/// Float arithmetic, old and new, must all run under one rounding mode.
bool keepsFloatMode(const Advice &A, const Removal &C, const Schedule &Plan,
                    const Timeline &Line);

/// C leaves the order of operands open, and each compiler has its own for each
/// operator and call. So no two that could see each other may change places.
bool keepsOrderOfEffects(const Advice &A, const Removal &C,
                         const Schedule &Plan, const Timeline &Line);

/// Clang fuses `a * b + c` where it is one expression of operators, and not
/// where it is written with intrinsics.
bool keepsFusedOperators(const Advice &A, const Lifted &Unit, Sources &Src);

} // namespace simdtidy::source

#endif
