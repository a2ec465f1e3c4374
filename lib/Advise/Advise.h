// Graph, constraints and target in; proved advice out.
#ifndef SIMD_TIDY_ADVISE_ADVISE_H
#define SIMD_TIDY_ADVISE_ADVISE_H

#include "Catalog/Target.h"
#include "Interface/Advice.h"
#include "llvm/Support/raw_ostream.h"

namespace simdtidy {

/// Advice for each place, within T.Allowed and the ceilings of the calls that
/// it removes. Each place assumes that those before it take their first advice
/// or none. Then no two share a removed call, and any subset may be applied.
/// Withheld advice comes last.
///
/// The result depends on the arguments alone, and they do not change: its
/// graphs are siblings of a copy of Function. Dump is given each region's IR
/// and the reasons for which candidates were rejected.
std::vector<RankedAdvice> advise(const Graph &Function,
                                 const Constraints &Allowed, const Target &T,
                                 llvm::raw_ostream *Dump = nullptr);

} // namespace simdtidy

#endif
