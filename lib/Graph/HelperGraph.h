// A helper of the project as a graph of its own: its inputs are the helper's
// vectors, in order, and it has one result.
#ifndef SIMD_TIDY_GRAPH_HELPERGRAPH_H
#define SIMD_TIDY_GRAPH_HELPERGRAPH_H

#include "Graph/Graph.h"

namespace simdtidy {

using HelperOperands = llvm::SmallVector<NodeId, 2>;

/// The first of the offered nodes of G on which the helper gives the wanted
/// bytes.
std::optional<HelperOperands> operandsFor(const Graph &Helper, Type Ty,
                                          BytesRef Wanted, const Graph &G,
                                          llvm::ArrayRef<NodeId> Offered);

} // namespace simdtidy

#endif
