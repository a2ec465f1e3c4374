// Asks Clang for IR that says what the source means, and nothing else.

#ifndef SIMD_TIDY_COMPILE_PLAINCODE_H
#define SIMD_TIDY_COMPILE_PLAINCODE_H

#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Lex/PreprocessorOptions.h"

namespace simdtidy::exact {

/// No checks are added, and floats are not fused.
inline void askForPlainCode(clang::CompilerInvocation &Invocation) {
  using clang::LangOptions;
  LangOptions &Language = Invocation.getLangOpts();
  Language.Sanitize.clear();
  Language.setTrivialAutoVarInit(
      LangOptions::TrivialAutoVarInitKind::Uninitialized);
  Language.setDefaultFPContractMode(LangOptions::FPM_Off);
  Language.setFPExceptionMode(LangOptions::FPE_Ignore);
  Language.RoundingMath = Language.MathErrno = false;
  // Otherwise a complex product calls the library where it would be a NaN.
  Language.setComplexRange(LangOptions::CX_Basic);
  Invocation.getPreprocessorOpts().addMacroUndef("_FORTIFY_SOURCE");
}

inline clang::CodeGenOptions plainCodeOptions() {
  clang::CodeGenOptions How;
  // From level 1 up, C's inline functions have their bodies.
  How.OptimizationLevel = 1;
  How.DisableLifetimeMarkers = How.RelaxedAliasing = true;
  How.setInlining(clang::CodeGenOptions::NormalInlining);
  return How;
}

/// Each step then knows its place.
inline clang::CodeGenOptions codeOptionsWithLines() {
  clang::CodeGenOptions How = plainCodeOptions();
  How.DebugColumnInfo = true;
  How.setDebugInfo(llvm::codegenoptions::DebugLineTablesOnly);
  How.DwarfVersion = 4;
  return How;
}

} // namespace simdtidy::exact

#endif
