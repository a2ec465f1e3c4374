#include "Verify/Proving.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace simdtidy::exact {

/// Shapes without a proof after which no more are tried.
constexpr unsigned MostFailures = 2;

Wide sampleOf(PairRun &Run, const Expression &Input, unsigned Sample) {
  if (Input.DependsOn == OnJunk)
    return drawJunk(Input.Label, Sample);
  return Run.draw(Run.Pair.Model.elementAt(Input.Label),
                  {Input.Known.Least, Input.Known.Greatest}, Sample);
}

ShapeProver::ShapeProver(Tester &Tests, uint64_t SolverBudget)
    : Tests(Tests), Pair(Tests.Pair),
      Prover(StepsOfNeededProofs * Pair.Effort, SolverBudget) {
  if (any_of(Pair.Other.Links.reached(),
             [](const Global *Each) { return Each->Code.HasFloats; }))
    Tests.IsRounding = [this](const Witness &Shown) {
      return prove(Shown.Shape) == Equating::Reordered;
    };
}

Equating::Kind ShapeProver::fail(std::string Reason) {
  Why = std::move(Reason);
  return Equating::Unknown;
}

Equating::Kind ShapeProver::prove(const InputShape &Shape) {
  Failed.insert(Shape);
  const uint64_t Before = Pair.Steps;
  PairRun Run(Pair, Tests.Limits, Shape, std::nullopt);
  const bool Counts = Run.run(std::clamp<int64_t>(
      Prover.StepsLeft, 0, StepsOfASymbolicRun * Pair.Effort));
  const std::vector<Discrepancy> Open =
      Counts ? Run.discrepancies() : std::vector<Discrepancy>();
  Prover.StepsLeft -= Pair.Steps - Before;
  NeededSizes.merge(Run.NeededSizes);
  if (Run.Ends == Execution::Excluded) {
    Failed.erase(Shape);
    Excluded.insert(Shape);
    return Equating::Equal;
  }
  if (Run.Ends != Execution::Returned)
    return fail(Run.Ends == Execution::TooLong       ? "it runs too long"
                : Run.Ends == Execution::Unsupported ? "it can reach " + Run.Why
                                                     : Run.Why);

  const auto Goals = to_vector(
      map_range(Open, [](const Discrepancy &Each) { return Each.Wanted; }));
  const Equating Outcome =
      Prover.equate(Run.Table, Goals, Run.Given, Run.FirstOfOther,
                    [&](const Expression &Input, unsigned Sample) {
                      return sampleOf(Run, Input, Sample);
                    });
  if (Outcome.Is == Equating::Unknown)
    return fail(Prover.StepsLeft < 0 ? "it is too long"
                                     : "the solver reached its limit");
  if (Outcome.Is == Equating::Different) {
    const SaveAndRestore ComparesValues(Tests.HasRounding, false);
    const SaveAndRestore<decltype(Tests.IsRounding)> Plainly(Tests.IsRounding,
                                                             nullptr);
    Found = Tests.test(Shape, {.Sample = Outcome.Sample,
                               .Chosen = Outcome.Inputs,
                               .Junk = Outcome.Sample});
    return Found ? Equating::Different
                 : fail("the solver cannot see into its floats or conditions");
  }
  const size_t WereCovered = Covered.size();
  Covered.insert_range(Run.Other.Covered);
  // An aligned access may lie on a path that no test has taken.
  if (Tests.Shapes.AreAll && Run.Other.NeedsAlignment &&
      Shape.Offsets.empty() && Covered.size() > WereCovered)
    if (const Equating::Kind Moved = proveMisaligned(Shape);
        Moved > Equating::Reordered)
      return Moved;
  Failed.erase(Shape);
  Proved.insert(Shape);
  HasRounding |= Outcome.Is == Equating::Reordered;
  SeesAddresses |= Run.Other.SeesAddresses || Run.Reference.SeesAddresses;
  return Outcome.Is;
}

/// With each pointer at the least offset that is allowed.
Equating::Kind ShapeProver::proveMisaligned(const InputShape &Shape) {
  uint32_t Settled = 0;
  for (const InputShape &Moved : Tests.Maker.misaligned(Shape)) {
    if (Moved.Offsets.contains(Settled))
      continue;
    if (const Equating::Kind Outcome = prove(Moved);
        Outcome > Equating::Reordered)
      return Outcome;
    if (Proved.erase(Moved))
      Settled = Moved.Offsets.begin()->first;
  }
  return Equating::Equal;
}

bool ShapeProver::proveShapes() {
  std::vector<TestedShape> All;
  append_range(All, make_second_range(Tests.Tested));
  std::ranges::stable_sort(All, {}, &TestedShape::Steps);
  const auto GoesOn = [&] {
    return !Found && NeededSizes.empty() && Failed.size() < MostFailures;
  };
  const auto IsOpen = [&](const InputShape &Shape) {
    return !Proved.contains(Shape) && !Failed.contains(Shape) &&
           !Excluded.contains(Shape);
  };
  const auto AddsCode = [&](const TestedShape &Each) {
    return any_of(Each.Covered, [&](const CodeBlock *Block) {
      return !Covered.contains(Block);
    });
  };
  const int64_t Start = Prover.StepsLeft, StartOfSolver = Prover.SolverWorkLeft;
  for (const TestedShape &Each : All)
    if (GoesOn() && Failed.empty() && IsOpen(Each.Shape) && AddsCode(Each))
      prove(Each.Shape);
  if (any_of(All, AddsCode))
    return false;

  std::vector<InputShape> Further;
  Further.reserve(All.size());
  for (const TestedShape &Each : All)
    Further.push_back(Each.Shape);
  // Those that no test could run must be shown not to count.
  const bool AreAll = Tests.Shapes.AreAll;
  if (AreAll)
    append_range(Further, Tests.Shapes.Small);
  const int64_t Budget = StepsOfFurtherProofs * Pair.Effort * (AreAll ? 4 : 1);
  for (const InputShape &Each : Further) {
    const int64_t Expected =
        Tests.Tested.contains(Each) ? 4 * Tests.Tested.at(Each).Steps : 0;
    if (GoesOn() && IsOpen(Each) &&
        (Proved.empty() ||
         (Start - Prover.StepsLeft + Expected < Budget &&
          Prover.SolverWorkLeft > StartOfSolver * (AreAll ? 1 : 7) / 8))) {
      // A further size is not worth a long search.
      const int64_t Kept =
          Proved.empty() || AreAll ? 0 : Prover.SolverWorkLeft * 3 / 4;
      Prover.SolverWorkLeft -= Kept;
      prove(Each);
      Prover.SolverWorkLeft += Kept;
    }
  }
  return !Proved.empty();
}

} // namespace simdtidy::exact
