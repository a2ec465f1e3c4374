// Asks the search, synthesis and LLVM for candidates. None of them is trusted.
#ifndef SIMD_TIDY_PROPOSE_PROPOSE_H
#define SIMD_TIDY_PROPOSE_PROPOSE_H

#include "Search/Search.h"

namespace simdtidy {

Candidates propose(const Region &R, const Target &T);

} // namespace simdtidy

#endif
