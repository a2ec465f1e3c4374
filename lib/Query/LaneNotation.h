// Reads a wanted order of lanes, such as "u16: a3 a4 a5 a6 a7 b0 b1 b2".
#ifndef SIMD_TIDY_QUERY_LANENOTATION_H
#define SIMD_TIDY_QUERY_LANENOTATION_H

#include "Catalog/Type.h"
#include "llvm/Support/Error.h"
#include <vector>

namespace simdtidy {

struct WantedLane {
  enum Kind : uint8_t { Moved, Zero, Any };
  Kind Is = Any;
  unsigned Input = 0;
  unsigned Index = 0;
};

struct LaneOrder {
  Type Ty;
  unsigned Element = 0;
  /// In alphabetical order.
  std::vector<std::string> Inputs;
  std::vector<WantedLane> Lanes;
};

/// An error repeats the text and points at the mistake.
llvm::Expected<LaneOrder> parseLaneOrder(llvm::StringRef Text);

} // namespace simdtidy

#endif
