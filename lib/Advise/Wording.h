// A finding's message and notes.
#ifndef SIMD_TIDY_ADVISE_WORDING_H
#define SIMD_TIDY_ADVISE_WORDING_H

#include "Interface/Advice.h"

namespace simdtidy {

/// "two shifts and an or are one _mm_alignr_epi8". Prefix goes before each
/// intrinsic's name.
std::string summarise(const Advice &A, llvm::StringRef Prefix);
/// "16-bit lanes, low first: a3 a4 a5 a6 a7 b0 b1 b2", one for each root.
/// NameOf gives the source's name for an origin, or an empty string.
std::vector<std::string>
describeLanes(const Advice &A, llvm::function_ref<std::string(NodeId)> NameOf);
/// "this rests on a fact: each 16-bit lane of sum is between 0 and 510"
std::string describeFact(const InputFact &Fact, llvm::StringRef Name);
/// "as written, 3 -> 1 uops on skylake and znver3; Clang already does this"
std::string describeCosts(const Advice &A);

} // namespace simdtidy

#endif
