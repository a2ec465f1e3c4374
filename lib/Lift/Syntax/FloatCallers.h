// A compiler fuses multiplies with adds after it has inlined. So it matters
// what float arithmetic a function's callers and callees have.
#ifndef SIMD_TIDY_LIFT_SYNTAX_FLOATCALLERS_H
#define SIMD_TIDY_LIFT_SYNTAX_FLOATCALLERS_H

#include "Source/Sources.h"

namespace clang {
class FunctionDecl;
class Stmt;
} // namespace clang

namespace simdtidy::source {

struct FloatWork {
  bool Multiplies = false;
  bool Adds = false;

  FloatWork &operator|=(FloatWork Other) {
    Multiplies |= Other.Multiplies;
    Adds |= Other.Adds;
    return *this;
  }
};
constexpr FloatWork AnyFloatWork{true, true};

class FloatCallers {
public:
  FloatCallers(Sources &Src, bool InlinesAcrossFiles)
      : Src(Src), InlinesAcrossFiles(InlinesAcrossFiles) {}

  /// In the functions that it may be inlined into, with all that they inline.
  FloatWork around(const clang::FunctionDecl &Function);
  /// In the statement and all that it may inline. Its own calls of intrinsics
  /// count only WithIntrinsics, and one call of Without does not.
  FloatWork within(const clang::Stmt &S, bool WithIntrinsics = true,
                   const clang::FunctionDecl *Without = nullptr);

private:
  FloatWork within(const clang::FunctionDecl &Function);
  FloatWork findAround(const clang::FunctionDecl &Function);

  Sources &Src;
  bool InlinesAcrossFiles;
  llvm::DenseMap<const clang::FunctionDecl *, FloatWork> Around, Within;
};

} // namespace simdtidy::source

#endif
