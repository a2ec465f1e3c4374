// What --verify says of one pair of functions.
#ifndef SIMD_TIDY_REPORT_VERIFIED_H
#define SIMD_TIDY_REPORT_VERIFIED_H

#include "Report/Confirmation.h"
#include "Verify/VerifyPair.h"
#include "llvm/Support/JSON.h"

namespace simdtidy {

using exact::PairVerdict, exact::SourceLine;

struct PairTiming {
  std::string Compiler;
  /// Of one call of the reference, and of the function.
  std::array<double, 2> Nanoseconds = {};
  /// Why it was not timed.
  std::string Failure;
};

struct VerifiedPair {
  std::string Function, Reference;
  SourceLine Place, OfReference;
  /// The revision that the reference is from, if it is the function's old self.
  std::string Revision;
  PairVerdict Verdict;
  /// The path that it was written to.
  std::string Replay;
  std::vector<Confirmation> Confirmed;
  std::vector<PairTiming> Measured;

  /// "scale_c", or "its version in HEAD".
  std::string against() const {
    return Revision.empty() ? Reference : "its version in " + Revision;
  }
};

/// A line for a verdict other than "differs", which is a finding.
void writeVerdict(const VerifiedPair &Pair, llvm::raw_ostream &Out);
llvm::json::Object jsonOf(const VerifiedPair &Pair, llvm::StringRef Root);
/// "4 pairs: 1 proved, 2 bounded, 1 differs"
std::string countVerdicts(llvm::ArrayRef<VerifiedPair> Pairs);

} // namespace simdtidy

#endif
