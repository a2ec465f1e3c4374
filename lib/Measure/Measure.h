// Times a fix on this machine, with the compilers that it has.
#ifndef SIMD_TIDY_MEASURE_MEASURE_H
#define SIMD_TIDY_MEASURE_MEASURE_H

#include "Catalog/Target.h"
#include "Graph/Graph.h"

namespace simdtidy {

struct Timing {
  /// Medians, in nanoseconds for one pass through the sequence.
  double Before = 0;
  double After = 0;
  /// The quartiles of After / Before, over pairs of runs.
  double LowRatio = 1;
  double HighRatio = 1;

  /// By more than 5%, in three pairs out of four.
  bool isSlower() const { return LowRatio > 1.05; }
  bool isFaster() const { return HighRatio < 0.95; }
};

/// One compiler's build of the program.
struct Trial {
  /// The compiler and its flags.
  std::vector<std::string> Command;
  /// Why it could not be built or run; empty if it was.
  std::string Failure;
  bool ResultsDiffer = false;
  std::optional<Timing> Throughput, Latency;

  /// In throughput, or in latency with no gain in throughput.
  bool isSlower() const;
};

struct Measurement {
  /// Why nothing was tried; empty if something was.
  std::string NotMeasured;
  std::string Program;
  std::vector<Trial> Trials;

  bool isSlower() const;
  bool resultsDiffer() const;
};

/// What a machine offers for measuring.
struct Bench {
  ExtensionSet Extensions;
  std::vector<std::string> Compilers;

  /// This processor, and whichever of GCC and Clang are in PATH.
  static Bench ofHost();
};

/// The graphs are siblings with matching results.
Measurement measure(const Graph &Before, const Graph &After, const Target &For,
                    const Bench &On);

} // namespace simdtidy

#endif
