// Mistakes that a function shows by itself, with no reference.

#ifndef SIMD_TIDY_BUGS_FINDBUGS_H
#define SIMD_TIDY_BUGS_FINDBUGS_H

#include "Interface/Checks.h"
#include "Verify/VerifyPair.h"

namespace simdtidy::exact {

struct BugReport {
  CheckKind Check = CheckKind::BugBounds;
  /// These are all in the function's own text.
  SourceLine Place;
  std::string Message;
  std::vector<std::pair<SourceLine, std::string>> Notes;
  /// It only reads too far, which the author may know and allow.
  bool IsOverRead = false;
};

/// The linkage's root is the function. One mistake has many symptoms, so only
/// the first is reported.
std::optional<BugReport> findBug(const Linkage &Function);

} // namespace simdtidy::exact

#endif
