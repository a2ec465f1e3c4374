// The cheapest sequences for one byte map.
#ifndef SIMD_TIDY_SEARCH_SHUFFLES_H
#define SIMD_TIDY_SEARCH_SHUFFLES_H

#include "Search/Toolbox.h"

namespace simdtidy {

/// A value in terms; undefined bytes do not matter, or may not be read.
struct TypedBytes {
  Type Ty;
  Bytes Value;
};

/// Work is counted in matches against a table of moves, never in time.
enum class Breadth : uint8_t {
  Quick, ///< One of many questions that a larger search asks.
  Full,
};

struct ShuffleAnswer {
  /// Cheapest first, each with a different last step.
  llvm::SmallVector<PlanRef, 4> Plans;
  unsigned Work = 0;
  /// Whether every sequence shorter than the first plan was ruled out; with no
  /// plan, every one within the bound.
  bool Exhaustive = false;
};

/// Plans that are estimated below the bound. Remembers its answers.
ShuffleAnswer findShuffles(const TypedBytes &Goal,
                           llvm::ArrayRef<TypedBytes> Sources, double Bound,
                           Breadth Extent, const Terms &Table,
                           const Toolbox &Tools);

/// How many times the default budget the target's effort allows.
inline unsigned effortFactor(const Target &T) {
  return T.SearchEffort == Effort::High ? 50 : 1;
}

} // namespace simdtidy

#endif
