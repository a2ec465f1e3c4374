// One answer for a file, from all the parses that saw it.
#ifndef SIMD_TIDY_SCAN_MERGE_H
#define SIMD_TIDY_SCAN_MERGE_H

#include "Scan/FileView.h"

namespace simdtidy {

/// The findings that hold in every view that has their code, in order of place.
/// No two overlap.
std::vector<const Finding *>
agreedFindings(llvm::ArrayRef<const FileView *> Views);

/// The calls that every view hides.
std::vector<const HiddenCall *>
hiddenFromAll(llvm::ArrayRef<const FileView *> Views);

/// The functions that some view skips, each once, in order of place.
std::vector<const SkippedFunction *>
skippedInAny(llvm::ArrayRef<const FileView *> Views);

/// The number of calls in templates that no view instantiates.
unsigned countUninstantiated(llvm::ArrayRef<const FileView *> Views);

/// The places at which some view has a fix that is not worth a diff.
unsigned countSlight(llvm::ArrayRef<const FileView *> Views);

/// The gains that some view withholds, or has a fix for that others lack.
std::vector<WithheldFix> withheldInAny(llvm::ArrayRef<const FileView *> Views);

/// Each function once, with the maps that its builds do not differ on.
std::vector<ShownFunction> agreedLanes(llvm::ArrayRef<const FileView *> Views);

} // namespace simdtidy

#endif
