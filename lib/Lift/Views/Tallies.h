// Variables that collect values over a loop.

#ifndef SIMD_TIDY_LIFT_VIEWS_TALLIES_H
#define SIMD_TIDY_LIFT_VIEWS_TALLIES_H

#include "Interface/Constraints.h"
#include "Lift/Views/Timeline.h"

namespace simdtidy::source {

/// A tally, with what an edit needs of it.
struct WrittenTally {
  Tally Is;
  uint32_t Variable = None;
  /// The statements of the loop and of the updates.
  uint32_t Loop = None;
  llvm::SmallVector<uint32_t, 1> Updates;
  /// The occurrence of the last addend.
  uint32_t LastAddend = None;
};

/// Each with the outermost loop that does nothing else with its variable.
std::vector<WrittenTally> findTallies(const Timeline &Line);

/// Fills in what NodeConstraints says of variables.
void traceVectorVariables(const Timeline &Line, Constraints &Allowed);

} // namespace simdtidy::source

#endif
