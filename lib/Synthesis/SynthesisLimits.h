// The budgets of synthesis. A poor value loses findings or time, and cannot
// make a fix wrong.
#ifndef SIMD_TIDY_SYNTHESIS_SYNTHESISLIMITS_H
#define SIMD_TIDY_SYNTHESIS_SYNTHESISLIMITS_H

namespace simdtidy {

/// Programs that are tried in each stage of an enumeration.
constexpr unsigned StageBudget = 20'000;
/// Programs that are kept as operands of longer ones, for each level of them.
constexpr unsigned MaxKeptPrograms = 400;
/// The cheapest values from which those are made.
constexpr unsigned MaxSeeds = 9;
constexpr unsigned MaxSeedConstants = 6;
/// Rearrangements of the inputs that a program may start from.
constexpr unsigned MaxArrangements = 10;
/// A lane that reads more bytes is no short program of rearranged ones.
constexpr unsigned MaxBytesRead = 16;

/// The samples of each byte in one batch.
constexpr unsigned BatchSize = 32;
/// A signature has this many chunks of eight bytes, and this many samples of
/// each.
constexpr unsigned SignatureChunks = 32, LeastSamples = 8;
/// The batches that a program must pass before it is proposed for a proof.
constexpr unsigned Batches = 6;
/// After this many programs have failed those, the signatures are too alike.
constexpr unsigned MaxRefuted = 24;

/// What a constant adds to a program's cost, and a step that is not yet known.
constexpr double ConstantCost = 0.25, UnknownStepCost = 1.1;
/// Another program must be this much cheaper than the best so far.
constexpr double LeastSaving = 0.2;
/// Bounds the memory of each thread.
constexpr unsigned MaxRememberedRegions = 8'000;

} // namespace simdtidy

#endif
