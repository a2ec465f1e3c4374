#include "Verify/Deciding.h"
#include "Verify/Proving.h"

using namespace llvm;

namespace simdtidy::exact {

/// An example for timing takes no more steps than this, if it can.
constexpr uint64_t StepsOfAnExample = 200'000;

Decision decide(Pairing &Pair, const InputLimits &Limits,
                uint64_t SolverBudget) {
  Tester Tests(Pair, Limits);
  ShapeProver Proofs(Tests, SolverBudget);
  Decision Made;
  uint64_t Longest = 0;
  Tests.Observe = [&](PairRun &Run) {
    if (!Made.Example ||
        (Run.Reference.Steps > Longest &&
         Run.Reference.Steps < StepsOfAnExample && Run.Shape.Offsets.empty())) {
      Made.Example = {Run.Shape, *Run.Data};
      Longest = Run.Reference.Steps;
    }
  };

  Made.Found = Tests.testShapes(StepsOfTests * Pair.Effort);
  const bool IsProved =
      !Made.Found && !Tests.Unsupported && Tests.Inputs && Proofs.proveShapes();
  // The prover's input has been picked to differ by more than rounding.
  if (Proofs.Found && (!Made.Found || !isFarApart(Made.Found->Shown.Wanted)))
    Made.Found = Proofs.Found;
  Made.AreAll =
      IsProved && Tests.Shapes.AreAll && !Proofs.SeesAddresses &&
      all_of(Tests.Shapes.Small, [&](const InputShape &Each) {
        return Proofs.Proved.contains(Each) || Proofs.Excluded.contains(Each);
      });
  if (!Made.Found && !IsProved && Proofs.NeededSizes.empty())
    Made.Found = Tests.testData(StepsOfTests * Pair.Effort);
  Made.Inputs = Tests.Inputs;
  Made.Shapes = Proofs.Proved;
  if (Made.Found) {
    Made.Is = PairVerdict::Differs;
  } else if (Tests.Unsupported || !Tests.Inputs) {
    Made.Why = Tests.Unsupported.value_or(
        Obstacle{"no input was found that the conditions allow; on the last, " +
                     Tests.Refusal.What,
                 Tests.Refusal.Place});
  } else {
    Made.NeededSizes = Proofs.NeededSizes;
    Made.Is = Proofs.HasRounding ? PairVerdict::Rounding
              : Made.AreAll      ? PairVerdict::Proved
              : IsProved         ? PairVerdict::Bounded
                                 : PairVerdict::Tested;
    Made.Why.What = Proofs.Why;
  }
  return Made;
}

} // namespace simdtidy::exact
