// A scan from start to end: find, fix, report.
#ifndef SIMD_TIDY_CLI_RUN_H
#define SIMD_TIDY_CLI_RUN_H

#include "cli/CommandLine.h"

namespace simdtidy {

enum ExitStatus : uint8_t { Clean, HasFindings, Failed };

/// An error is one that stops the whole run.
llvm::Expected<ExitStatus> runScan(const Request &Asked);

/// Prints each message on standard error.
void printErrors(llvm::Error Failure);

} // namespace simdtidy

#endif
