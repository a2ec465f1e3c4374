// What a fix is worth: its gain, times how often it runs, less what it costs
// the people who read it.

#ifndef SIMD_TIDY_ADVISE_WORTH_H
#define SIMD_TIDY_ADVISE_WORTH_H

#include "Advise/Flow.h"

namespace simdtidy {

/// Whether no gain would make up for how the advice reads.
bool readsBadly(const Advice &A);

bool addsCasts(const Advice &A);
/// Between integers, floats and doubles.
long domainCastsAdded(const Advice &A);

/// Fills in the advice's Worth, but for its gain. Its check has been chosen.
void weigh(Advice &A, const Flow &F);

/// The part of a gain that compilers do not get by themselves.
double gainLeftByCompilers(const Advice &A, double Gain);

/// Orders rival advice: the higher, the better.
long rankOf(const Advice &A);

} // namespace simdtidy

#endif
