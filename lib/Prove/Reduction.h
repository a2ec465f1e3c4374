// Z3 cannot reorder a long sum in reasonable time, but lists can be matched.
#ifndef SIMD_TIDY_PROVE_REDUCTION_H
#define SIMD_TIDY_PROVE_REDUCTION_H

#include "Graph/Terms.h"

namespace simdtidy {

/// The lane whose result starts with Value, or null.
const Lane *laneStarting(BytesRef Value, const Terms &Table);

/// Values of the same size whose integer sum, minimum or maximum is Value.
std::vector<Bytes> partsOf(LaneOp Op, BytesRef Value, Terms &Table);

} // namespace simdtidy

#endif
