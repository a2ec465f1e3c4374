// What stands before a statement, in this build or another, and governs it.
#ifndef SIMD_TIDY_LIFT_SYNTAX_PREFIX_H
#define SIMD_TIDY_LIFT_SYNTAX_PREFIX_H

#include "Lift/Lift.h"

namespace simdtidy::source {

struct Prefix {
  /// Each covers those above it.
  enum Kind : uint8_t {
    Nothing,
    Condition, ///< An if or an else: the statement may not run.
    Parallel, ///< An OpenMP directive: it runs on threads, any number of times.
    Unknown,
  };
  Kind Is = Nothing;
  /// The loops inside belong to it too, as under collapse(2).
  bool JoinsLoops = false;
  /// A pragma, or a macro that may be one, belongs to the statement.
  bool HasPragma = false;
};

/// For the statement at the offset. One that is not in a list has its own if or
/// loop before it, which is no prefix.
Prefix prefixOf(unsigned Offset, bool InList, const Unit &Source, Sources &Src);

} // namespace simdtidy::source

#endif
