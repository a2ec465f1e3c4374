#include "Exact/Valuation.h"
#include "Verify/PairRun.h"
#include "Verify/Preparing.h"
#include "Verify/Shapes.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

/// Shapes that are tried before the reference is taken to have none.
constexpr unsigned MostTries = 48;
/// A scalar with no more values than this is taken one value at a time, if that
/// helps a proof.
constexpr Wide FewValues = 64;

struct SizeProbe {
  /// How the first run that did not return ended.
  Execution::Ending Ends = Execution::Returned;
  Obstacle Why;
  std::set<Label> Sizes, Selectors;
  bool HasNarrowed = false;
};

/// Narrows the ranges of inputs to what the truth allows.
bool narrowBy(const Number &Truth, Pairing &Pair) {
  bool HasNarrowed = false;
  for (const ImpliedRange &Each : rangesImpliedBy(Truth)) {
    const Expression &Input = (*Truth.table())[Each.Input];
    if (Input.DependsOn == OnJunk || (Each.Least == Input.Known.Least &&
                                      Each.Greatest == Input.Known.Greatest))
      continue;
    const InputElement Element = Pair.Model.elementAt(Input.Label);
    const ValueRange Range =
        Pair.Given.rangeOf(Element).within({Each.Least, Each.Greatest});
    if (Element.Class->Type->Is == CType::Integer &&
        Range.Least <= Range.Greatest) {
      Pair.Given.OfElements[Input.Label] = Range;
      HasNarrowed = true;
    }
  }
  return HasNarrowed;
}

bool hasScalars(const ExprTable &Table) {
  for (ExprId Id = 1; Id < Table.size(); ++Id)
    if (Table[Id].Op > Operator::Input && (Table[Id].DependsOn & OnScalar))
      return true;
  return false;
}

/// Each function is run whether or not the other ends. What holds at some sizes
/// need not hold at others, so conditions are kept only from a run with none.
SizeProbe probe(Pairing &Pair, const InputShape &Shape) {
  const bool Learns = Shape.Sizes.empty();
  PairRun Run(Pair, Pair.Given, Shape, std::nullopt,
              Learns ? &Pair.OfRules : nullptr);
  Run.narrowToShape();
  SizeProbe Found;
  std::vector<Number> Conditions;
  for (const PairAssumption &Each : Pair.Assumptions) {
    const std::optional<Number> Holds = Each.Is.Stars ? -1 : Run.test(Each);
    Conditions.push_back(Holds.value_or(-1));
    Found.Sizes.merge(Run.NeededSizes);
    if (Holds == 0)
      return {Execution::Excluded,
              {"'" + Each.Is.Text + "' does not hold", Each.Is.Place}};
  }
  for (const PairSide *Side : {&Pair.Reference, &Pair.Other}) {
    if (Pair.StepsAlone && Side == &Pair.Reference)
      continue;
    Execution Ran = Run.runOne(*Side, Pair.stepsWithin(StepsOfAProbe),
                               Side == &Pair.Reference);
    // A scalar that it has read may yet turn out to be a size.
    if (Ran.Ends == Execution::TooLong && !Pair.StepsAlone &&
        hasScalars(Run.Table))
      Ran = Run.runOne(*Side, StepsOfASymbolicRun, Side == &Pair.Reference);
    append_range(Conditions, Ran.Conditions);
    Found.Sizes.merge(Ran.Sizes);
    Found.Selectors.merge(Ran.Selectors);
    if (Ran.Ends == Execution::Excluded ||
        (Ran.Ends == Execution::Faulted && Side == &Pair.Reference))
      return {
          Execution::Excluded,
          {Ran.Why.empty() ? "an assertion fails" : "the reference " + Ran.Why,
           Ran.Place}};
  }
  if (Learns)
    Pair.Rules.clear();
  for (const Number &Truth : Conditions) {
    // Random values would hardly ever pass, so such scalars are chosen as sizes
    // are.
    if (!Learns) {
      for (const ImpliedRange &Each : rangesImpliedBy(Truth))
        if (const Expression &Input = Run.Table[Each.Input];
            Input.DependsOn == OnScalar &&
            (Each.Greatest - Each.Least) * FewValues <
                Input.Known.Greatest - Input.Known.Least)
          Found.Sizes.insert(Input.Label);
      continue;
    }
    Found.HasNarrowed |= narrowBy(Truth, Pair);
    if (Truth.dependsOn() == OnScalar)
      Pair.Rules.push_back(Truth);
  }
  return Found;
}

