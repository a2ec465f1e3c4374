// The price of a sequence on one CPU.
#ifndef SIMD_TIDY_INTERFACE_FIGURES_H
#define SIMD_TIDY_INTERFACE_FIGURES_H

#include <string>

namespace simdtidy {

struct Figures {
  unsigned Uops = 0;
  unsigned Latency = 0; ///< Of the critical path.
  unsigned Constants = 0;
  double PortCycles = 0; ///< On the busiest port.
  double Cost = 0;       ///< The one number that sequences are ranked by.
};

struct CpuCosts {
  std::string Cpu;
  Figures Before, After;           ///< As written.
  Figures ClangBefore, ClangAfter; ///< Of the code around the fix too.
};

} // namespace simdtidy

#endif
