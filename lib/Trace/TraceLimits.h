// How far the last check runs a function.
#ifndef SIMD_TIDY_TRACE_TRACELIMITS_H
#define SIMD_TIDY_TRACE_TRACELIMITS_H

#include <cstddef>

namespace simdtidy::trace {

/// Four runs cover pointers that are distinct or equal, with loops that are
/// entered or skipped.
constexpr unsigned LeastRuns = 4, MostRuns = 32;
/// Well beyond the depth to which the analysis looks into helpers.
constexpr size_t MostFrames = 24;
/// Past these a run is given up. Of a larger object, only the start is copied.
constexpr unsigned MostDepth = 1000, MostSteps = 2'000'000, MostBytes = 1 << 16;

} // namespace simdtidy::trace

#endif
