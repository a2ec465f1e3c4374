// Whether numbers are equal for all inputs.
#ifndef SIMD_TIDY_EQUATE_EQUATE_H
#define SIMD_TIDY_EQUATE_EQUATE_H

#include "Equate/Circuit.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <map>

namespace simdtidy::exact {

/// Two numbers that must have the same low bits.
struct Equation {
  Number Reference, Other;
  unsigned Bits = 0;
  /// They are floats, so all NaNs are one value.
  bool IsFloat = false;

  bool holdsOn(Wide Left, Wide Right) const;
};

struct Equating {
  enum Kind : uint8_t {
    Equal,
    /// Equal but for the order and fusing of float adds and multiplies.
    Reordered,
    /// Worth a concrete run; that alone can show it.
    Different,
    Unknown,
  };
  Kind Is = Equal;
  /// If different: the sample, and the inputs by label that replace its own.
  unsigned Sample = 0;
  std::map<uint64_t, Wide> Inputs;
};

/// The value that a sample gives an input, within its bounds.
using Sampler =
    llvm::function_ref<Wide(const Expression &Input, unsigned Sample)>;

/// It tries normal forms, then merges equal intermediate values, and last asks
/// the solver about what is left. Its budgets last for all its proofs.
class Equator {
public:
  Equator(uint64_t Steps, uint64_t SolverWork)
      : StepsLeft(Steps), SolverWorkLeft(SolverWork) {}

  /// Only inputs count on which each given truth holds. The reference's
  /// expressions were made first, and end before FirstOfOther.
  Equating equate(ExprTable &Table, llvm::ArrayRef<Equation> Goals,
                  llvm::ArrayRef<Number> Given, ExprId FirstOfOther,
                  Sampler Draw);

  int64_t StepsLeft, SolverWorkLeft;

private:
  class Attempt;
  /// Each with the work that it was allowed.
  std::map<std::pair<uint64_t, uint64_t>, std::pair<SolverAnswer, int64_t>>
      Answers;
};

} // namespace simdtidy::exact

#endif
