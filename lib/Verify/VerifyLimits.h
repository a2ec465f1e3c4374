// How hard a pair is tried. The units are steps of the executor and conflicts
// of the solver, so a verdict is the same on every host. --effort=high
// multiplies each budget by ten.
#ifndef SIMD_TIDY_VERIFY_VERIFYLIMITS_H
#define SIMD_TIDY_VERIFY_VERIFYLIMITS_H

#include <cstdint>

namespace simdtidy::exact {

constexpr unsigned HighEffortFactor = 10;

/// A run that only looks for sizes and assertions.
constexpr uint64_t StepsOfAProbe = 60'000;
/// One function on one input.
constexpr uint64_t StepsOfARun = 2'500'000;
/// All tests before the proof, and as many again if there is no proof.
constexpr uint64_t StepsOfTests = 3'000'000;
/// The tests of one guess at an assumption.
constexpr uint64_t StepsOfQuickTests = 150'000;
/// No new guess is begun after so many.
constexpr uint64_t StepsOfSuggesting = 50'000'000;
constexpr uint64_t StepsOfShrinking = 4'000'000;

/// One function on symbols, at one size.
constexpr uint64_t StepsOfASymbolicRun = 4'000'000;
/// The proofs that between them reach all vector code that the tests did.
constexpr uint64_t StepsOfNeededProofs = 30'000'000;
/// Proofs at further sizes are begun only within this much.
constexpr uint64_t StepsOfFurtherProofs = 1'500'000;
constexpr uint64_t SolverWork = 200'000;

/// If the sizes have no more combinations than this, all are tried.
constexpr unsigned MostCombinations = 300;
/// Pointers are tried at offsets from a multiple of this.
constexpr unsigned WidestAlignment = 64;

} // namespace simdtidy::exact

#endif
