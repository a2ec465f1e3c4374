// What is particular to advice that changes the arithmetic.
#ifndef SIMD_TIDY_ADVISE_IDIOMS_H
#define SIMD_TIDY_ADVISE_IDIOMS_H

#include "Advise/Flow.h"
#include "Prove/Proof.h"

namespace simdtidy {

/// Whether it holds for all inputs that have the known bits and ranges of
/// these.
bool holdsInGeneral(const Advice &A, const ProofAssumptions &Given,
                    NodeId Forgotten = NoNode);
/// For advice that does: the facts without which it would not.
std::vector<InputFact> premisesOf(const Advice &A,
                                  const ProofAssumptions &Given);

/// Whether the candidate ends with the root's own step, on values that seem the
/// same. Its gain is then for the operands to make.
bool repeatsLastStep(const Graph &Candidate, const Node &Old, const Flow &F);

/// The inputs that a loop carries, and that the advice's result goes into.
llvm::SmallVector<NodeId, 2> carriedInputsOf(const Advice &A, const Flow &F);

} // namespace simdtidy

#endif
