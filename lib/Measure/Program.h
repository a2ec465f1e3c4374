// A C program that compares and times two graphs.
#ifndef SIMD_TIDY_MEASURE_PROGRAM_H
#define SIMD_TIDY_MEASURE_PROGRAM_H

#include "Graph/Graph.h"

namespace simdtidy {

/// The graphs are siblings with matching results, and the program is to be
/// built for these extensions. With Simde it calls SIMDe, which can emulate
/// others. None of the user's text goes into it.
///
/// It prints "results differ" and stops, or else a line such as
///   throughput: 0.520 -> 0.260 ns, ratio 0.490 to 0.510
/// and one for latency if a result can be fed back as an input.
std::string writeProgram(const Graph &Before, const Graph &After,
                         ExtensionSet Extensions, bool Simde);

} // namespace simdtidy

#endif
