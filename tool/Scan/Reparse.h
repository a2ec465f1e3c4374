// Parses the file that is being analysed again, as another build has it.
#ifndef SIMD_TIDY_SCAN_REPARSE_H
#define SIMD_TIDY_SCAN_REPARSE_H

#include "Analysis/Analysis.h"

namespace clang {
class CompilerInstance;
class CompilerInvocation;
} // namespace clang

namespace simdtidy {

/// A parse of the other build needs both. The change must outlive it.
void changeBuild(clang::CompilerInvocation &Invocation,
                 const BuildChange &Build);
void forceMacros(clang::Preprocessor &PP, const BuildChange &Build);

/// The compiler must outlive the result.
Reparser reparserFor(clang::CompilerInstance &Compiler);

} // namespace simdtidy

#endif
