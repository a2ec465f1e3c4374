// arm_neon.h defines thousands of intrinsics, and takes longer to parse than
// most files that include it.

#ifndef SIMD_TIDY_SCAN_SHORTNEONHEADER_H
#define SIMD_TIDY_SCAN_SHORTNEONHEADER_H

#include "llvm/ADT/StringSet.h"

namespace simdtidy {

/// The header less the intrinsics that are neither named nor needed by those
/// that are. A file that needs more has errors.
std::string shortenNeonHeader(llvm::StringRef Header,
                              const llvm::StringSet<> &Named);

} // namespace simdtidy

#endif
