// What a proof may take for granted about floats. Each fails in some corner.
#ifndef SIMD_TIDY_PROVE_FLOATASSUMPTIONS_H
#define SIMD_TIDY_PROVE_FLOATASSUMPTIONS_H

namespace simdtidy {

struct FloatAssumptions {
  /// min(a, b) is a < b ? a : b. Where denormals count as zero, minps gives the
  /// zero and the choice gives the denormal.
  bool MinIsAChoice = false;
  /// a - b is a + -b. If b is a NaN, the two results differ in sign.
  bool SubtractionAddsNegation = false;
};

} // namespace simdtidy

#endif
