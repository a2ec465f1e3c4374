// What an analysis of a preamble alone leaves for the files that start with it,
// so that they read little of it again. Declarations are known by their numbers
// in it. Those and its locations are the same in each such file.
#ifndef SIMD_TIDY_SOURCE_SETTLEDPREAMBLE_H
#define SIMD_TIDY_SOURCE_SETTLEDPREAMBLE_H

#include "clang/AST/DeclID.h"
#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/FileSystem/UniqueID.h"
#include <map>
#include <vector>

namespace simdtidy::source {

/// Where a function's body starts. It is the same for all instantiations, and
/// for each inclusion of the file.
using BodyPlace = std::pair<llvm::sys::fs::UniqueID, unsigned>;

struct SettledPreamble {
  struct Use {
    clang::SourceLocation Loc;
    /// Invalid outside any function.
    clang::GlobalDeclID From;
    bool IsCall = false;
  };

  /// The project's own, at the top level.
  std::vector<clang::GlobalDeclID> Declarations;
  /// The functions that each file must look at again.
  std::vector<clang::GlobalDeclID> Open;
  /// Functions with vector code. Those of one text must agree on a fix, so a
  /// file that looks at one of them looks at all.
  std::map<BodyPlace, std::vector<clang::GlobalDeclID>> ByText;
  /// By the first declaration of what they name.
  llvm::DenseMap<clang::GlobalDeclID, std::vector<Use>> Uses;
};

} // namespace simdtidy::source

#endif
