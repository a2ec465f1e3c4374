// Commands that compile a file's NEON code, made from those of an x86 build.
#ifndef SIMD_TIDY_SCAN_ARMBUILDS_H
#define SIMD_TIDY_SCAN_ARMBUILDS_H

#include "Scan/Commands.h"

namespace simdtidy {

/// By its name or its text, which ends in a null character.
bool mayHaveNeon(llvm::StringRef Path, llvm::StringRef Text);
bool isForArm(const Job &Build);
Job forArm(Job Build);
/// Flags that define the project's own switches for NEON that the text tests.
std::vector<std::string> neonSwitchesIn(llvm::StringRef Text);
/// What to install, if that is why the errors came; else empty.
std::string missingArmHeaders(llvm::ArrayRef<std::string> Errors);

} // namespace simdtidy

#endif
