// Proves a pair equal for all data, one shape at a time.
#ifndef SIMD_TIDY_VERIFY_PROVING_H
#define SIMD_TIDY_VERIFY_PROVING_H

#include "Verify/Testing.h"

namespace simdtidy::exact {

class ShapeProver {
public:
  /// From now on the tests ask it whether a difference is only of rounding.
  ShapeProver(Tester &Tests, uint64_t SolverBudget);
  ShapeProver(const ShapeProver &) = delete;

  Equating::Kind prove(const InputShape &Shape);
  /// The shapes that reach all vector code, then others while the budget lasts.
  /// Says whether the first were proved.
  bool proveShapes();

  /// At these it is equal, or equal but for rounding.
  std::set<InputShape> Proved;
  /// No input of these counts.
  std::set<InputShape> Excluded;
  bool HasRounding = false, SeesAddresses = false;
  std::optional<Witness> Found;
  /// Scalars that turn out to be sizes.
  std::set<Label> NeededSizes;
  /// Why the last proof that failed did.
  std::string Why;

private:
  Equating::Kind proveMisaligned(const InputShape &Shape);
  Equating::Kind fail(std::string Reason);

  Tester &Tests;
  Pairing &Pair;
  Equator Prover;
  std::set<InputShape> Failed;
  llvm::DenseSet<const CodeBlock *> Covered;
};

/// The input of a symbolic run on a sample, as a concrete run would draw it.
Wide sampleOf(PairRun &Run, const Expression &Input, unsigned Sample);

} // namespace simdtidy::exact

#endif
