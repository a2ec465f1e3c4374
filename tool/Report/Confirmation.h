// What one compiler made of a fix.
#ifndef SIMD_TIDY_REPORT_CONFIRMATION_H
#define SIMD_TIDY_REPORT_CONFIRMATION_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/JSON.h"
#include <string>

namespace simdtidy {

struct Confirmation {
  /// Of several functions' verdicts, the last in this order counts.
  enum class Verdict : uint8_t { Unknown, Same, Better, Worse };
  /// For one pass of the old loop, so an unrolled one may give fractions.
  struct Size {
    double Instructions = 0, Cycles = 0, Spills = 0;
  };

  std::string Compiler;
  Verdict Is = Verdict::Unknown;
  /// Why nothing could be compared, or how the fix breaks the build.
  std::string Reason;
  Size Before, After;
  bool IsOfLoop = false;
};

llvm::StringRef nameOf(Confirmation::Verdict Is);
/// "gcc: better; its loop takes 12 -> 9 instructions and 4.0 -> 3.0 cycles"
std::string describe(const Confirmation &Result);
llvm::json::Object confirmationOf(const Confirmation &Result);

} // namespace simdtidy

#endif
