// The findings that a project has chosen to live with.
#ifndef SIMD_TIDY_REPORT_BASELINE_H
#define SIMD_TIDY_REPORT_BASELINE_H

#include "Report/Formats.h"

namespace simdtidy {

void writeBaseline(const Report &R, llvm::raw_ostream &Out);
/// Gives the fingerprints.
llvm::Expected<std::set<std::string>> readBaseline(llvm::StringRef Path);

} // namespace simdtidy

#endif
