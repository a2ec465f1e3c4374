// --verify from start to end: find the pairs, compare them, report.
#ifndef SIMD_TIDY_CLI_VERIFYING_H
#define SIMD_TIDY_CLI_VERIFYING_H

#include "Report/Filter.h"
#include "cli/Run.h"

namespace simdtidy {

llvm::Expected<ExitStatus> runVerify(const Request &Asked, const Inputs &Wanted,
                                     ConfigLookup &Config,
                                     SettingsTable &Settings,
                                     const ScanOptions &How,
                                     FindingFilter Chosen);

} // namespace simdtidy

#endif
