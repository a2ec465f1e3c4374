// Whether floats would be equal if their sums and products were exact.
#ifndef SIMD_TIDY_EQUATE_REORDERING_H
#define SIMD_TIDY_EQUATE_REORDERING_H

#include "Exact/Number.h"
#include "llvm/ADT/ArrayRef.h"

namespace simdtidy::exact {

/// Gives each expression a residue modulo a large prime, in which adds and
/// multiplies are exact. Two polynomials that differ have the same residue
/// about once in 2^60 divided by their degree.
class Residues {
public:
  Residues(ExprTable &Table, llvm::ArrayRef<Number> Roots);
  /// Of a float of that size.
  uint64_t of(const Number &Root, unsigned Bits) const;

private:
  uint64_t ofStep(const Number &Value) const;
  uint64_t ofFloatStep(const Number &Value) const;
  uint64_t ofInteger(const Number &Value) const;

  std::vector<uint64_t> Known;
};

} // namespace simdtidy::exact

#endif
