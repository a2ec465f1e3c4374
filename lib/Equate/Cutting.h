// Cuts the part in which two expressions differ out of a large table.
#ifndef SIMD_TIDY_EQUATE_CUTTING_H
#define SIMD_TIDY_EQUATE_CUTTING_H

#include "Equate/Circuit.h"
#include "llvm/ADT/ArrayRef.h"

namespace simdtidy::exact {

struct CutDepth {
  /// Steps that are kept below those that both sides share.
  unsigned Shared = 0;
  size_t MostSteps = 0;
};

struct CutQuestion {
  SolverQuestion Asked;
  /// For each of its steps, the id in the table.
  std::vector<ExprId> Ids;
  /// Its inputs are the table's own, so an answer of "different" is an input.
  bool IsWhole = true;

  /// Equal for questions that differ only in which inputs they read.
  std::pair<uint64_t, uint64_t> key() const;
};

/// What lies below the cut becomes inputs, which keep only their bounds.
CutQuestion cutOut(ExprTable &Table, const Number &Left, const Number &Right,
                   unsigned Bits, CutDepth Depth,
                   llvm::ArrayRef<Number> Given = {});

} // namespace simdtidy::exact

#endif
