// Asks Z3 whether terms are equal.
#ifndef SIMD_TIDY_PROVE_SOLVER_H
#define SIMD_TIDY_PROVE_SOLVER_H

#include "Graph/Terms.h"
#include "Prove/FloatAssumptions.h"

namespace simdtidy {

/// True only if Z3 proves it within a fixed amount of work.
bool solverProvesEqual(BytesRef A, BytesRef B, const Terms &Table,
                       FloatAssumptions Floats);

} // namespace simdtidy

#endif
