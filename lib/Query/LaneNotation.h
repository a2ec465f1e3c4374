// Reads wanted orders of lanes, such as "u16: a3 a4 a5 a6 a7 b0 b1 b2".
#ifndef SIMD_TIDY_QUERY_LANENOTATION_H
#define SIMD_TIDY_QUERY_LANENOTATION_H

#include "Catalog/LaneOp.h"
#include "Catalog/Type.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <vector>

namespace simdtidy {

struct WantedLane {
  enum Kind : uint8_t { Any, Constant, Moved, Saturated, Sign, Arithmetic };
  Kind Is = Any;
  /// Of a lane that is moved, or is narrowed from one twice as wide.
  std::string Input;
  unsigned Index = 0;
  uint64_t Bits = 0;
  LaneOp Op = LaneOp::None;
  std::vector<WantedLane> Operands;
};

struct LaneOrder {
  unsigned Element = 0;
  bool IsUnsigned = false;
  std::vector<WantedLane> Lanes;
};

/// Several results of the same inputs.
struct LaneOrders {
  Type Ty;
  /// In alphabetical order.
  std::vector<std::string> Inputs;
  std::vector<LaneOrder> Results;
};

/// An error repeats the text and points at the mistake.
llvm::Expected<LaneOrders> parseLaneOrders(llvm::ArrayRef<std::string> Texts);

} // namespace simdtidy

#endif
