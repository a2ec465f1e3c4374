// Compiles a file with Clang, to code that can be executed.
#ifndef SIMD_TIDY_COMPILE_COMPILEUNIT_H
#define SIMD_TIDY_COMPILE_COMPILEUNIT_H

#include "Execute/CodeUnit.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <functional>

namespace clang {
class CompilerInstance;
class CompilerInvocation;
} // namespace clang

namespace simdtidy::exact {

struct CompileRequest {
  /// Whether a function is wanted even if nothing calls it. Those of the main
  /// file and those with a "simd-tidy:" comment always are.
  std::function<bool(llvm::StringRef SourceName)> Wants;
  /// From the command line, for each wanted function whose parameters they
  /// name.
  std::vector<std::string> Assumes;
};

struct CompiledFile {
  /// Null if there are errors.
  std::unique_ptr<CodeUnit> Unit;
  std::vector<std::string> Errors;
};

/// Asserts are on, and floats are neither fused nor reordered.
CompiledFile compileUnit(
    const clang::CompilerInvocation &Invocation,
    llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk,
    const CompileRequest &Asked,
    llvm::function_ref<void(clang::CompilerInstance &)> BeforeParse = {});

} // namespace simdtidy::exact

#endif
