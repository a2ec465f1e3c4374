// Wanted orders as a graph of generic steps, for the proposers to better.
#ifndef SIMD_TIDY_QUERY_WISHGRAPH_H
#define SIMD_TIDY_QUERY_WISHGRAPH_H

#include "Graph/Graph.h"
#include "Query/LaneNotation.h"

namespace simdtidy {

/// Input I has origin I. Fails if x86 has no instruction for an operation.
llvm::Expected<Graph> graphOf(const LaneOrders &Wanted);

} // namespace simdtidy

#endif
