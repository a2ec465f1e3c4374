// Finds out what a pair's assumptions say, and which of its inputs are sizes.
#ifndef SIMD_TIDY_VERIFY_PREPARING_H
#define SIMD_TIDY_VERIFY_PREPARING_H

#include "Verify/Pairing.h"

namespace simdtidy::exact {

/// Why a pair cannot be compared.
struct Obstacle {
  std::string What;
  CodePlace Place;
};

/// Turns assumptions into ranges and aliases, where that is all that they say.
std::optional<Obstacle> readAssumptions(Pairing &Pair);

/// Runs both functions on symbols until they ask for no more constants. Known
/// has sizes that a later run asked for.
std::optional<Obstacle> findSizes(Pairing &Pair, const std::set<Label> &Known);

} // namespace simdtidy::exact

#endif
