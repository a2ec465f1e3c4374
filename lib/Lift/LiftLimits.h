// How far Lift follows the code. Past a limit it knows less, or skips the unit.
#ifndef SIMD_TIDY_LIFT_LIFTLIMITS_H
#define SIMD_TIDY_LIFT_LIFTLIMITS_H

namespace simdtidy::source {

/// Each walk but the last finds another object that escapes or that a loop
/// writes. Real code needs two or three.
constexpr unsigned MaxWalks = 8;
/// Deeper expressions would exhaust the stack.
constexpr unsigned MaxDepth = 1500;
/// An aggregate is copied member by member up to this many: a 4x4 matrix.
constexpr unsigned MaxLeaves = 16;
/// Past this a region forgets its oldest place, which keeps a write cheap.
constexpr unsigned MaxKnownPlaces = 64;
/// Loads of neighbouring bytes are found among this many: the rows of a block.
constexpr unsigned MaxLoadsApart = 32;
/// Like statements are one run if no more than this far apart: an unrolled
/// pass is seldom longer.
constexpr unsigned MaxRunStride = 4;

/// Past so many nodes, a loop is too large for Clang to unroll.
constexpr unsigned MaxUnrolledNodes = 4000;

// A helper is walked anew at each call, so these bound the time.
constexpr unsigned MaxHelperDepth = 8;
/// A transpose of 16 by 16 has 64 steps.
constexpr unsigned MaxHelperStatements = 80;
/// Expressions evaluated for one call, with the helpers that it calls.
constexpr unsigned MaxHelperSteps = 3000;

} // namespace simdtidy::source

#endif
