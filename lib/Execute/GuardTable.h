// The conditions under which code runs, as decision diagrams. Equal conditions
// are one guard, so the arms of a branch join to just what held before it.
#ifndef SIMD_TIDY_EXECUTE_GUARDTABLE_H
#define SIMD_TIDY_EXECUTE_GUARDTABLE_H

#include "Exact/Number.h"
#include "llvm/ADT/DenseMap.h"

namespace simdtidy::exact {

using Guard = uint32_t;
constexpr Guard Never = 0, Always = 1;

class GuardTable {
public:
  explicit GuardTable(ExprTable &Table) : Table(Table), Decisions(2) {}

  Guard of(const Number &Truth);
  Number truthOf(Guard G);
  Guard both(Guard A, Guard B) { return A == Always ? B : pick(A, B, Never); }
  Guard either(Guard A, Guard B) { return A == Never ? B : pick(A, Always, B); }
  Guard unless(Guard A, Guard B) { return pick(B, Never, A); }
  /// A short guard that agrees with G wherever the other holds.
  Guard given(Guard G, Guard Known);
  size_t work() const { return Picks.size() + Givens.size(); }

private:
  /// The newest test is on top, so a guard grows in constant time.
  struct Decision {
    ExprId Test = 0;
    Guard Then = Never, Else = Never;
    ExprId Truth = 0;
  };
  Guard decide(ExprId Test, Guard Then, Guard Else);
  Guard arm(Guard G, ExprId Test, bool Holds) const;
  Guard pick(Guard If, Guard Then, Guard Else);

  ExprTable &Table;
  std::vector<Decision> Decisions;
  llvm::DenseMap<std::tuple<uint32_t, Guard, Guard>, Guard> Unique, Picks;
  llvm::DenseMap<std::pair<Guard, Guard>, Guard> Givens;
  llvm::DenseMap<ExprId, Guard> OfTruths;
};

} // namespace simdtidy::exact

#endif
