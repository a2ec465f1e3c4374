// The limits of lane maps, and of reading lane comments.
#ifndef SIMD_TIDY_LANES_LANELIMITS_H
#define SIMD_TIDY_LANES_LANELIMITS_H

namespace simdtidy::source {

/// A map that spells out operations is dropped past so many characters.
constexpr unsigned LongestSpeltMap = 100;
/// A longer inlay hint pushes the code out of sight.
constexpr unsigned LongestHint = 60;
/// After this many values, a name is used again as soon as it is free.
constexpr unsigned MostPrimes = 3;
/// A longer word without a subscript is prose.
constexpr unsigned LongestLabel = 6;
/// A row may be wrapped over so many lines.
constexpr unsigned MaxLinesOfRow = 6;
/// A row's variable is looked for among so many statements on each side.
constexpr unsigned MaxStatementsAway = 64;
/// Each round lets the labels that are learnt reach one stage further.
constexpr unsigned ReadingRounds = 3;

} // namespace simdtidy::source

#endif
