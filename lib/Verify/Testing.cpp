#include "Verify/Testing.h"
#include <cmath>

using namespace llvm;

namespace simdtidy::exact {

/// Shapes that are tried off their alignment, besides those that reach new
/// code.
constexpr unsigned MostMisaligned = 12;
/// However long each takes.
constexpr unsigned FewestInputs = 6;
constexpr unsigned MostInputs = 4000;

Extents extentsOf(const PairRun &Run, const Execution &Side) {
  Extents Found;
  for (const auto &[First, Page] : Side.Pages)
    for (const auto [At, Cell] : enumerate(Page))
      if (Cell.Touched != Never) {
        const int64_t Offset = offsetOf(Run.labelOf(First + At));
        Found.try_emplace(areaOf(First), Offset, 0).first->second.second =
            Offset + 1;
      }
  return Found;
}

bool isFarApart(const Equation &Values) {
  if (!Values.IsFloat)
    return true;
  const auto Real = [&](const Number &Bits) {
    return FloatNumber{wrapped(Bits, Values.Bits, false), Values.Bits}
        .toDouble();
  };
  const double A = Real(Values.Reference), B = Real(Values.Other);
  return std::fabs(A - B) > 0.01 * std::max({std::fabs(A), std::fabs(B), 1e-3});
}

/// A value that the reference itself leaves undefined does not count.
std::optional<Witness> Tester::confirmed(PairRun &Run,
                                         std::vector<Discrepancy> Found) {
  const auto ValuesOf = [](ArrayRef<Discrepancy> All) {
    DenseMap<Label, Wide> Values;
    for (const Discrepancy &Each : All)
      if (Each.Is == Discrepancy::Value)
        Values[Each.At] = Each.Wanted.Other.value();
    return Values;
  };
  std::set<Label> OfJunk;
  for (unsigned Junk = 1;
       Junk < 8 && !Found.empty() && Found[0].Is == Discrepancy::Value &&
       Run.Reference.JunkBytes + (ExplainsJunk ? Run.Other.JunkBytes : 0) > 0;
       Junk += 2) {
    InputData Data = *Run.Data;
    Data.Junk += Junk;
    Data.Chosen.erase(Data.Chosen.begin(),
                      Data.Chosen.lower_bound(addressOf(1)));
    PairRun Again(Pair, Limits, Run.Shape, Data);
    if (!Again.run(StepsOfARun * Pair.Effort))
      return std::nullopt;
    const auto Now = ValuesOf(Again.discrepancies());
    for (const auto [At, Value] : ValuesOf(Found))
      if (!Now.contains(At) || Now.at(At) != Value)
        OfJunk.insert(At);
    // The reference is compared with its own earlier run.
    Again.Other = Run.Reference;
    const auto Varying = ValuesOf(Again.discrepancies());
    erase_if(Found, [&](const Discrepancy &Each) {
      return Each.Is == Discrepancy::Value && Varying.contains(Each.At);
    });
  }
  if (Found.empty())
    return std::nullopt;
  const auto Clearest = find_if(
      Found, [](const Discrepancy &Each) { return isFarApart(Each.Wanted); });
  const Discrepancy &Shown =
      Clearest == Found.end() ? Found.front() : *Clearest;
  return Witness{Run.Shape, *Run.Data, Shown,
                 Shown.Is == Discrepancy::Value && OfJunk.contains(Shown.At)};
}

std::optional<Witness> Tester::test(const InputShape &Shape,
                                    const InputData &Data) {
  PairRun Run(Pair, Limits, Shape, Data);
  const bool Counts = Run.run(StepsOfARun * Pair.Effort);
  std::vector<Discrepancy> Found =
      Counts ? Run.discrepancies() : std::vector<Discrepancy>();
  DependsOnAlignment = Run.Other.NeedsAlignment || Run.Other.SeesAddresses ||
                       Run.Reference.SeesAddresses;
  WasTooLong =
      Run.Ends == Execution::TooLong || Run.Other.Ends == Execution::TooLong;
  if (Run.Ends == Execution::Unsupported && !Unsupported)
    Unsupported = {Run.Why, Run.Place};
  if (Run.Ends != Execution::Returned) {
    Refusal = {WasTooLong ? "it runs too long" : Run.Why, Run.Place};
    return std::nullopt;
  }
  if (HasRounding)
    erase_if(Found, [](const Discrepancy &Each) {
      return Each.Is == Discrepancy::Value;
    });
  std::optional<Witness> Shown = confirmed(Run, std::move(Found));
  if (Shown && Shown->Shown.Is == Discrepancy::Value && IsRounding &&
      IsRounding(*Shown)) {
    HasRounding = true;
    return test(Shape, Data);
  }
  if (Shown || WasTooLong)
    return Shown;
  ++Inputs;
  SeesAddresses |= Run.Other.SeesAddresses || Run.Reference.SeesAddresses;
  TestedShape &Own = Tested[Shape];
  Own.Shape = Shape;
  Own.Steps = std::max(Own.Steps, Run.Reference.Steps + Run.Other.Steps);
  Own.Covered.insert_range(Run.Other.Covered);
  if (Observe)
    Observe(Run);
  return std::nullopt;
}

std::optional<Witness> Tester::testShape(const InputShape &Shape,
                                         ArrayRef<unsigned> Samples) {
  for (const unsigned Sample : Samples)
    if (auto Found = test(Shape, {.Sample = Sample, .Junk = Sample});
        Found || WasTooLong)
      return Found;
  // Random data may overflow in the reference where small data does not.
  if (!Tested.contains(Shape))
    if (auto Found = test(Shape, {.RestIsZero = true}))
      return Found;
  if (!DependsOnAlignment || !Tested.contains(Shape))
    return std::nullopt;
  const size_t Before = TriedMisaligned.size();
  TriedMisaligned.insert_range(Tested.at(Shape).Covered);
  MisalignedShapes += TriedMisaligned.size() == Before && SeesAddresses;
  if (TriedMisaligned.size() == Before &&
      (!SeesAddresses || MisalignedShapes % 8 != 1 ||
       MisalignedShapes > 8 * MostMisaligned))
    return std::nullopt;
  // An access that is aligned at the least offset is so at the rest.
  uint32_t Settled = 0;
  for (const InputShape &Moved : Maker.misaligned(Shape)) {
    const uint32_t Area = Moved.Offsets.begin()->first;
    if (Area == Settled && !SeesAddresses)
      continue;
    if (auto Found = test(
            Moved, {.Sample = Samples.front(), .RestIsZero = !SeesAddresses}))
      return Found;
    Settled = Tested.contains(Moved) ? Area : 0;
    if (!SeesAddresses)
      Tested.erase(Moved);
  }
  return std::nullopt;
}

/// Spreads the budget over the list, rather than spend it all on its front.
std::optional<Witness>
Tester::sweep(ArrayRef<InputShape> List, uint64_t Steps,
              function_ref<SmallVector<unsigned>()> Samples) {
  const uint64_t Start = Pair.Steps;
  for (const auto [Index, Shape] : enumerate(List)) {
    const uint64_t Share =
        Index + 1 == List.size()
            ? 2 * Steps
            : Steps * (Index + List.size()) / (2 * List.size());
    if (Pair.Steps - Start <=
        (Inputs < FewestInputs ? 4 * std::max(Steps, StepsOfARun) : Share))
      if (auto Found = testShape(Shape, Samples()); Found || Unsupported)
        return Found;
  }
  return std::nullopt;
}

/// Accumulators overflow soonest on the longest shape, with constant data.
std::optional<Witness> Tester::testExtremes() {
  for (unsigned Sample = 1; Sample <= ConstantSamples && !Tested.empty();
       ++Sample) {
    const auto Longest = std::ranges::max_element(
        Tested, {}, [](const auto &Each) { return Each.second.Steps; });
    if (auto Found = test(Longest->first, {.Sample = Sample}))
      return Found;
  }
  return std::nullopt;
}

std::optional<Witness> Tester::testShapes(uint64_t Steps) {
  Shapes = Maker.all();
  std::optional<Witness> Found = sweep(Shapes.Small, Steps / 2, [&] {
    return SmallVector<unsigned>{0, NextSample++};
  });
  if (!Found && !Unsupported)
    Found = testExtremes();
  if (!Found && !Unsupported)
    Found = testData(Steps / 6);
  if (!Found && !Unsupported)
    Found = sweep(Shapes.Large, Steps,
                  [] { return SmallVector<unsigned>{1, 2, 3, 4}; });
  return Found;
}

std::optional<Witness> Tester::testNewShapes(uint64_t Steps,
                                             std::set<InputShape> &Passed) {
  std::vector<InputShape> All = Maker.all().Small;
  // One shape is always run, as it may be tried at new alignments.
  const std::optional<InputShape> Typical = Maker.around({});
  Inputs = FewestInputs * std::erase_if(All, [&](const InputShape &Each) {
             return Passed.contains(Each);
           });
  std::optional<Witness> Found =
      Typical ? testShape(*Typical, 0U) : std::nullopt;
  if (!Found)
    Found = sweep(All, Steps, [] { return SmallVector<unsigned>{0}; });
  for (const InputShape &Each : make_first_range(Tested))
    Passed.insert(Each);
  return Found;
}

std::optional<Witness> Tester::testFewShapes(uint64_t Steps) {
  const std::vector<InputShape> All = Maker.all().Small;
  const uint64_t End = Pair.Steps + Steps;
  for (size_t Left = All.size(); Left > 0 && (Pair.Steps < End || !Inputs);
       Left = Left * 2 / 3)
    if (auto Found = test(All[Left - 1], {}))
      return Found;
  std::optional<Witness> Found = testExtremes();
  return Found ? Found : testData(Steps);
}

std::optional<Witness> Tester::testData(uint64_t Steps) {
  std::vector<const TestedShape *> Short;
  for (const TestedShape &Each : make_second_range(Tested))
    Short.push_back(&Each);
  std::ranges::stable_sort(Short, {}, &TestedShape::Steps);
  while (Short.size() > 1 && Short.back()->Steps > Steps / 50)
    Short.pop_back();
  const uint64_t End = Pair.Steps + Steps;
  for (unsigned Count = 0;
       !Short.empty() && !Unsupported && Inputs < MostInputs * Pair.Effort &&
       (Pair.Steps < End || Count < 2);
       ++Count) {
    const unsigned Sample = NextSample++;
    // A step that shares no factor with most counts visits every shape.
    if (auto Found =
            test(Short[Short.size() - 1 - (Count * 101 % Short.size())]->Shape,
                 {.Sample = Sample, .Junk = Sample / 2}))
      return Found;
  }
  return std::nullopt;
}

} // namespace simdtidy::exact
