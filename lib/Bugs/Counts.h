// A count that a function takes at any value: each step of it touches the same
// few bytes more. Such a function has a tail, which says what its vector code
// should do.

#ifndef SIMD_TIDY_BUGS_COUNTS_H
#define SIMD_TIDY_BUGS_COUNTS_H

#include "Bugs/BugSubject.h"

namespace simdtidy::exact {

struct AnyCount {
  /// The bytes that the array would have touched at that count.
  TouchedBytes expected(uint32_t Area, Wide At) const;
  Wide in(const BugTrial &Ran) const { return Ran.Run.Shape.Sizes.at(Count); }
  /// Longer rows may have been given a longer stride.
  bool hasSameLayout(const BugTrial &Ran) const;

  Label Count = 0;
  /// At 1 and 2, and at 3 if that too is left to the tail.
  std::vector<TrialPtr> Smallest;
  /// By area: what each step adds. An array that grows in no such way is left
  /// out, and then the layout is not plain.
  std::map<uint32_t, TouchedBytes> Steps;
  bool IsPlain = true;
  /// Around each width of vector, in order. Some may have faulted.
  std::vector<TrialPtr> Sweep;
};

std::optional<AnyCount> findAnyCount(BugSubject &Subject);

} // namespace simdtidy::exact

#endif
