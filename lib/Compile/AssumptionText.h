// From the text of an assumption to C.
#ifndef SIMD_TIDY_COMPILE_ASSUMPTIONTEXT_H
#define SIMD_TIDY_COMPILE_ASSUMPTIONTEXT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace simdtidy::exact {

struct AssumedTerm {
  std::string Text;
  /// With an index for each [*]; see nameOfIndex.
  std::string Code;
  /// The most [*] that one element has.
  unsigned Stars = 0;
  std::vector<std::string> Names;
  /// Why it is not an expression.
  std::string Error;
};

/// The terms that && joins at its top.
std::vector<AssumedTerm> splitAssumption(llvm::StringRef Text);

/// What stands for the first and the second star of p[*][*].
std::string nameOfIndex(unsigned Star);
/// "this" cannot name a parameter.
std::string nameInCode(llvm::StringRef Parameter);

} // namespace simdtidy::exact

#endif
