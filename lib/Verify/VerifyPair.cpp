#include "Verify/VerifyPair.h"
#include "Verify/Replay.h"
#include "Verify/Shrinking.h"
#include "Verify/Suggesting.h"
#include "Verify/Wordings.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

/// How often a proof may turn up a size that the first runs did not.
constexpr unsigned MostRestarts = 4;

bool areAlike(const CType &A, const CType &B, bool IsPointee = false) {
  if (IsPointee && (!A.Size || !B.Size))
    return true;
  if (A.Size != B.Size)
    return false;
  // Vectors and structs of one size are taken for the same bytes.
  if (A.Is >= CType::Array && B.Is >= CType::Array)
    return true;
  return A.Is == B.Is &&
         (A.Is != CType::Pointer || areAlike(*A.Of, *B.Of, true));
}

Decision prepareAndDecide(Pairing &Pair) {
  std::set<Label> Sizes;
  std::optional<Obstacle> Why = readAssumptions(Pair);
  for (unsigned Round = 0; !Why && !(Why = findSizes(Pair, Sizes)); ++Round) {
    Decision Made = decide(Pair, Pair.Given, SolverWork * Pair.Effort);
    if (Made.NeededSizes.empty() || Round == MostRestarts)
      return Made;
    Sizes.merge(Made.NeededSizes);
  }
  return {.Why = *Why};
}

void explainDifference(Pairing &Pair, const Witness &First,
                       const PairOptions &How, PairVerdict &Into) {
  const Witness Found = shrunk(Pair, First);
  const Discrepancy &Shown = Found.Shown;
  const std::string Reference =
      How.ReferenceIsOld ? "the old code" : Pair.Reference.Function.SourceName;
  Into.Detail = describeDifference(Pair, Found, Reference);
  const CodePlace Parting = whereTheyPart(Pair, Found),
                  Own = Pair.Other.Function.Place;
  Into.Place = Parting ? Parting : Shown.Place ? Shown.Place : Own;
  Into.Notes.emplace_back(Own, "on this input: " + describeInput(Pair, Found));
  if (Shown.Is == Discrepancy::Value && !Shown.Place && Shown.OfReference &&
      !How.ReferenceIsOld)
    Into.Notes.emplace_back(Shown.OfReference,
                            "only " + Reference + " writes that element");
  else
    Into.Notes.emplace_back(Into.Place,
                            Parting ? "the two part here"
                            : Shown.Is != Discrepancy::Value ? "it does so here"
                            : Shown.Place ? "the value is given out here"
                                          : "it never writes that element");

  const bool IsOutside = Shown.Is == Discrepancy::ReadsOutside ||
                         Shown.Is == Discrepancy::WritesOutside;
  const auto Moved = IsOutside ? atPageEdge(Pair, Found) : std::nullopt;
  Into.Replay =
      writeReplay(Pair, (Moved ? Moved->first : Found).Shape, Found.Data,
                  Moved ? std::optional(Moved->second) : std::nullopt, How);
  if (const std::optional<SuggestedAssumptions> Made =
          suggestAssumptions(Pair, First)) {
    Into.Suggested = Made->Texts;
    Into.UnderSuggested = Made->Under.Is;
  }
}

} // namespace

StringRef nameOf(PairVerdict::Kind Is) {
  static constexpr StringLiteral Names[] = {"proved", "bounded", "rounding",
                                            "tested", "differs", "unsupported"};
  return Names[Is];
}

std::string mismatchOf(const Global &Reference, const Global &Function) {
  if (!Reference.Takes || !Function.Takes)
    return "a function with a variable number of arguments, or a constructor";
  const Prototype &A = *Reference.Takes, &B = *Function.Takes;
  if (A.Parameters.size() != B.Parameters.size())
    return formatv("it takes {0} parameters, and its reference {1}",
                   B.Parameters.size(), A.Parameters.size());
  for (const auto [First, Second] : zip(A.Parameters, B.Parameters))
    if (!areAlike(*First.Type, *Second.Type))
      return formatv("its parameter {0} is '{1}', and its reference's '{2}'",
                     Second.Name, Second.Spelling, First.Spelling);
  if (!areAlike(*A.Result.Type, *B.Result.Type))
    return formatv("it returns '{0}', and its reference '{1}'",
                   B.Result.Spelling, A.Result.Spelling);
  return "";
}

PairVerdict verifyPair(const Linkage &Reference, const Linkage &Function,
                       const PairOptions &How) {
  const PairSide First{*Reference.reached().front(), Reference},
      Second{*Function.reached().front(), Function};
  if (std::string Why = mismatchOf(First.Function, Second.Function);
      !Why.empty())
    return {.Detail = std::move(Why), .Place = Second.Function.Place};
  Pairing Pair(First, Second, How.HasHighEffort ? HighEffortFactor : 1);
  for (const PairSide *Side : {&Second, &First})
    for (const Assumption &Each : Side->Function.Assumes)
      if (Each.Test &&
          none_of(Pair.Assumptions, [&](const PairAssumption &Old) {
            return Old.Is.Text == Each.Text && !Each.Place;
          }))
        Pair.Assumptions.push_back({Each, Side->Links});

  const Decision Made = prepareAndDecide(Pair);
  PairVerdict Verdict{.Is = Made.Is, .Inputs = Made.Inputs};
  if (Made.Found) {
    explainDifference(Pair, *Made.Found, How, Verdict);
    return Verdict;
  }
  Verdict.Detail = describeDecision(Pair, Made);
  Verdict.Place = Made.Why.Place;
  for (const InputShape &Each : Made.Shapes)
    if (Made.Is < PairVerdict::Tested && !Made.AreAll)
      Verdict.Sizes.push_back(describeShape(Pair, Each));
  if (How.WritesTimings && Made.Example &&
      Made.Is != PairVerdict::Unsupported) {
    const auto &[Shape, Data] = *Made.Example;
    Verdict.Timings = {writeTiming(Pair, Shape, Data, true),
                       writeTiming(Pair, Shape, Data, false)};
    Verdict.TimedShape = describeShape(Pair, Shape);
  }
  return Verdict;
}

} // namespace simdtidy::exact
