// Asks Z3 whether terms are equal.
#ifndef SIMD_TIDY_PROVE_SOLVER_H
#define SIMD_TIDY_PROVE_SOLVER_H

#include "Graph/Terms.h"
#include "Prove/Proof.h"

namespace simdtidy {

/// Unknown if Z3 cannot tell within a fixed amount of work. It does not see
/// into floats or very deep terms, so a counterexample must still be run.
Proof askSolver(BytesRef A, BytesRef B, const Terms &Table,
                const ProofAssumptions &Given);

} // namespace simdtidy

#endif
