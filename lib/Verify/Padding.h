// Works out the readable() that would allow what a function reads.
#ifndef SIMD_TIDY_VERIFY_PADDING_H
#define SIMD_TIDY_VERIFY_PADDING_H

#include "Verify/Testing.h"

namespace simdtidy::exact {

/// Adds to the limits, and gives the assumptions' texts. The shapes are some on
/// which it is known to read too far.
std::vector<std::string> allowPadding(Pairing &Pair, InputLimits &Limits,
                                      llvm::ArrayRef<Witness> Known);

} // namespace simdtidy::exact

#endif
