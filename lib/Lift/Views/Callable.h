// The helpers that a unit calls already, which a fix may call in place of their
// steps.
#ifndef SIMD_TIDY_LIFT_VIEWS_CALLABLE_H
#define SIMD_TIDY_LIFT_VIEWS_CALLABLE_H

#include "Lift/Views/Timeline.h"

namespace simdtidy::source {

struct CallableHelper {
  const clang::FunctionDecl *Function = nullptr;
  /// See Graph/HelperGraph.h.
  Graph Code;
  /// Stands for a call of it in new code. Its name is how the unit spells it.
  Intrinsic Row;
};

/// Those that take several steps to compute one value from one or two vectors.
std::vector<CallableHelper> helpersCalledBy(const Timeline &Line,
                                            FloatModes &Modes);

} // namespace simdtidy::source

#endif
