// Tests and proves a pair within some limits on its inputs.
#ifndef SIMD_TIDY_VERIFY_DECIDING_H
#define SIMD_TIDY_VERIFY_DECIDING_H

#include "Verify/Testing.h"
#include "Verify/VerifyPair.h"

namespace simdtidy::exact {

struct Decision {
  PairVerdict::Kind Is = PairVerdict::Unsupported;
  std::optional<Witness> Found;
  /// Where it was proved.
  std::set<InputShape> Shapes;
  /// It was proved for all that are allowed.
  bool AreAll = false;
  unsigned Inputs = 0;
  /// Why it is unsupported, or only tested.
  Obstacle Why;
  /// If there are any, the pair must be prepared again.
  std::set<Label> NeededSizes;
  /// One that counts, of the longest that is not large.
  std::optional<std::pair<InputShape, InputData>> Example;
};

Decision decide(Pairing &Pair, const InputLimits &Limits,
                uint64_t SolverBudget);

} // namespace simdtidy::exact

#endif
