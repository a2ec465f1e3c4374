// What part a call plays in a graph.
#ifndef SIMD_TIDY_GRAPH_ROLES_H
#define SIMD_TIDY_GRAPH_ROLES_H

#include "Graph/Graph.h"
#include <map>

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

/// Whether a control of the call is a variable, which makes it arithmetic.
bool hasVariableControl(const Graph &G, const Node &Call);

inline bool movesBytes(Role R) { return R == Role::Cast || R == Role::Shuffle; }

/// The calls that take an instruction.
llvm::SmallVector<const Node *, 8> stepsOf(const Graph &G);

/// Whether the results are several stores. A fix takes those only to make them
/// one.
inline bool joinsStores(const Graph &G) {
  return G.results().size() > 1 && G[G.results()[0].Id].isStore();
}

/// Such a graph does not say what the source does, only what it gives.
inline bool hasGather(const Graph &G) {
  return llvm::any_of(
      G.nodes(), [](const Node &N) { return N.isCall() && N.Row->IsGather; });
}

/// The pointer operand of a load or a store.
NodeId pointerOf(const Graph &G, const Node &Access);

/// Whether Given starts with the bytes of Wanted, undefined ones aside.
bool isMetBy(BytesRef Wanted, BytesRef Given);
/// Where one pointer's bytes start within another's, if they lie there.
std::optional<unsigned> offsetWithin(const Node &Part, const Node &Whole);

/// The value with the bytes outside the mask undefined.
Bytes masked(BytesRef Value, ByteMask Keep);

/// The bits to flip in a lane so that the unsigned minimum does the work of Op,
/// which is an integer minimum or maximum.
Bytes flipToUnsignedMinimum(LaneOp Op, unsigned Size);

/// G without the nodes that no result needs.
Graph pruned(const Graph &G);

/// Repeats in To the calls that compute a node, back to those in Copies. Other
/// values become inputs that stand for them.
NodeId copyCalls(const Graph &From, NodeId Id, Graph &To,
                 std::map<NodeId, NodeId> &Copies,
                 llvm::function_ref<bool(NodeId)> Repeats);

/// The idiom for widening.
bool unpacksWithZero(const Graph &G, const Node &Call);

/// GCC's headers write these as C's own operators, which it then simplifies.
bool isPlainOperator(const Node *N);

/// Whether the graph has a call of the same operation on the same lanes.
bool hasOperationOf(const Node &Step, const Graph &G);

} // namespace simdtidy

#endif
