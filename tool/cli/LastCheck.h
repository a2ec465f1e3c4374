// Before a fix is written, its text is parsed and run beside the original's.
#ifndef SIMD_TIDY_CLI_LASTCHECK_H
#define SIMD_TIDY_CLI_LASTCHECK_H

#include "Report/Entry.h"

namespace simdtidy {

struct Checked {
  std::vector<Entry> Sound;
  /// Each with the reason.
  std::vector<std::pair<Entry, std::string>> Dropped;
};

/// Sorts out the fixes that do not parse, add a warning or change what a
/// function does, in the builds that made them and in those of Also. It leaves
/// the drafts as they were.
Checked checkFixes(llvm::ArrayRef<Entry> Fixes,
                   const std::set<const Job *> &Also, const Scanner &Scan,
                   Workspace &Files);

} // namespace simdtidy

#endif
