// A compiler reads only from disk, so fixes that are not written yet are shown
// to it in a copy of the tree.
#ifndef SIMD_TIDY_CONFIRM_MIRROR_H
#define SIMD_TIDY_CONFIRM_MIRROR_H

#include "Scan/Workspace.h"

namespace simdtidy {

/// Makes an absolute path lead to the same under Root, through the same folders
/// and links. A file with a draft holds that; any other is a link to the real
/// one.
llvm::Error mirrorPath(llvm::StringRef Path, llvm::StringRef Root,
                       const Drafts &Changed);

/// Adds drafts for those of the files that include others by absolute paths, as
/// CMake's precompiled headers and unity builds do, so that they stay under
/// Root.
Drafts withIncludesUnder(llvm::StringRef Root,
                         llvm::ArrayRef<std::string> Files, Drafts Changed);

/// The prerequisites in a rule for make, as a compiler's -M writes it.
std::vector<std::string> prerequisitesIn(llvm::StringRef Rule);

} // namespace simdtidy

#endif
