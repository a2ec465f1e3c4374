// Logic gates and arithmetic on their outputs, as clauses for CaDiCaL.
#ifndef SIMD_TIDY_EQUATE_GATES_H
#define SIMD_TIDY_EQUATE_GATES_H

#include "Exact/Number.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include <cadical.hpp>

namespace simdtidy::exact {

/// A variable of the solver, or its negation.
using Wire = int;
constexpr Wire High = 1, Low = -1;

/// A signed number, lowest bit first. Its last bit repeats without end.
struct Wires : llvm::SmallVector<Wire, 20> {
  using SmallVector::SmallVector;
  static Wires of(Wide Constant, unsigned Width);
  Wire at(size_t Index) const {
    return Index < size() ? (*this)[Index] : back();
  }
  Wires resized(unsigned Width) const;
  Wires inverted() const;
};

/// Equal gates are shared.
class Gates {
public:
  explicit Gates(CaDiCaL::Solver &Solver) : Solver(Solver) { require({High}); }

  Wire fresh() { return ++Count; }
  size_t size() const { return Count; }
  /// At least one of them is set.
  void require(std::initializer_list<Wire> Any);

  Wire both(Wire A, Wire B);
  Wire either(Wire A, Wire B) { return -both(-A, -B); }
  Wire differ(Wire A, Wire B);
  Wire pick(Wire Test, Wire Then, Wire Else);

  // Each of these gives the low Width bits.
  Wires pick(Wire Test, const Wires &Then, const Wires &Else, unsigned Width);
  Wires add(const Wires &A, const Wires &B, unsigned Width, Wire Carry = Low);
  Wires negatedIf(Wire Test, const Wires &A, unsigned Width);
  Wires multiply(Wires A, Wires B, unsigned Width);
  Wires shift(Wires A, const Wires &Count, bool IsLeft, unsigned Width);
  /// The quotient and the remainder, as Operator defines them.
  std::pair<Wires, Wires> divide(const Wires &A, const Wires &B);

  Wire isLess(const Wires &A, const Wires &B);
  Wire isEqual(const Wires &A, const Wires &B);

private:
  Wire majority(Wire A, Wire B, Wire C);

  CaDiCaL::Solver &Solver;
  Wire Count = High;
  llvm::DenseMap<std::pair<Wire, Wire>, Wire> Ands, Xors;
  llvm::DenseMap<std::tuple<Wire, Wire, Wire>, Wire> Picks, Majorities;
};

} // namespace simdtidy::exact

#endif
