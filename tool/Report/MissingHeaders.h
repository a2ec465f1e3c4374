// Headers that rely on their includer for a type do not parse alone.
#ifndef SIMD_TIDY_REPORT_MISSINGHEADERS_H
#define SIMD_TIDY_REPORT_MISSINGHEADERS_H

#include "Scan/Scanner.h"

namespace simdtidy {

/// The headers beside the failed files that define the types which those lack.
std::set<std::string> missingHeaders(const ScanResult &Scan);

} // namespace simdtidy

#endif
