// The tests that every candidate must pass, whoever proposed it.
#ifndef SIMD_TIDY_ADVISE_VERDICT_H
#define SIMD_TIDY_ADVISE_VERDICT_H

#include "Advise/Flow.h"
#include "Catalog/Target.h"
#include "Prove/FloatAssumptions.h"

namespace simdtidy {

enum class TestStage : uint8_t {
  Quick, ///< For every draft. Fills in its costs as written.
  Full,  ///< For the best few that passed those. Fills in the rest.
};

/// The name of the first test of the stage that the advice fails; empty if it
/// passes all.
llvm::StringRef firstFailedTest(Advice &A, TestStage Stage, const Flow &F,
                                const Target &T);

/// The name of the test that another search, with that CPU's prices, may pass.
constexpr llvm::StringLiteral LaterCpuTest = "later CPU";

/// The name of the last quick test. What fails only this is counted.
constexpr llvm::StringLiteral WorthTest = "worth a diff";

/// The check that a rewrite belongs to.
CheckKind classify(const Advice &A);

/// What the flags and the code around allow its proof to assume.
FloatAssumptions floatAssumptionsFor(const Advice &A, const Target &T);

} // namespace simdtidy

#endif
