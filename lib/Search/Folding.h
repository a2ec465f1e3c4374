// What the rules for sums, minima and maxima of whole vectors have in common.
#ifndef SIMD_TIDY_SEARCH_FOLDING_H
#define SIMD_TIDY_SEARCH_FOLDING_H

#include "Search/CandidateBuilder.h"

namespace simdtidy {

/// An integer lane of the goal, which depends on the low bytes of some inputs.
struct WantedFold {
  const Lane *Wanted = nullptr;
  llvm::SmallVector<NodeId, 2> Vectors;
  unsigned Size = 0;
};

/// Empty unless the only goal is made of such lanes, all alike, and constants.
std::vector<WantedFold> reductionsIn(const CandidateBuilder &Builder);

class Folder {
protected:
  explicit Folder(CandidateBuilder &Builder) : Builder(Builder) {}

  static Type vector(unsigned Size) {
    return Type{TypeKind::IntVector}.withSize(std::max(16U, Size));
  }
  NodeId apply(LaneOp Op, unsigned LaneSize, unsigned Size,
               llvm::ArrayRef<NodeId> Operands);
  /// Folds the upper half onto the lower until only Until bytes are left.
  NodeId halve(LaneOp Op, unsigned LaneSize, NodeId Id, unsigned Size,
               unsigned Until);
  /// Proposes the guess, if it holds each lane of the goal on samples.
  void offer(NodeId Guess);

  CandidateBuilder &Builder;
};

} // namespace simdtidy

#endif
