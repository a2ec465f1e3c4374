// From a candidate for a cut to the change that it makes in the function.
#ifndef SIMD_TIDY_ADVISE_REWRITE_H
#define SIMD_TIDY_ADVISE_REWRITE_H

#include "Advise/Cuts.h"

namespace simdtidy {

/// Whether the root stays the same call on the same values. The change then
/// belongs to its operands, which get advice of their own.
bool changesOnlyOperands(const Graph &Candidate, const Cut &C, const Flow &F);

/// Advice with its roots, removed calls and graphs, but no verdict. What the
/// candidate merely repeats stays as it is. Nothing if it changes nothing, or
/// if it would clash with accepted advice.
std::optional<Advice> draft(const Graph &Candidate, const Cut &C, const Flow &F,
                            Site &Source);

/// The connected code around the advice, without and with it.
struct Surroundings {
  Graph Before, After;
};

/// One pair for the function as it is, and one with the accepted advice nearby
/// applied too, if there is any.
llvm::SmallVector<Surroundings, 2>
surroundingsOf(const Advice &A, const Flow &F, const Target &T);

} // namespace simdtidy

#endif
