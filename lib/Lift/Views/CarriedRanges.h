// What holds for a variable at the top of a loop, in every pass.
#ifndef SIMD_TIDY_LIFT_VIEWS_CARRIEDRANGES_H
#define SIMD_TIDY_LIFT_VIEWS_CARRIEDRANGES_H

#include "Lift/Lift.h"

namespace simdtidy::source {

/// The walk knows nothing of a vector that a loop changes. This gives it the
/// known bits and the range that it enters with, as far as each pass keeps
/// them, and works out again all that follows from it.
void carryRangesRoundLoops(Lifted &Unit);

} // namespace simdtidy::source

#endif
