// A pair that differs, as a finding and as a program.
#ifndef SIMD_TIDY_PAIRS_DIFFERENCES_H
#define SIMD_TIDY_PAIRS_DIFFERENCES_H

#include "Pairs/UnitStore.h"
#include "Report/Verified.h"

namespace simdtidy::exact {

/// Adds a finding at the name of each function that differs, unless a NOLINT
/// comment declines it.
llvm::Error addDifferences(llvm::MutableArrayRef<VerifiedPair> Pairs,
                           ScanResult &Into);

/// Writes it to a folder of its own under Keep, and gives its path. Taken has
/// the names of the folders so far.
llvm::Expected<std::string> keepReplay(const VerifiedPair &Pair,
                                       const BuiltUnit &Built,
                                       llvm::StringRef Keep,
                                       std::set<std::string> &Taken);

} // namespace simdtidy::exact

#endif
