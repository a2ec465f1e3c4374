// Candidates that deal a whole expression's work out to lanes anew. They are
// not proved.

#ifndef SIMD_TIDY_REPACK_REPACK_H
#define SIMD_TIDY_REPACK_REPACK_H

#include "Search/Search.h"

namespace simdtidy {

/// Builds the result from what each lane means: in the narrowest lanes that its
/// ranges allow, and with as much as possible done to the invariants.
void proposeLanes(const Region &R, const Target &T, Candidates &Found);

/// Does like work on two halves once.
void proposePairs(const Region &R, const Target &T, Candidates &Found);

/// Loads whole what the results take from memory lane by lane.
void proposeLoads(const Region &R, const Target &T, Candidates &Found);

} // namespace simdtidy

#endif
