// Constants that may turn some known lanes into some wanted ones.
#ifndef SIMD_TIDY_SYNTHESIS_GUESSES_H
#define SIMD_TIDY_SYNTHESIS_GUESSES_H

#include "Catalog/Catalog.h"

namespace simdtidy {

struct LanePair {
  uint64_t Known, Wanted;
  /// The bits of Wanted that matter; the others are zero.
  uint64_t Mask;
};

/// An operation without guesses still gets the region's own constants. Hole
/// says which of the two operands the constant is.
bool hasGuesses(LaneOp Op, unsigned Hole);
/// The likeliest first. None is checked.
llvm::SmallVector<uint64_t, 8> guessConstant(LaneOp Op, unsigned Size,
                                             unsigned Hole,
                                             llvm::ArrayRef<LanePair> Pairs);

/// The matrix and the immediate of gf2p8affineqb, from pairs of bytes.
std::optional<std::pair<uint64_t, unsigned>>
guessAffineMap(llvm::ArrayRef<LanePair> Pairs);

} // namespace simdtidy

#endif
