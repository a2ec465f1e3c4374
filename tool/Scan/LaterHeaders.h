// Clang's headers for AVX-512 and later are most of immintrin.h. With this they
// give their macros and nothing else, and a file that needs more has errors.
#ifndef SIMD_TIDY_SCAN_LATERHEADERS_H
#define SIMD_TIDY_SCAN_LATERHEADERS_H

#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/DependencyDirectivesScanner.h"

namespace simdtidy {

class LaterHeaders : clang::DependencyDirectivesGetter {
public:
  explicit LaterHeaders(std::string ResourceFolder)
      : ResourceFolder(std::move(ResourceFolder)) {}

  /// Before the parse starts. This must outlive it. The text stands in for
  /// arm_neon.h, unless it is empty.
  void leaveOutOf(clang::CompilerInstance &Parser,
                  llvm::StringRef ForNeon = "");

private:
  std::optional<llvm::ArrayRef<clang::dependency_directives_scan::Directive>>
  operator()(clang::FileEntryRef File) override;
  std::unique_ptr<DependencyDirectivesGetter>
  cloneFor(clang::FileManager & /*Files*/) override {
    return nullptr;
  }

  std::string ResourceFolder;
  clang::CompilerInstance *Compiler = nullptr;
};

/// Clang copies its table of warnings at each such pragma, and some projects
/// have dozens in each header. A scan shows none of Clang's warnings anyway.
void ignoreWarningPragmas(clang::Preprocessor &PP);

} // namespace simdtidy

#endif
