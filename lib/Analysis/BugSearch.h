// Runs the bug checks on the functions of a translation unit.

#ifndef SIMD_TIDY_ANALYSIS_BUGSEARCH_H
#define SIMD_TIDY_ANALYSIS_BUGSEARCH_H

#include "Analysis/Files.h"
#include "Source/Meanings.h"

namespace simdtidy::source {

struct FoundBugs {
  std::vector<Finding> Findings;
  /// The functions that they are in.
  llvm::DenseSet<const clang::FunctionDecl *> Functions;
  /// Also those whose bug is declined, or is told in a helper.
  llvm::DenseSet<const clang::FunctionDecl *> Accused;
};

FoundBugs searchForBugs(Sources &Src, Files &Reported, Meanings &Means,
                        const WorkSharer &ShareOut);

} // namespace simdtidy::source

#endif
