// What a rewrite costs the people who read it.
#ifndef SIMD_TIDY_ADVISE_READABILITY_H
#define SIMD_TIDY_ADVISE_READABILITY_H

#include "Advise/Advice.h"

namespace simdtidy {

/// Two cycles of latency, or one constant, are the least that is not a tie.
constexpr double LeastGain = 0.19;

/// Whether no gain would make up for how the advice reads.
bool readsBadly(const Advice &A);

/// What a rewrite must gain to be worth its text.
struct Hurdle {
  double Gain = 0;
  bool OnEveryCpu = false;
  /// It must save a uop or relieve a port.
  bool MoreThanLatency = false;
};
Hurdle hurdleFor(const Advice &A);

/// Orders rival advice, in tenths of a unit of cost, so that near ties keep the
/// search's order.
long rankOf(const Advice &A);

/// LLVM also rewrites arithmetic and changes domains freely, which is right for
/// a compiler but not for source that people read.
bool keepsStyle(const Graph &Before, const Graph &After);

} // namespace simdtidy

#endif
