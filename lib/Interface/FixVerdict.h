// What the last check says of one fix.

#ifndef SIMD_TIDY_INTERFACE_FIXVERDICT_H
#define SIMD_TIDY_INTERFACE_FIXVERDICT_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace simdtidy {

struct FixVerdict {
  /// From best to worst. docs/source.md says what each means.
  enum Kind : uint8_t {
    Proved,
    Bounded,
    Tested,
    Unchecked,
    Differs,
    Warns,
    Broken
  };
  Kind Is = Proved;
  /// Why it does not pass: "it does not compile (...)".
  std::string Reason;

  bool passes() const { return Is <= Tested; }
  /// For the finding of a fix that does not pass.
  std::string note() const { return "there is no edit for this: " + Reason; }
  llvm::StringRef name() const {
    static constexpr llvm::StringLiteral Names[] = {
        "proved",  "bounded", "tested", "unchecked",
        "differs", "warns",   "broken"};
    return Names[Is];
  }
};

} // namespace simdtidy

#endif
