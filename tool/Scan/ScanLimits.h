// The parses that a scan spends or saves, and the input that it refuses.
#ifndef SIMD_TIDY_SCAN_SCANLIMITS_H
#define SIMD_TIDY_SCAN_SCANLIMITS_H

#include <cstddef>

namespace simdtidy {

/// Below this, a parse costs little and says whether the file is well formed.
constexpr size_t BytesWorthRulingOut = 256 << 10;
// Each trial of a variant is a parse, which the user has not asked for.
constexpr size_t MostCandidates = 16, MostTrialsOfEach = 6;
/// Trials may read this much of the project's text, and a share of what the
/// scan read.
constexpr size_t FreeTrialBytes = 256 << 10, ScannedBytesPerTrialByte = 50;

/// So many includers of a header with NEON code are tried for Arm.
constexpr unsigned MostArmTries = 2;
/// A preamble costs about two parses of its lines.
constexpr size_t FewestThatShare = 4;
/// Real code stays far below these. Clang's own stack overflows at an
/// expression some times as long.
constexpr unsigned MostExpansions = 250'000, LongestExpression = 20'000;

} // namespace simdtidy

#endif
