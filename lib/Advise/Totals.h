// Values of which only the sum of the lanes is ever read.

#ifndef SIMD_TIDY_ADVISE_TOTALS_H
#define SIMD_TIDY_ADVISE_TOTALS_H

#include "Advise/Flow.h"

namespace simdtidy {

/// The operation over all the lanes of that size.
Bytes foldedLanes(LaneOp Op, BytesRef Value, unsigned Lane, Terms &Table);

/// Whether the function does the same if the node's lanes change, as long as
/// their sum does not. That holds for any number of passes: each variable that
/// the value reaches keeps its sum through every step that writes it.
bool readsOnlyTotal(NodeId Id, unsigned Lane, const Flow &F);

} // namespace simdtidy

#endif
