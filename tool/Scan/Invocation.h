// From a command written for any compiler to one that Clang parses with.
#ifndef SIMD_TIDY_SCAN_INVOCATION_H
#define SIMD_TIDY_SCAN_INVOCATION_H

#include "Catalog/Extension.h"
#include "clang/Tooling/CompilationDatabase.h"
#include "llvm/Support/Error.h"

namespace clang {
class CompilerInvocation;
} // namespace clang

namespace simdtidy {

/// It only parses: it writes no file, and gives no warning. With a level, the
/// target has exactly those extensions.
llvm::Expected<std::shared_ptr<clang::CompilerInvocation>>
invocationFor(const clang::tooling::CompileCommand &Command,
              llvm::StringRef ResourceFolder,
              std::optional<ExtensionSet> Level);

} // namespace simdtidy

#endif
