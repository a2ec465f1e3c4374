// How simd-clangd learns of the analysis that the checks run.
#ifndef SIMD_TIDY_CHECKS_LISTENERS_H
#define SIMD_TIDY_CHECKS_LISTENERS_H

#include "Lanes/Shown.h"
#include "VisibleBuilds.h"

namespace simdtidy {

struct FileLanes {
  /// Canonical.
  std::string Path;
  /// As it was analysed.
  std::string Text;
  bool WantsHints = false;
  std::vector<ShownFunction> Functions;
};

/// Set before any check runs. It is called with each main file, on any thread.
inline void (*LaneListener)(FileLanes) = nullptr;
/// Likewise, for a file that has fixes. Whoever sets it must check each fix
/// before it reaches the user.
inline void (*FixListener)(HostBuild) = nullptr;

} // namespace simdtidy

#endif
