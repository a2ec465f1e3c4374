// Makes a cut from its roots.

#ifndef SIMD_TIDY_ADVISE_GROWING_H
#define SIMD_TIDY_ADVISE_GROWING_H

#include "Advise/AdviseLimits.h"
#include "Advise/Cuts.h"

namespace simdtidy {

struct CutLimits {
  unsigned Shuffles = MaxShuffles;
  unsigned Operations = 0;
  /// Of operations, on any path to a root.
  unsigned Levels = 0;
  /// Of shuffles, likewise.
  unsigned Depth = MaxNetworkCalls;
  bool Loads = false;
  /// Only the operations of a reduction.
  bool OnlyFolds = false;
  /// Which arithmetic it takes in.
  enum Kind : uint8_t { ForSearch, ForIdioms, Sums, Anything };
  Kind Takes = ForSearch;
};

/// Takes in operands, the latest first, once all their users are in.
Cut grow(const NodeList &Roots, CutLimits Left, const Flow &F);
unsigned countOf(Role Wanted, const Cut &C, const Flow &F);

/// The rules of the search can neither move these nor make them anew.
bool isOnlyForIdioms(const Graph &G, const Node &N);
/// Nothing is known of a rounded result but where it comes from.
bool rounds(const Node &N);
/// Whether it is an operation of a reduction.
bool folds(const Node &N);
/// Whether lib/Repack can look into it.
bool readsAsSum(const Node &N, Role Is);

} // namespace simdtidy

#endif
