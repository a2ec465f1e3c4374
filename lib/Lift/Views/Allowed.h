// What a lifted unit allows a fix to do, as the plain data that Advise takes.
#ifndef SIMD_TIDY_LIFT_VIEWS_ALLOWED_H
#define SIMD_TIDY_LIFT_VIEWS_ALLOWED_H

#include "Interface/Constraints.h"
#include "Lift/Views/Timeline.h"

namespace simdtidy::source {

Constraints constraintsOf(const Timeline &Line, FloatModes &Modes,
                          bool IsWholeView = false);

/// Equal for the calls that one piece of text makes, in any pass or view.
using CallText =
    std::pair<llvm::SmallVector<clang::SourceLocation, 2>, const Intrinsic *>;
CallText textOfCall(const Lifted &Unit, NodeId Id);

/// A variable whose value goes round a loop.
struct Carried {
  uint32_t Variable = None;
  /// Its value at the top and at the bottom.
  DefId Top = None, Bottom = None;
  NodeId Head = NoNode, Joined = NoNode;
};

std::vector<Carried> findCarried(const Timeline &Line, const Loop &In);

} // namespace simdtidy::source

#endif
