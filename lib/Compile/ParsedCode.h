// Code that can be executed, from a file that has been parsed already.

#ifndef SIMD_TIDY_COMPILE_PARSEDCODE_H
#define SIMD_TIDY_COMPILE_PARSEDCODE_H

#include "Compile/CompileUnit.h"
#include "llvm/ADT/ArrayRef.h"

namespace clang {
class ASTContext;
class Decl;
class FunctionDecl;
class Preprocessor;
} // namespace clang

namespace simdtidy::exact {

struct ParsedCode {
  std::unique_ptr<CodeUnit> Unit;
  /// One for each that was wanted; null if it has no code.
  std::vector<const Global *> Functions;
};

/// Needed has the wanted functions and the definitions that they reach. The
/// code has no assumptions, and its asserts are as the build has them.
ParsedCode compileParsed(clang::ASTContext &Context, clang::Preprocessor &PP,
                         llvm::ArrayRef<const clang::FunctionDecl *> Wanted,
                         llvm::ArrayRef<const clang::Decl *> Needed);

/// One that parses the same file in the same way.
std::shared_ptr<clang::CompilerInvocation>
invocationOf(const clang::Preprocessor &PP);

/// Parses the file again, for its assumptions and asserts.
CompiledFile compileAgain(const clang::Preprocessor &PP,
                          const CompileRequest &Asked);

} // namespace simdtidy::exact

#endif
