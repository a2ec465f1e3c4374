// The phrases that the checks share.
#ifndef SIMD_TIDY_WORDING_H
#define SIMD_TIDY_WORDING_H

#include "checks/Check.h"

namespace simdtidy {

/// "twelve", "13"
std::string spellNumber(unsigned Number);

/// The steps that a reader would count.
llvm::SmallVector<const Node *, 8> namedSteps(const Graph &G);

std::string nameOfStep(const Graph &G, const Node &N, llvm::StringRef Prefix);

/// "two shifts and an or are one _mm_alignr_epi8"
std::string summariseSteps(const Advice &A, llvm::StringRef Prefix);

/// "16-bit lanes, low first: a3 a4 a5 a6 a7 b0 b1 b2", one for each root.
std::vector<std::string>
describeLanes(const Advice &A, llvm::function_ref<std::string(NodeId)> NameOf);

/// "as written, 3 -> 1 uops on skylake and znver3; Clang already does this"
std::string describeCosts(const Advice &A);

} // namespace simdtidy

#endif
