// What a rewrite costs the people who read it.
#ifndef SIMD_TIDY_ADVISE_READABILITY_H
#define SIMD_TIDY_ADVISE_READABILITY_H

#include "Interface/Advice.h"

namespace simdtidy {

/// Whether no gain would make up for how the advice reads.
bool readsBadly(const Advice &A);

/// What a rewrite must gain to be worth its text.
struct RequiredGain {
  double Gain = 0;
  bool OnEveryCpu = false;
  /// It must save a uop or relieve a port.
  bool MoreThanLatency = false;
};
RequiredGain requiredGainOf(const Advice &A);

/// Whether a network of three results or more loses a third of its steps.
bool shrinksANetwork(const Advice &A);
/// Whether results that one intrinsic gave would come from several.
bool scattersARun(const Advice &A);

/// Its author kept the arithmetic narrower, as 512 bits can lower the clock.
bool widensArithmeticTo512(const Advice &A);

bool addsCasts(const Advice &A);
/// Between integers, floats and doubles.
long domainCastsAdded(const Advice &A);

/// Orders rival advice: the higher, the better.
long rankOf(const Advice &A);

} // namespace simdtidy

#endif
