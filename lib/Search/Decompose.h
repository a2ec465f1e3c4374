// The usual ways to cut a hard byte map into easier ones.
#ifndef SIMD_TIDY_SEARCH_DECOMPOSE_H
#define SIMD_TIDY_SEARCH_DECOMPOSE_H

#include "Search/SourceSet.h"

namespace simdtidy {

/// Where a goal's bytes are in its sources.
class Homes {
public:
  Homes(const Pattern &Goal, const SourceSet &Sources);

  /// Sets of bytes to make apart from the rest: those of one source, those that
  /// stay in their 128 bits, those of one half of a source, those already in
  /// place.
  llvm::SmallVector<ByteMask, 6> parts() const;

  /// Elements of the sources, put in the blocks that want them, so that one
  /// step within each block could finish the goal.
  std::optional<Pattern> gatheredByBlock(unsigned Element) const;
  /// Elements of the goal, left in the blocks that they come from, so that one
  /// step across blocks could finish it.
  std::optional<Pattern> leftInBlock(unsigned Element) const;

  /// Each byte where its source has it, so that blends could make this and one
  /// permute could finish the goal. Only for three sources or more.
  std::optional<Pattern> leftInPlace() const;

  /// A rough count of the work in the goal, to rank ways forward.
  double difficulty() const;

private:
  template <class Test> ByteMask where(Test Holds) const;

  const Pattern &Goal;
  /// The bytes that come from a source; Owner and Place are set for these.
  ByteMask Moved = 0;
  std::array<uint8_t, 64> Owner, Place;
};

} // namespace simdtidy

#endif
