// Comparing files where clangd has read one of them in two parts.
#ifndef SIMD_TIDY_LIFT_SAMEFILE_H
#define SIMD_TIDY_LIFT_SAMEFILE_H

#include "clang/Basic/SourceManager.h"

namespace simdtidy::source {

/// The directives at the top of clangd's open file have an ID of their own.
inline bool isSameFile(clang::FileID A, clang::FileID B,
                       const clang::SourceManager &SM) {
  const auto Whole = [&](clang::FileID Part) {
    return Part.isValid() && Part == SM.getPreambleFileID() ? SM.getMainFileID()
                                                            : Part;
  };
  return Whole(A) == Whole(B);
}

} // namespace simdtidy::source

#endif
