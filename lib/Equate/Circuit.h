// Asks a SAT solver whether two small expressions can differ.
#ifndef SIMD_TIDY_EQUATE_CIRCUIT_H
#define SIMD_TIDY_EQUATE_CIRCUIT_H

#include "Exact/Number.h"

namespace simdtidy::exact {

/// Expressions that stand alone, so that equal lanes ask the same question.
struct SolverQuestion {
  /// Operands are indices here. The first is the constant zero. Each input may
  /// be anything within its bounds.
  std::vector<Expression> Steps;
  /// The question is whether the low bits of these two can differ, where all
  /// the given truths hold.
  ExprId Left = 0, Right = 0;
  unsigned Bits = 0;
  std::vector<ExprId> Given;
};

struct SolverAnswer {
  enum Kind : uint8_t { Equal, Different, Unknown };
  Kind Is = Unknown;
  /// If they differ: the value of each step that is an input.
  std::vector<Wide> Values;
  /// In conflicts of a small circuit.
  uint64_t Work = 0;
};

SolverAnswer solve(const SolverQuestion &Asked, uint64_t MostWork);

} // namespace simdtidy::exact

#endif
