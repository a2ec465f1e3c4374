// How hard a function is searched for bugs, in steps of the executor.

#ifndef SIMD_TIDY_BUGS_BUGLIMITS_H
#define SIMD_TIDY_BUGS_BUGLIMITS_H

#include <cstdint>

namespace simdtidy::exact {

/// Every scan pays for these, so a function that needs more is left alone.
constexpr uint64_t StepsOfATrial = 30'000, StepsOfASubject = 250'000;
/// Once something has shown, it may take this much to confirm it.
constexpr uint64_t StepsOfConfirming = 3'000'000;
/// No vector has more lanes.
constexpr int MostLanes = 64;

} // namespace simdtidy::exact

#endif
