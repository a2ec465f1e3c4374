// Assignments that differ only in their subscripts are written as a loop.
#ifndef SIMD_TIDY_EDIT_SPELL_REROLL_H
#define SIMD_TIDY_EDIT_SPELL_REROLL_H

#include "Edit/Spell/NewCode.h"

namespace simdtidy::source {

/// Leaves them alone unless each subscript moves by a fixed step.
void reroll(std::vector<Temporary> &Assignments, NameSource FreshName);

} // namespace simdtidy::source

#endif
