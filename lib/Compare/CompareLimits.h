// How hard two versions of a function are compared. The units are those of
// Verify/VerifyLimits.h.

#ifndef SIMD_TIDY_COMPARE_COMPARELIMITS_H
#define SIMD_TIDY_COMPARE_COMPARELIMITS_H

#include <cstdint>

namespace simdtidy::exact {

/// One version, with one way of treating loops.
constexpr uint64_t StepsOfAnOpenRun = 20'000'000;
constexpr uint64_t StepsOfAnOpenProof = 10'000'000,
                   SolverWorkOfAnOpenProof = 50'000;

/// Inputs that are tried on whatever is not plainly equal, unless they would
/// work out more expressions than MostSampledValues.
constexpr unsigned OpenSamples = 600, FewestOpenSamples = 48;
constexpr uint64_t MostSampledValues = 20'000'000;

/// A loop with a constant count is run for so many passes, before the rest is
/// left to induction.
constexpr unsigned MostConstantPasses = 64;
/// Without induction: the passes of a loop whose count is not constant.
constexpr unsigned MostBoundedPasses = 4, FewestBoundedPasses = 2;

/// Where paths are proved one at a time: their number, and the passes of each
/// loop.
constexpr unsigned MostPaths = 64, PassesOfAPath = 3;
/// The test of a loop reads a few scalars, or the bytes of one in memory.
constexpr size_t MostInputsOfACount = 12;

} // namespace simdtidy::exact

#endif
