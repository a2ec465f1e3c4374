// The findings that a project has chosen to live with.
#ifndef SIMD_TIDY_REPORT_BASELINE_H
#define SIMD_TIDY_REPORT_BASELINE_H

#include "Report/Formats.h"

namespace simdtidy {

struct KnownFinding {
  std::string File, Function, Check, Fingerprint;
};

llvm::Expected<std::vector<KnownFinding>> readBaseline(llvm::StringRef Path);
bool isBaseline(llvm::StringRef Text);
/// Writes the report's findings to the file. If that holds a baseline, it keeps
/// those of the old findings that this run could not look for.
llvm::Error updateBaseline(const Report &R, const std::string &Path);

} // namespace simdtidy

#endif
