// What is particular to advice that changes the arithmetic.
#ifndef SIMD_TIDY_ADVISE_IDIOMS_H
#define SIMD_TIDY_ADVISE_IDIOMS_H

#include "Advise/Flow.h"
#include "Prove/FloatAssumptions.h"

namespace simdtidy {

/// Whether it holds for all inputs that have the known bits and ranges of
/// these.
bool holdsInGeneral(const Advice &A, FloatAssumptions Floats,
                    NodeId Forgotten = NoNode);
/// The facts without which it does not.
std::vector<InputFact> premisesOf(const Advice &A, FloatAssumptions Floats);

/// Whether the candidate ends with the root's own step, on values that seem the
/// same. Its gain is then for the operands to make.
bool repeatsLastStep(const Graph &Candidate, const Node &Old, const Flow &F);

/// Whether a reader would take the new operations for the plain way to say it,
/// and a compiler would not have found them anyway.
bool isIdiomWorthADiff(const Advice &A);

/// The inputs that a loop carries, and that the advice's result goes into.
llvm::SmallVector<NodeId, 2> carriedInputsOf(const Advice &A, const Flow &F);

/// The step that the advice is about; null if it only removes some.
const Node *keyStepOf(const Advice &A);

} // namespace simdtidy

#endif
