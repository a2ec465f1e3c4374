// Which instructions a fix may use, and the CPUs that it is priced for.
#ifndef SIMD_TIDY_CEILING_CEILING_H
#define SIMD_TIDY_CEILING_CEILING_H

#include "Ceiling/CpuChecks.h"
#include "Ceiling/Guards.h"
#include "Config/Options.h"
#include <functional>

namespace simdtidy {

/// An intrinsic that a function calls, directly or through a macro. The calls
/// inside a helper function belong to the helper.
struct IntrinsicUse {
  const Intrinsic *Row = nullptr;
  clang::SourceLocation Loc;
  bool ThroughSimde = false;
};

struct FunctionCeiling {
  /// Allowed is the most that any place in the function allows.
  Target For;
  /// What a fix may use at a place in the function, given the #ifs around it.
  /// For a place in a macro's body, that must also hold where the macro is
  /// defined. Valid for as long as the Ceiling that made it.
  std::function<ExtensionSet(clang::SourceLocation)> At;
  /// What is declared for the function whoever includes its file.
  ExtensionSet AlwaysDeclared;
};

/// One for each translation unit, made once it is parsed. It needs no
/// preprocessor callbacks, so it works on top of a preamble.
class Ceiling {
public:
  /// Borrowed flags are another file's, and may be higher than this one's own.
  Ceiling(source::Sources &Src, bool FlagsAreBorrowed)
      : Files(Src), Checks(Src), FlagsAreBorrowed(FlagsAreBorrowed) {}

  /// Settings are those of the file that holds the function.
  FunctionCeiling of(const clang::FunctionDecl &Function,
                     llvm::ArrayRef<IntrinsicUse> Uses,
                     const Options &Settings);
  /// Whether the ceilings of the functions that it names depend on it.
  bool limitsOthers(const clang::FunctionDecl &Function) {
    return Checks.limitsOthers(Function);
  }

private:
  class Rules;
  Guards Files;
  CpuChecks Checks;
  bool FlagsAreBorrowed;
};

} // namespace simdtidy

#endif
