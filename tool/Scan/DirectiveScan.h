// The preprocessor directives of a file, which Clang can follow without lexing
// the code between them.
#ifndef SIMD_TIDY_SCAN_DIRECTIVESCAN_H
#define SIMD_TIDY_SCAN_DIRECTIVESCAN_H

#include "clang/Lex/DependencyDirectivesScanner.h"
#include <memory>

namespace simdtidy {

struct ScannedFile {
  llvm::SmallVector<clang::dependency_directives_scan::Token, 0> Tokens;
  llvm::SmallVector<clang::dependency_directives_scan::Directive, 0> Directives;
};

/// Null if the directives cannot be told apart from the rest.
std::shared_ptr<const ScannedFile> scanText(llvm::StringRef Text);

/// The same for a text that many files include: it is scanned once, and the
/// result lasts as long as the program.
std::shared_ptr<const ScannedFile> scanHeader(llvm::StringRef Text);

} // namespace simdtidy

#endif
