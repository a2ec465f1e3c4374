// A function that is searched for bugs, and the inputs that it is tried on.
// Nobody has said what its callers promise. So the inputs are modest, and a
// symptom counts only if no promise could explain it.

#ifndef SIMD_TIDY_BUGS_BUGSUBJECT_H
#define SIMD_TIDY_BUGS_BUGSUBJECT_H

#include "Bugs/BugTrial.h"
#include "Bugs/FindBugs.h"
#include "Verify/Shapes.h"

namespace simdtidy::exact {

using TrialPtr = std::unique_ptr<BugTrial>;

class BugSubject {
public:
  explicit BugSubject(const Linkage &Links);

  /// False if the function cannot be run.
  bool prepare();
  /// On symbols, if there is no data. Null once the budget is spent.
  TrialPtr run(const InputShape &Shape, std::optional<InputData> Data,
               BugTrial::StepListener Listener = {});
  /// The same, but null unless it returns.
  TrialPtr runToEnd(const InputShape &Shape, std::optional<InputData> Data,
                    BugTrial::StepListener Listener = {});
  /// Something has shown, so more steps may be spent.
  void lookCloser();

  /// Any bytes, but small values of wider types, and small scalars.
  InputData modest(unsigned Sample = 0) const;
  /// Each element is as near to the value as it may be.
  InputData level(int Value) const;
  /// Gives each element what the function says, or else what the sample draws.
  InputData
  picked(unsigned Sample,
         std::function<std::optional<double>(const InputElement &)> Pick) const;

  /// One count has the value, and the others are small.
  std::optional<InputShape> withCount(Label Count, Wide Value);
  /// Round counts, and each selector at the values that it is likely to have.
  std::vector<InputShape> likelyShapes();
  bool has(SizeVariable::Kind Is) const;

  const Global &function() const { return Pair.Other.Function; }
  std::string nameOf(Label At);
  std::string textOf(const TrialOutput &Output);
  /// ", when n = 16", or nothing. Strides are left out.
  std::string when(const InputShape &Shape);

  Pairing Pair;
  /// Few runs on round sizes, that between them reach what vector code they
  /// can. The first reaches most.
  std::vector<TrialPtr> Usual;
  bool HasFloats = false;

private:
  void runUsual();

  std::optional<ShapeMaker> Maker;
  uint64_t MostSteps;
};

/// Whether two outputs differ by more than a rounding could explain.
bool areFarApart(const TrialOutput &A, const TrialOutput &B, bool HasFloats);
double realOf(const TrialOutput &Output);

} // namespace simdtidy::exact

#endif
