// The sizes that new code keeps to, and how far Edit looks for a name.
#ifndef SIMD_TIDY_EDIT_EDITLIMITS_H
#define SIMD_TIDY_EDIT_EDITLIMITS_H

#include <cstddef>

namespace simdtidy::source {

/// A call nested deeper is hard to read, and gets a variable.
constexpr unsigned MaxNest = 3;
/// So does a constant that takes more than half a line.
constexpr size_t LongestInPlace = 40;
/// What a copy of a value, or a variable for a single step, costs a reader. See
/// Advise/AdviseLimits.h.
constexpr double PriceOfANewName = 2;

/// Limits on generated names. They allow row01234567 and red_green.
constexpr size_t MaxMergedDigits = 8, LongestSubject = 12;
/// Lines longer than this are taken for exceptions when the file's line width
/// is guessed.
constexpr unsigned WidestUsualLine = 120;
/// But if this many nearby statements have such lines, the fix may have them
/// too.
constexpr size_t LongLinesOfAHabit = 3, NearbyStatements = 40;
/// Arguments that line up further in than this hang instead.
constexpr unsigned DeepestAlignment = 64;
/// A comment further than this from its code stands in a column.
constexpr unsigned CommentGap = 2;
/// A fix that would write this many steps again is made in place if it can be.
constexpr size_t LeastStepsKept = 3;
/// Pairings of old and new steps that are tried for that: a few for each.
constexpr unsigned MaxMatches = 2000;
/// Straight code may have this many steps for each that its loops had: a loop's
/// head and braces are lines to read too.
constexpr size_t StepsForALoopsStep = 2;
/// Each step beyond those must gain this much, and so must each store that is
/// written out.
constexpr double GainForAnUnrolledStep = 3.5;
/// More steps than this, in place of loops, are nested to keep the lines few.
constexpr size_t MostUnnestedSteps = 16;
/// Fewer like lines read as well as a loop.
constexpr size_t LeastPassesRolled = 4;
/// Uses of a value on each side of a fix. One that is used throughout a long
/// function must not make each fix look at every use.
constexpr size_t NearbyUses = 16;

} // namespace simdtidy::source

#endif
