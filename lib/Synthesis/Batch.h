// Terms worked out on many inputs at once.
#ifndef SIMD_TIDY_SYNTHESIS_BATCH_H
#define SIMD_TIDY_SYNTHESIS_BATCH_H

#include "Graph/Generalise.h"
#include "Synthesis/SynthesisLimits.h"
#include <functional>

namespace simdtidy {

/// One byte's value in each sample.
using Column = std::array<uint8_t, BatchSize>;

class Batch {
public:
  using InputSource = std::function<Column(Byte)>;
  Batch(const Terms &Table, InputSource Input)
      : Table(&Table), Input(std::move(Input)) {}

  Column operator[](Byte B);

private:
  void settle(const Lane &L);

  const Terms *Table;
  InputSource Input;
  llvm::DenseMap<Byte, Column> Known;
};

/// Inputs for a restated region. The first sample is random. The others favour
/// what idioms get wrong: extremes of each width, equal lanes, the region's own
/// constants and their neighbours, and vectors that are nearly all zero.
Batch::InputSource edgyInputs(const Graph &Region, const Generaliser &Fresh,
                              unsigned Seed);

} // namespace simdtidy

#endif
