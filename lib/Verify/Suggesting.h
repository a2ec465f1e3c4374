// Looks for the weakest assumptions under which a difference goes away.
#ifndef SIMD_TIDY_VERIFY_SUGGESTING_H
#define SIMD_TIDY_VERIFY_SUGGESTING_H

#include "Verify/Deciding.h"

namespace simdtidy::exact {

struct SuggestedAssumptions {
  std::vector<std::string> Texts;
  Decision Under;
};

std::optional<SuggestedAssumptions> suggestAssumptions(Pairing &Pair,
                                                       const Witness &Found);

} // namespace simdtidy::exact

#endif
