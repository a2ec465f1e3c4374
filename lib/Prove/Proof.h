// What a proof may take for granted, and what it finds.
#ifndef SIMD_TIDY_PROVE_PROOF_H
#define SIMD_TIDY_PROVE_PROOF_H

#include "Graph/Terms.h"

namespace simdtidy {

struct ProofAssumptions {
  /// Only the inputs count on which none of these bytes is zero.
  Bytes NonZero;
  /// min(a, b) is a < b ? a : b. Where denormals count as zero, minps gives the
  /// zero and the choice gives the denormal.
  bool MinIsAChoice = false;
  /// a - b is a + -b. If b is a NaN, the two results differ in sign.
  bool SubtractionAddsNegation = false;
};

struct Proof {
  enum Kind : uint8_t { Equal, Different, Unknown };

  bool isEqual() const { return Is == Equal; }

  Kind Is = Equal;
  /// Why the two are not known to be equal.
  llvm::StringRef Why;
  /// Inputs on which the two have been run, with different results. Empty if
  /// they differ on all, as in the memory that they touch.
  InputValues Counterexample;
};

} // namespace simdtidy

#endif
