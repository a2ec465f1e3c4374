// What to do about files that do not parse, or that have no flags.
#ifndef SIMD_TIDY_REPORT_SETUPHINTS_H
#define SIMD_TIDY_REPORT_SETUPHINTS_H

#include "Scan/Scanner.h"

namespace simdtidy {

/// The first of the errors, without its place.
llvm::StringRef causeOf(llvm::ArrayRef<std::string> Errors);

void writeSetUpHints(const ScanResult &Scan, llvm::StringRef Root,
                     llvm::raw_ostream &Out);

} // namespace simdtidy

#endif
