// Statements or rounds that were alike should be changed alike, or not at all.

#ifndef SIMD_TIDY_ADVISE_SYMMETRY_H
#define SIMD_TIDY_ADVISE_SYMMETRY_H

#include "Advise/Flow.h"

namespace simdtidy {

/// For the like statements that the one advice would leave unlike each other.
double priceOfUnlikeResults(const Advice &A, const Flow &F);

/// Adds to the price of each advice that changes some like statements, where
/// the other places leave the rest alone or change them otherwise.
void priceLoneChanges(llvm::MutableArrayRef<RankedAdvice> Places,
                      const Flow &F);

} // namespace simdtidy

#endif
