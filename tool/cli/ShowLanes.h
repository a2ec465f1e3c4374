// --show-lanes.
#ifndef SIMD_TIDY_CLI_SHOWLANES_H
#define SIMD_TIDY_CLI_SHOWLANES_H

#include "cli/Run.h"

namespace simdtidy {

llvm::Expected<ExitStatus> showLanes(const Request &Asked, const Inputs &Wanted,
                                     SettingsTable &Settings, ScanOptions How);

} // namespace simdtidy

#endif
