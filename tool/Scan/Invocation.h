// From a command written for any compiler to one that Clang parses with.
#ifndef SIMD_TIDY_SCAN_INVOCATION_H
#define SIMD_TIDY_SCAN_INVOCATION_H

#include "Catalog/Extension.h"
#include "clang/Tooling/CompilationDatabase.h"
#include "llvm/Support/Error.h"
#include <set>

namespace clang {
class CompilerInvocation;
} // namespace clang

namespace simdtidy {

/// The headers that come with the program.
struct OwnHeaders {
  /// Holds Clang's, under include/.
  std::string ResourceFolder;
  /// Those that are searched last.
  std::string Fallbacks;
};

/// It only parses: it writes no file, and gives no warning. With a level, the
/// target has exactly those extensions. Ignored gets each word that had to be
/// left out although it may change the findings, with the reason.
llvm::Expected<std::shared_ptr<clang::CompilerInvocation>>
invocationFor(const clang::tooling::CompileCommand &Command,
              const OwnHeaders &Headers, std::optional<ExtensionSet> Level,
              std::set<std::string> &Ignored);

/// Keeps what decides the meaning of the source, and drops the rest. That is
/// part of invocationFor.
void keepOnlyParsing(clang::CompilerInvocation &Invocation);

/// Turns on the command's own warnings again, with -Wall and -Wextra before
/// them.
void enableWarnings(clang::CompilerInvocation &Invocation);

} // namespace simdtidy

#endif
