// Finds vectors that a loop takes apart at its top and puts together again at
// its bottom.
#ifndef SIMD_TIDY_EDIT_ROTATION_H
#define SIMD_TIDY_EDIT_ROTATION_H

#include "Edit/Timeline.h"

namespace simdtidy::source {

/// A variable whose value goes round a loop.
struct Carried {
  uint32_t Variable = None;
  /// Its value at the top and at the bottom.
  DefId Top = None, Bottom = None;
  NodeId Head = NoNode, Joined = NoNode;
};

/// The loop could carry the parts instead of the variables.
struct Rotation {
  const Loop *Around = nullptr;
  llvm::SmallVector<Carried, 2> Variables;
  /// Each part as it is split off, and as the join takes it.
  llvm::SmallVector<NodeId, 2> Parts, NextParts;
  /// The calls of the split and of the join, in order.
  std::vector<NodeId> Split, Join;
};

std::vector<Rotation> findRotations(const Timeline &Line);

/// Repeats in To the calls that compute a node, back to those in Copies. Other
/// values become inputs that stand for them.
NodeId copyCalls(const Graph &From, NodeId Id, Graph &To,
                 std::map<NodeId, NodeId> &Copies,
                 llvm::function_ref<bool(NodeId)> Repeats);

} // namespace simdtidy::source

#endif
