// What part a call plays in a graph.
#ifndef SIMD_TIDY_GRAPH_ROLES_H
#define SIMD_TIDY_GRAPH_ROLES_H

#include "Graph/Graph.h"

namespace simdtidy {

enum class Role : uint8_t {
  Leaf,    ///< An input, a constant, or a call that only builds a constant.
  Cast,    ///< Changes the type and costs nothing.
  Shuffle, ///< Gives only its operands' bytes, their signs, and constants.
  Arithmetic,
  Load,
  Store,
};

Role roleOf(const Graph &G, const Node &N);
std::vector<Role> rolesOf(const Graph &G);

inline bool movesBytes(Role R) { return R == Role::Cast || R == Role::Shuffle; }

/// The value with the bytes outside the mask undefined.
Bytes masked(BytesRef Value, ByteMask Keep);

/// The bits to flip in a lane so that the unsigned minimum does the work of Op,
/// which is an integer minimum or maximum.
Bytes flipToUnsignedMinimum(LaneOp Op, unsigned Size);

/// G without the nodes that no result needs.
Graph pruned(const Graph &G);

} // namespace simdtidy

#endif
