// One function for each way in which a bug may show.

#ifndef SIMD_TIDY_BUGS_FINDERS_H
#define SIMD_TIDY_BUGS_FINDERS_H

#include "Bugs/Counts.h"

namespace simdtidy::exact {

using MaybeBug = std::optional<BugReport>;

// Overruns.cpp
MaybeBug findBadAccess(BugSubject &Subject);
MaybeBug findAccessPastCount(BugSubject &Subject, const AnyCount &Count);

// UndefinedLanes.cpp. The count may be null.
MaybeBug findUndefinedLane(BugSubject &Subject, const AnyCount *Count);

// Tails.cpp
MaybeBug findSkippedElements(BugSubject &Subject, const AnyCount &Count);
MaybeBug findTailThatDiffers(BugSubject &Subject, const AnyCount &Count,
                             const BugTrial *Symbolic);

// LostLanes.cpp
MaybeBug findUnequalPlaces(BugSubject &Subject, const AnyCount &Count);
MaybeBug findLostLanes(BugSubject &Subject, BugTrial &Symbolic);

// LaneOrder.cpp. Without a tail that says otherwise, only the order that x86's
// halves give is taken for a mistake.
MaybeBug findWrongOrder(BugSubject &Subject, const BugTrial &Symbolic,
                        bool TailDiffers);

// LostRanges.cpp. It also gives its run on symbols, if that returns.
MaybeBug findLostRange(BugSubject &Subject, TrialPtr &Symbolic);

} // namespace simdtidy::exact

#endif
