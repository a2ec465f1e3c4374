// Candidates that get a region's result from other arithmetic. They agree with
// it on samples, and are not proved.
#ifndef SIMD_TIDY_SYNTHESIS_SYNTHESIS_H
#define SIMD_TIDY_SYNTHESIS_SYNTHESIS_H

#include "Search/Search.h"

namespace simdtidy {

/// The region has one result, and touches no memory.
void synthesise(const Region &R, const Target &T, Candidates &Found);

} // namespace simdtidy

#endif
