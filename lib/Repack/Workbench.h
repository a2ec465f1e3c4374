// A candidate builder that also holds a copy of the old code, so that a
// candidate can keep any part of it.

#ifndef SIMD_TIDY_REPACK_WORKBENCH_H
#define SIMD_TIDY_REPACK_WORKBENCH_H

#include "Search/CandidateBuilder.h"

namespace simdtidy {

class Workbench {
public:
  explicit Workbench(CandidateBuilder &Builder);

  /// The builder's copy of a node of the region; NoNode if it cannot be read.
  NodeId old(NodeId InCode) const { return Copies[InCode]; }
  bool isInvariant(NodeId Id);
  /// Of all the calls that it takes. Those that a loop need not repeat count
  /// for little.
  double costOf(llvm::ArrayRef<NodeId> Ids);
  /// Keeps the cheaper of the two in Best. Either may be NoNode.
  void prefer(NodeId &Best, NodeId Other);

  /// An old value that has these bytes already, or NoNode.
  NodeId held(const TypedBytes &Goal);
  /// That, or else a short shuffle of old values.
  NodeId gathered(const TypedBytes &Goal);
  /// Offers a value that is not in the old code to those two.
  void addSource(NodeId Id) { Sources.add(Id, Builder.valueOf(Id)); }

  /// The plain intrinsic for an operation on lanes of that size; null if none
  /// is allowed.
  const Intrinsic *rowFor(LaneOp Op, unsigned Element, unsigned Size,
                          Family Meaning = Family::Lanewise) const;
  NodeId apply(LaneOp Op, unsigned Element, unsigned Size,
               llvm::ArrayRef<NodeId> Operands);

  CandidateBuilder &Builder;

private:
  std::vector<NodeId> Copies;
  SourceValues Sources;
  llvm::DenseMap<NodeId, bool> Invariant;
};

} // namespace simdtidy

#endif
