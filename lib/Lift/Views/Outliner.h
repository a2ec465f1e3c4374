// What the lane maps need of a lifted function.
#ifndef SIMD_TIDY_LIFT_VIEWS_OUTLINER_H
#define SIMD_TIDY_LIFT_VIEWS_OUTLINER_H

#include "Lanes/Outline.h"
#include "Lift/Views/Timeline.h"

namespace simdtidy::source {

/// It refers to the unit's graph and to its file's text.
Outline outlineOf(const Timeline &Line);

} // namespace simdtidy::source

#endif
