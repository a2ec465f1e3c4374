// What expressions come to on given inputs, or on given ranges of inputs.
#ifndef SIMD_TIDY_EXACT_VALUATION_H
#define SIMD_TIDY_EXACT_VALUATION_H

#include "Exact/Number.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace simdtidy::exact {

class Valuation {
public:
  Valuation(const ExprTable &Table, llvm::ArrayRef<Number> Roots);

  /// Works out the roots and all that they are made from.
  void run(llvm::function_ref<Wide(const Expression &)> ValueOfInput);
  Wide operator[](ExprId Id) const { return Values[Id]; }
  Wide of(const Number &Root) const {
    return Root.isConstant() ? Root.value() : Values[Root.id()];
  }
  /// Oldest first.
  llvm::ArrayRef<ExprId> cone() const { return Cone; }

private:
  const ExprTable &Table;
  std::vector<ExprId> Cone;
  std::vector<Wide> Values;
};

std::vector<ExprId> idsOf(llvm::ArrayRef<Number> Numbers);
/// The inputs that it depends on; none if it has more steps than the limit.
std::vector<ExprId> inputsOf(const Number &Value, size_t Limit = SIZE_MAX);

/// The values of one input outside which a truth is false.
struct ImpliedRange {
  ExprId Input = 0;
  Wide Least = 0, Greatest = 0;
  /// The truth holds all through it, so says nothing more.
  bool IsExact = false;
};
/// One for each input of a short truth.
std::vector<ImpliedRange> rangesImpliedBy(const Number &Truth);

} // namespace simdtidy::exact

#endif
