// Whether a function does what its reference does.
#ifndef SIMD_TIDY_VERIFY_VERIFYPAIR_H
#define SIMD_TIDY_VERIFY_VERIFYPAIR_H

#include "Execute/Linkage.h"

namespace simdtidy::exact {

/// A place that outlives its compiled file.
struct SourceLine {
  SourceLine(CodePlace Place = {})
      : File(Place ? *Place.File : ""), Line(Place.Line), Column(Place.Column) {
  }
  std::string File;
  unsigned Line = 0, Column = 0;
};

struct PairVerdict {
  /// docs/verifying.md says what each means.
  enum Kind : uint8_t {
    Proved,
    Bounded,
    Rounding,
    Tested,
    Differs,
    Unsupported
  };
  Kind Is = Unsupported;
  /// What the verdict rests on, or the difference, or what is not supported.
  std::string Detail;
  /// Of the difference, or of what is not supported.
  SourceLine Place;
  std::vector<std::pair<SourceLine, std::string>> Notes;
  /// Each combination of sizes that was proved.
  std::vector<std::string> Sizes;
  unsigned Inputs = 0;

  /// If it differs: assumptions under which it does not, and the verdict then.
  std::vector<std::string> Suggested;
  Kind UnderSuggested = Differs;
  std::string Replay;

  /// For the reference and the function; see writeTiming.
  std::array<std::string, 2> Timings;
  std::string TimedShape;
};

llvm::StringRef nameOf(PairVerdict::Kind Is);

struct PairOptions {
  bool HasHighEffort = false;
  /// The reference is an earlier version of the function.
  bool ReferenceIsOld = false;
  bool WritesTimings = false;
};

/// Why the two cannot be called with the same arguments; empty if they can.
std::string mismatchOf(const Global &Reference, const Global &Function);

/// Each linkage's root is the function. Their assumptions that have a test
/// count.
PairVerdict verifyPair(const Linkage &Reference, const Linkage &Function,
                       const PairOptions &How);

} // namespace simdtidy::exact

#endif
