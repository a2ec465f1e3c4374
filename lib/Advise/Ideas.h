// What an operation is for, in a reader's words.
#ifndef SIMD_TIDY_ADVISE_IDEAS_H
#define SIMD_TIDY_ADVISE_IDEAS_H

#include "Catalog/Catalog.h"

namespace simdtidy {

/// "a widening multiply and add"; empty if its name says it all.
llvm::StringRef ideaOf(const Intrinsic &Row);

} // namespace simdtidy

#endif
