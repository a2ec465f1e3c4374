// The functions and macro bodies of a translation unit that handle vectors.
#ifndef SIMD_TIDY_ANALYSIS_UNITS_H
#define SIMD_TIDY_ANALYSIS_UNITS_H

#include "Lift/Lift.h"

namespace simdtidy::source {

/// Nothing unless the function has a body, in one file.
std::optional<Unit> unitOf(const clang::FunctionDecl &Function, Sources &Src);

/// The project's functions, lambdas and instantiations, in the order of the
/// AST.
std::vector<const clang::FunctionDecl *> findFunctions(Sources &Src);

/// One of the project's macros, or one function of those that it defines.
struct MacroBody {
  /// One for each expansion.
  std::vector<Unit> Uses;
  bool PureArguments = true;
  /// An argument names a variable that the macro declares.
  bool LeaksNames = false;
};

/// The macros whose bodies spell the intrinsics that the functions call.
std::vector<MacroBody>
findMacros(llvm::ArrayRef<std::unique_ptr<Lifted>> Functions, Sources &Src);

} // namespace simdtidy::source

#endif
