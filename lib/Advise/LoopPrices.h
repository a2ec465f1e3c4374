// A change to a loop is priced by one pass of its steady state, and by what it
// adds before and after the loop.

#ifndef SIMD_TIDY_ADVISE_LOOPPRICES_H
#define SIMD_TIDY_ADVISE_LOOPPRICES_H

#include "Advise/Flow.h"
#include "Catalog/Target.h"

namespace simdtidy {

/// The new code, with what is worked out before the loop as inputs.
Graph onePassOf(const Advice &A);

/// The passes from which it gains on every priced CPU. Its costs are filled in.
unsigned passesToBreakEven(const Advice &A, const Target &T);

} // namespace simdtidy

#endif
