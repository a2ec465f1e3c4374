// How hard a proof is tried. Past a limit there is no finding.
#ifndef SIMD_TIDY_PROVE_PROVELIMITS_H
#define SIMD_TIDY_PROVE_PROVELIMITS_H

namespace simdtidy {

/// Random inputs refute most wrong candidates before any proof.
constexpr unsigned SampleCount = 16;
/// Two vectors of 64 bytes.
constexpr unsigned MaxReductionTerms = 128;
/// In Z3's own units of work, so the answer is the same on every host.
constexpr unsigned ResourceLimit = 500'000;
/// A product of two sums that has more terms than this is left unknown.
constexpr unsigned MaxAddends = 256;
/// Operations deeper than this below the compared bytes are left unknown.
constexpr unsigned DepthLimit = 16;

} // namespace simdtidy

#endif
