// Parses the file that is being analysed again, as another build has it.
#ifndef SIMD_TIDY_SCAN_REPARSE_H
#define SIMD_TIDY_SCAN_REPARSE_H

#include "Analysis/Analysis.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace simdtidy {

/// The compiler must outlive the result.
Reparser reparserFor(clang::CompilerInstance &Compiler);

} // namespace simdtidy

#endif