void addLandmarks(Pairing &Pair) {
  for (const PairSide *Side : {&Pair.Reference, &Pair.Other})
    for (const Global *Each : Side->Links.reached())
      Pair.Landmarks.insert(Each->Code.Limits.begin(), Each->Code.Limits.end());
}

struct Footprint {
  uint64_t Steps = 0, Bytes = 0, Span = 0;
};

std::optional<Footprint> footprintAt(Pairing &Pair, const InputShape &Shape) {
  // Zeros are the data least likely to overflow.
  PairRun Run(Pair, Pair.Given, Shape, InputData{.RestIsZero = true});
  const Execution Ran = Run.runOne(
      Pair.Reference, Pair.stepsWithin(StepsOfARun), /*IsStrict=*/true);
  if (Ran.Ends != Execution::Returned)
    return std::nullopt;
  Footprint Found{Ran.Steps};
  Label Last = 0;
  for (const InputElement &Each : Run.touchedBy(Ran)) {
    Found.Span += areaOf(Each.At) == areaOf(Last) ? Each.At - Last : 0;
    Found.Bytes += Each.Size;
    Last = Each.At;
  }
  return Found;
}

/// By what the reference does when the size alone is raised. Its rows must not
/// overlap, or a stride would change the bytes that it touches.
void classify(Pairing &Pair) {
  const Wide Far = Pair.StepsAlone ? 64 : 4096;
  const auto With = [&](const SizeVariable &Each, Wide Value) {
    InputShape Shape = Pair.Typical;
    Shape.Sizes[Each.At] = Value;
    return footprintAt(Pair, Shape);
  };
  const auto Near =
      Pair.Sizes.empty() ? std::nullopt : footprintAt(Pair, Pair.Typical);
  for (SizeVariable &Each : Pair.Sizes) {
    // A function that is too long for a search for bugs is not run again.
    if (!Near && Pair.StepsAlone) {
      Each.Is = SizeVariable::Selector;
      continue;
    }
    const Wide Own = Pair.Typical.Sizes.at(Each.At);

    auto Next = With(Each, Own ? 2 * Own : 1);
    Next = Next ? Next : With(Each, Own / 2);
    // Pages are charged for, so even a stride changes the steps a little.
    if (Near && Next &&
        std::max(Near->Steps, Next->Steps) * 10 >
            std::min(Near->Steps, Next->Steps) * 13 &&
        Near->Bytes != Next->Bytes) {
      const auto Wider = With(Each, 4 * std::max<Wide>(Own, 1));
      if (!Wider || Wider->Steps * 10 > Next->Steps * 13 ||
          Wider->Bytes != Next->Bytes)
        continue;
    }
    const auto First = With(Each, Far),
               Second = First ? With(Each, 2 * Far) : std::nullopt;
    Each.Is = !First || !Second               ? SizeVariable::Selector
              : First->Steps != Second->Steps ? SizeVariable::Count
              : First->Span != Second->Span   ? SizeVariable::Stride
                                              : SizeVariable::Selector;
  }
}

} // namespace

std::optional<Obstacle> findSizes(Pairing &Pair, const std::set<Label> &Known) {
  addLandmarks(Pair);
  SizeProbe Found = probe(Pair, {});
  if (Found.HasNarrowed)
    Found = probe(Pair, {});
  Found.Sizes.insert(Known.begin(), Known.end());
  Pair.Sizes.clear();
  Pair.Typical = {};
  for (unsigned Try = 0;; ++Try) {
    const size_t Before = Pair.Sizes.size();
    for (const Label Each : Found.Selectors)
      if (const ValueRange Range =
              Pair.Given.rangeOf(Pair.Model.elementAt(Each));
          Range.Greatest - Range.Least <= FewValues || !Pair.Sizes.empty() ||
          !Found.Sizes.empty())
        Found.Sizes.insert(Each);
    for (const Label Each : Found.Sizes)
      if (!Pair.hasSize(Each))
        Pair.Sizes.push_back({Each});
    std::ranges::sort(Pair.Sizes, {}, &SizeVariable::At);
    if (Pair.Sizes.size() > Before)
      Try = 0;
    else if (Found.Ends != Execution::Excluded)
      break;
    if (Try == MostTries || Pair.Sizes.empty())
      return Obstacle{
          "no input was found that the conditions allow; on the last, " +
              Found.Why.What,
          Found.Why.Place};
    if (const std::optional<InputShape> Next =
            ShapeMaker(Pair, Pair.Given).typical(Try))
      Found = probe(Pair, Pair.Typical = *Next);
    else
      Found = {
          Execution::Excluded,
          {"an assumption or an assertion fails", Pair.Other.Function.Place}};
  }
  classify(Pair);
  return std::nullopt;
}

} // namespace simdtidy::exact
