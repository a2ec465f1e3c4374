// Selected instructions as calls of the catalog's rows.
#ifndef SIMD_TIDY_COMBINE_READBACK_H
#define SIMD_TIDY_COMBINE_READBACK_H

#include "Combine/Selection.h"
#include "Graph/Graph.h"

namespace simdtidy {

/// A sibling of G, which was lowered as a proposal with these arguments.
/// Nothing if an instruction has no row that a fix may name within Allowed.
std::optional<Graph> readBack(const Selection &Selected, const Graph &G,
                              llvm::ArrayRef<NodeId> Arguments,
                              ExtensionSet Allowed);

} // namespace simdtidy

#endif
