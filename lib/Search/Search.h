// Candidates that may be cheaper than a region. They are not proved.
#ifndef SIMD_TIDY_SEARCH_SEARCH_H
#define SIMD_TIDY_SEARCH_SEARCH_H

#include "Catalog/Target.h"
#include "Graph/Roles.h"

namespace simdtidy {

/// What decides which rules apply to a region.
struct RegionShape {
  bool SeveralResults = false;
  bool CarriedByLoop = false;
  bool HasCalls = false;
  bool MovesLanes = false;
  bool Calculates = false;
  bool Loads = false;
  bool Stores = false;

  void add(const Node &N, Role Is);
};

/// Whether any rule applies.
bool isSearched(const RegionShape &Shape);

/// A set.
enum class Proposers : uint8_t {
  Search = 1,
  Synthesis = 2,
  LLVM = 4,
  // Those of lib/Repack.
  Lanes = 8,
  Pairs = 16,
  Loads = 32,
  LLVM_MARK_AS_BITMASK_ENUM(Loads)
};

struct Region {
  /// Otherwise Code is only a wish, as from --lanes, and has no price of its
  /// own.
  bool isSource() const { return !Bound; }

  /// The calls to replace. It may have inputs that none of them reads.
  Graph Code;
  /// For each node of Code that is an input, the bytes a candidate may read.
  std::vector<ByteMask> Readable;
  /// What a candidate must cost less than, if not what Code does.
  std::optional<double> Bound;
  /// Code runs from the bottom of a loop to the top of its next pass.
  bool CarriedByLoop = false;
  Proposers Asked = Proposers::Search | Proposers::LLVM;
  /// The origins of the inputs that the loop around it does not change.
  std::set<NodeId> Invariant;
  /// If not zero, only the sum of the result's lanes of this size matters.
  unsigned TotalLane = 0;
};

struct Candidates {
  /// Siblings of the region's code with matching results, likeliest first.
  /// Their inputs keep the origins of the region's.
  std::vector<Graph> Graphs;
  /// Whether no shorter sequence of shuffles exists than the first, or than the
  /// region's own if there is none.
  bool Exhaustive = false;
  /// The names of the rules that ran.
  llvm::SmallVector<llvm::StringRef, 3> Rules;
};

/// Moves lanes around the arithmetic that is there. It is the first to propose.
void search(const Region &R, const Target &T, Candidates &Found);

} // namespace simdtidy

#endif
