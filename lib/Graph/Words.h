// A word is a helper of the project as a graph of its own: its inputs are the
// helper's vectors, in order, and it has one result.
#ifndef SIMD_TIDY_GRAPH_WORDS_H
#define SIMD_TIDY_GRAPH_WORDS_H

#include "Graph/Graph.h"

namespace simdtidy {

using WordOperands = llvm::SmallVector<NodeId, 2>;

/// Repeats the word's calls in Into. NoNode if the operands do not fit.
NodeId applyWord(const Graph &Word, llvm::ArrayRef<NodeId> Operands,
                 Graph &Into);

/// The first of the offered nodes of G on which the word gives the wanted
/// bytes.
std::optional<WordOperands> operandsFor(const Graph &Word, Type Ty,
                                        BytesRef Wanted, const Graph &G,
                                        llvm::ArrayRef<NodeId> Offered);

} // namespace simdtidy

#endif
