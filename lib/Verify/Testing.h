// Looks for a difference by running both functions on chosen inputs.
#ifndef SIMD_TIDY_VERIFY_TESTING_H
#define SIMD_TIDY_VERIFY_TESTING_H

#include "Verify/PairRun.h"
#include "Verify/Preparing.h"
#include "Verify/Shapes.h"

namespace simdtidy::exact {

/// An input on which a concrete run has shown the difference.
struct Witness {
  InputShape Shape;
  InputData Data;
  Discrepancy Shown;
  /// The function's value there changes with what its undefined bytes hold.
  bool IsOfJunk = false;
};

struct TestedShape {
  InputShape Shape;
  uint64_t Steps = 0;
  /// The function's blocks of vector code that its tests reached.
  llvm::DenseSet<const CodeBlock *> Covered;
};

/// By area: the first byte that is touched, and the one past the last.
using Extents = std::map<uint32_t, std::pair<int64_t, int64_t>>;
Extents extentsOf(const PairRun &Run, const Execution &Side);

/// Whether two values are further apart than rounding would put floats.
bool isFarApart(const Equation &Values);

class Tester {
public:
  Tester(Pairing &Pair, const InputLimits &Limits)
      : Pair(Pair), Limits(Limits), Maker(Pair, Limits) {}

  std::optional<Witness> test(const InputShape &Shape, const InputData &Data);
  /// Small shapes first, then large ones on constant data.
  std::optional<Witness> testShapes(uint64_t Steps);
  /// One input for each small shape that has not passed before.
  std::optional<Witness> testNewShapes(uint64_t Steps,
                                       std::set<InputShape> &Passed);
  /// Much data on a few small shapes.
  std::optional<Witness> testFewShapes(uint64_t Steps);
  /// More data on the shapes that have run.
  std::optional<Witness> testData(uint64_t Steps);

  Pairing &Pair;
  const InputLimits &Limits;
  ShapeMaker Maker;
  ShapeMaker::Chosen Shapes;

  /// Says whether a difference in values is only of rounding. After that,
  /// values are no longer compared.
  std::function<bool(const Witness &)> IsRounding;
  /// Hears of each run that counts.
  std::function<void(PairRun &)> Observe;
  bool HasRounding = false;
  /// Whether to spend runs on Witness::IsOfJunk.
  bool ExplainsJunk = false;

  std::map<InputShape, TestedShape> Tested;
  unsigned Inputs = 0;
  bool SeesAddresses = false;
  std::optional<Obstacle> Unsupported;
  /// Why the last input that did not count did not.
  Obstacle Refusal;

private:
  std::optional<Witness> testShape(const InputShape &Shape,
                                   llvm::ArrayRef<unsigned> Samples);
  std::optional<Witness>
  sweep(llvm::ArrayRef<InputShape> List, uint64_t Steps,
        llvm::function_ref<llvm::SmallVector<unsigned>()> Samples);
  std::optional<Witness> testExtremes();
  std::optional<Witness> confirmed(PairRun &Run,
                                   std::vector<Discrepancy> Found);

  /// Of the last run.
  bool DependsOnAlignment = false, WasTooLong = false;
  llvm::DenseSet<const CodeBlock *> TriedMisaligned;
  unsigned MisalignedShapes = 0, NextSample = ConstantSamples + 1;
};

} // namespace simdtidy::exact

#endif
