// Answers "what is the cheapest way to get this order?".
#ifndef SIMD_TIDY_QUERY_LANEQUERY_H
#define SIMD_TIDY_QUERY_LANEQUERY_H

#include "Catalog/Target.h"
#include "llvm/Support/Error.h"

namespace simdtidy {

/// Code to paste, for each ISA level at which the answer changes. If
/// Options.Allowed is not empty, for that level alone.
llvm::Expected<std::string> answerLaneQuery(llvm::ArrayRef<std::string> Maps,
                                            const Target &Options);

} // namespace simdtidy

#endif
