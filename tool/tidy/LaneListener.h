// How simd-clangd learns the lane maps of the analysis that the checks run.
#ifndef SIMD_TIDY_CHECKS_LANELISTENER_H
#define SIMD_TIDY_CHECKS_LANELISTENER_H

#include "Lanes/Shown.h"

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

} // namespace simdtidy

#endif
