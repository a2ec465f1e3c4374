// The requests that are answered without a scan.
#ifndef SIMD_TIDY_CLI_QUESTIONS_H
#define SIMD_TIDY_CLI_QUESTIONS_H

#include "cli/CommandLine.h"

namespace simdtidy {

/// The text to print; nothing if the request is for a scan.
std::optional<llvm::Expected<std::string>> answer(const Request &Asked);

} // namespace simdtidy

#endif
