// From a candidate for a cut to the change that it makes in the function.
#ifndef SIMD_TIDY_ADVISE_DRAFTS_H
#define SIMD_TIDY_ADVISE_DRAFTS_H

#include "Advise/Regions.h"

namespace simdtidy {

/// Whether the root stays the same call on the same values. The change then
/// belongs to its operands, which get advice of their own.
bool changesOnlyOperands(const Graph &Candidate, const Cut &C, const Flow &F);

/// Advice with its roots, removed calls and graphs, but no verdict. What the
/// candidate merely repeats stays as it is. Nothing if it changes nothing, or
/// if it would clash with accepted advice.
std::optional<Advice> draft(const Graph &Candidate, const Cut &C,
                            const Flow &F);

/// Given its roots and its new code, fills in the rest of a draft. False if it
/// would clash.
bool completeDraft(Advice &A, const Flow &F);

/// Whether the draft still fits with the advice that has been recorded since.
bool stillFits(const Advice &A, const Flow &F);

} // namespace simdtidy

#endif
