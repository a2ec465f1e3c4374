// Which instructions a fix may use, and the CPUs that it is priced for.
#ifndef SIMD_TIDY_CEILING_CEILING_H
#define SIMD_TIDY_CEILING_CEILING_H

#include "Config/Options.h"
#include "clang/Basic/SourceLocation.h"
#include <functional>
#include <memory>

namespace clang {
class ASTContext;
class FunctionDecl;
class Preprocessor;
} // namespace clang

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
};

/// One for each translation unit, made once it is parsed. It needs no
/// preprocessor callbacks, so it works on top of a preamble.
class Ceiling {
public:
  Ceiling(clang::ASTContext &Context, clang::Preprocessor &PP);
  ~Ceiling();

  /// Settings are those of the file that holds the function.
  FunctionCeiling of(const clang::FunctionDecl &Function,
                     llvm::ArrayRef<IntrinsicUse> Uses,
                     const Options &Settings);

private:
  class Unit;
  std::unique_ptr<Unit> State;
};

} // namespace simdtidy

#endif
