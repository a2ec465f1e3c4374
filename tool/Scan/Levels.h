// Runs one job: each language that it may be in, each ISA level that counts.
#ifndef SIMD_TIDY_SCAN_LEVELS_H
#define SIMD_TIDY_SCAN_LEVELS_H

#include "Scan/Commands.h"
#include "Scan/FileView.h"

namespace simdtidy {

using ParseFunction = llvm::function_ref<UnitResult(
    const clang::tooling::CompileCommand &, std::optional<ExtensionSet>)>;

/// With EachIsa, or for a job without flags, the result also has the views of
/// each ISA level that opens other SIMD code.
UnitResult runJob(const Job &Work, bool EachIsa, ParseFunction Parse);

} // namespace simdtidy

#endif
