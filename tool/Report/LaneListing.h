// The output of --show-lanes.
#ifndef SIMD_TIDY_REPORT_LANELISTING_H
#define SIMD_TIDY_REPORT_LANELISTING_H

#include "Report/Formats.h"

namespace simdtidy {

/// Each function's vector statements, with their maps in a column beside them.
void writeLanesAsText(const Report &R, llvm::raw_ostream &Out);
void writeLanesAsJson(const Report &R, llvm::raw_ostream &Out);

} // namespace simdtidy

#endif
