// The tests that every candidate must pass, whoever proposed it.
#ifndef SIMD_TIDY_ADVISE_VERDICT_H
#define SIMD_TIDY_ADVISE_VERDICT_H

#include "Advise/Flow.h"
#include "Catalog/Target.h"
#include "Prove/Proof.h"

namespace simdtidy {

enum class TestStage : uint8_t {
  Quick, ///< For every draft. Fills in its costs as written.
  Full,  ///< For the best few that passed those. Fills in the rest.
};

struct Rejection {
  /// Empty if the advice passes all.
  llvm::StringRef Test;
  /// What the test found, if its name does not say it all.
  llvm::StringRef Why;
  /// If the gain is real all the same: the reason, for the user.
  llvm::StringRef Withholds;
};

Rejection firstFailedTest(Advice &A, TestStage Stage, const Flow &F,
                          const Target &T);
/// For advice that a test has withheld: whether it is right.
bool holdsThoughWithheld(Advice &A, const Flow &F, const Target &T);

/// The name of the test that another search, with that CPU's prices, may pass.
constexpr llvm::StringLiteral LaterCpuTest = "later CPU";

/// The name of the last quick test. The summary counts the fixes that fail only
/// this one.
constexpr llvm::StringLiteral WorthTest = "worth a diff";

} // namespace simdtidy

#endif
