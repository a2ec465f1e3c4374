// Verdicts of earlier runs, in the cache.
#ifndef SIMD_TIDY_PAIRS_STOREDVERDICTS_H
#define SIMD_TIDY_PAIRS_STOREDVERDICTS_H

#include "Pairs/UnitStore.h"
#include "Verify/VerifyPair.h"

namespace simdtidy::exact {

/// Of the commands and all the files that the function's code came from.
std::string originOf(const Linkage &Links, UnitStore &Store);

std::optional<PairVerdict> loadVerdict(const Cache &From, llvm::StringRef Key);
void storeVerdict(const Cache &Into, llvm::StringRef Key,
                  const PairVerdict &Verdict);

} // namespace simdtidy::exact

#endif
