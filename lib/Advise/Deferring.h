// Work that each pass does on its way into a tally, and that could be done once
// after the loop:
//
//   for (...) s += work(x);      a = 0; for (...) a += x; s += work(a);
//
// The old s is the new s plus work(a). That holds before the first pass, as
// work(0) adds nothing, and each pass keeps it, as work(a + x) is work(a) +
// work(x).

#ifndef SIMD_TIDY_ADVISE_DEFERRING_H
#define SIMD_TIDY_ADVISE_DEFERRING_H

#include "Advise/Flow.h"
#include "Catalog/Target.h"

namespace simdtidy {

/// Advice with no verdict yet. That which defers most comes first.
std::vector<Advice> deferralsOf(uint32_t TallyId, const Flow &F,
                                const Target &T);

/// Proves the relation above.
bool keepsTally(const Advice &A, const Flow &F);

} // namespace simdtidy

#endif
