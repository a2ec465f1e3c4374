// The other builds in which edited code may mean something else: those that
// take another arm of an #if in it, or in what it names.

#ifndef SIMD_TIDY_LASTCHECK_SWITCHES_H
#define SIMD_TIDY_LASTCHECK_SWITCHES_H

#include "Analysis/Analysis.h"
#include "LastCheck/TouchedCode.h"

namespace simdtidy {

/// One for each such arm that macros or extensions can open, nearest first.
std::vector<BuildChange> switchesOf(const TouchedCode &Touched,
                                    const EditWatcher &Edits,
                                    clang::Preprocessor &PP);

/// As flags: "-DWIDE=1 -mno-avx2".
std::string describe(const BuildChange &Change);

} // namespace simdtidy

#endif
