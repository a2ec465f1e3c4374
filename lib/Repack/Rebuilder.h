// Finds intrinsics that put given sums in the lanes of a vector. All lanes must
// have the same shape, as they do if one piece of vector code gave them.

#ifndef SIMD_TIDY_REPACK_REBUILDER_H
#define SIMD_TIDY_REPACK_REBUILDER_H

#include "Repack/LaneSums.h"
#include "Repack/Workbench.h"

namespace simdtidy {

/// One for each lane; unset if it does not matter.
using WantedLanes = std::vector<std::optional<LaneSum>>;

class Rebuilder {
public:
  /// For vectors of that size.
  Rebuilder(Workbench &Bench, unsigned Size);

  /// The cheapest vector that it finds with the low bits of each; else NoNode.
  NodeId build(const WantedLanes &Wanted);

  LaneSums Sums;

private:
  /// The same addend of each lane: data, times an invariant.
  struct Column {
    WantedLanes Values, Weights;
  };
  struct Addend {
    NodeId Id = NoNode;
    bool IsNegative = false;
  };

  unsigned laneOf(const WantedLanes &Wanted) const {
    return Size / Wanted.size();
  }
  bool fit(const WantedLanes &Wanted, unsigned Lane, bool IsSigned) const;
  NodeId apply(LaneOp Op, llvm::ArrayRef<WantedLanes> Operands,
               unsigned Lane = 0);
  NodeId fromOldCode(const WantedLanes &Wanted);

  // BuildingSums.cpp
  NodeId ofSum(const WantedLanes &Wanted);
  std::optional<std::vector<Column>> columnsOf(const WantedLanes &Wanted,
                                               WantedLanes &Rest) const;
  NodeId ofColumns(llvm::ArrayRef<Column> Columns, const WantedLanes &Rest);
  Addend ofRun(llvm::ArrayRef<Column> Given);
  Column factorsOf(const Column &Of) const;
  NodeId scaled(const Column &Given);
  NodeId dotted(const Column &First, const Column &Second);
  NodeId distances(llvm::ArrayRef<Column> Run);

  // BuildingAtoms.cpp
  NodeId ofAtom(const WantedLanes &Wanted);
  NodeId ofShift(const WantedLanes &Wanted, const WantedLanes &Shifted,
                 Wide Count);
  NodeId ofClamp(const WantedLanes &Clamped, Extent Limits);
  NodeId ofTwo(const WantedLanes &Wanted, LaneOp IfAdded, LaneOp IfSubtracted,
               bool IsSigned);
  NodeId packed(const WantedLanes &Wanted, bool IsSigned);

  Workbench &Bench;
  CandidateBuilder &Builder;
  const unsigned Size;
  /// The bytes that the old code holds each sum in. For those that are exact:
  /// with which sign.
  std::map<LaneSum, std::pair<BytesRef, std::optional<bool>>> Held;
  std::map<WantedLanes, NodeId> Built;
};

/// The function's result for each lane that matters.
WantedLanes eachLane(const WantedLanes &Wanted,
                     llvm::function_ref<LaneSum(const LaneSum &)> Of);
/// The constant that all lanes that matter are.
std::optional<Wide> sharedConstant(const WantedLanes &Wanted);

} // namespace simdtidy

#endif
