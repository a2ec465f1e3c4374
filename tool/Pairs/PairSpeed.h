// --confirm and --measure for a pair, as whole functions.
#ifndef SIMD_TIDY_PAIRS_PAIRSPEED_H
#define SIMD_TIDY_PAIRS_PAIRSPEED_H

#include "Pairs/UnitStore.h"
#include "Report/Verified.h"

namespace simdtidy::exact {

struct BuiltSide {
  const Global &Function;
  UnitStore &Store;
};

/// The reference first. With no compilers, the build's own is used.
llvm::Expected<std::vector<Confirmation>>
pricePair(const std::array<BuiltSide, 2> &Sides, const PairVerdict &Verdict,
          std::vector<std::string> Compilers, const Options &Settings,
          const std::optional<Cache> &Stored);
/// With each compiler that this machine has.
std::vector<PairTiming> timePair(const std::array<BuiltSide, 2> &Sides,
                                 const PairVerdict &Verdict);

} // namespace simdtidy::exact

#endif
