// Reductions. One element at a time is changed, to see what it counts for.
#include "Bugs/BugLimits.h"
#include "Bugs/Finders.h"
#include "Exact/Valuation.h"
#include "Verify/Wordings.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <cmath>

using namespace llvm;

namespace simdtidy::exact {

namespace {

/// All elements have one value, and those that are changed another. A sum
/// notices each change, a maximum the first, and a minimum the second.
struct Nudge {
  int Level, To;
};
constexpr Nudge Nudges[] = {{1, 201}, {100, 0}, {1, -100}};
/// A reduction has few results.
constexpr size_t MostResults = 4;

/// Lane is the size of the numbers in an array whose type does not say.
InputData nudged(const BugSubject &Subject, Nudge By, Label First, int64_t Size,
                 unsigned Lane = 1) {
  return Subject.picked(0, [=](const InputElement &Each) {
    if (Each.Size < Lane && Each.At % Lane != 0 && !Each.Class->IsScalar)
      return 0;
    return Each.At - First < static_cast<uint64_t>(Size) ? By.To : By.Level;
  });
}

bool areNear(ArrayRef<TrialOutput> A, ArrayRef<TrialOutput> B) {
  return std::ranges::equal(
      A, B, [](const TrialOutput &X, const TrialOutput &Y) {
        return X.Value == Y.Value || (X.Type->Is == CType::Float &&
                                      !(std::fabs(realOf(X) - realOf(Y)) >
                                        2e-3 * std::fabs(realOf(X))));
      });
}

std::string textOf(BugSubject &Subject, ArrayRef<TrialOutput> Outputs) {
  return join(
      map_range(Outputs,
                [&](const TrialOutput &Each) { return Subject.textOf(Each); }),
      ", ");
}

/// Where a function takes any count, and its tail treats all places alike, the
/// vector code must too.
class PlaceTest {
public:
  PlaceTest(BugSubject &Subject, const AnyCount &Count, uint32_t Area, Nudge By)
      : Subject(Subject), Count(Count), By(By),
        First(addressOf(Area) + Count.expected(Area, 1).First),
        Step(Count.Steps.at(Area).End) {}

  MaybeBug run();

private:
  static constexpr int Size = MostLanes + 3;
  TrialPtr at(int Elements, int Index) {
    const auto Shape = Subject.withCount(Count.Count, Elements);
    return Shape ? Subject.runToEnd(*Shape,
                                    nudged(Subject, By, First + (Index * Step),
                                           Index < 0 ? 0 : Step))
                 : nullptr;
  }
  static bool agree(const TrialPtr &A, const TrialPtr &B) {
    return A && B && areNear(A->Outputs, B->Outputs);
  }
  BugReport describe(const BugTrial &Odd, int Index, const BugTrial &Right,
                     int OfRight, bool IsOfTail);

  BugSubject &Subject;
  const AnyCount &Count;
  const Nudge By;
  const Label First;
  const int64_t Step;
};

BugReport PlaceTest::describe(const BugTrial &Odd, int Index,
                              const BugTrial &Right, int OfRight,
                              bool IsOfTail) {
  const auto Name = [&](int At) { return Subject.nameOf(First + (At * Step)); };
  const InputElement Changed = Subject.Pair.Model.elementAt(First);
  const TrialPtr Plain = at(Size, -1);
  const bool IsDropped = Plain && areNear(Plain->Outputs, Odd.Outputs);
  BugReport Found{
      IsOfTail ? CheckKind::BugTail : CheckKind::BugReduction, Odd.OfLastVector,
      formatv("{0} {1}, unlike {2}", Name(Index),
              IsDropped ? "does not count" : "counts for something else",
              Name(OfRight))};
  Found.Notes.emplace_back(
      Odd.OfLastVector,
      formatv("if all elements are {0} and one is {1}, the function gives {2} "
              "for {3}, but {4} for {5}{6}",
              By.Level,
              Changed.Class->Type->Is == CType::Float
                  ? itostr(By.To)
                  : decimal(std::clamp<Wide>(By.To, Changed.Class->Type->Least,
                                             Changed.Class->Type->Greatest)),
              textOf(Subject, Odd.Outputs), Name(Index),
              textOf(Subject, Right.Outputs), Name(OfRight),
              Subject.when(Odd.Run.Shape)));
  return Found;
}

MaybeBug PlaceTest::run() {
  const TrialPtr Plain = at(3, -1), Front = at(3, 0);
  if (!Plain || !Front || agree(Plain, Front) || !agree(Front, at(3, 1)) ||
      !agree(Front, at(3, 2)))
    return std::nullopt;
  const TrialPtr InTail = at(Size, Size - 1);
  if (!InTail)
    return std::nullopt;
  // With fewer elements than two vectors have, each lane is tried once.
  const int Lanes =
      std::clamp<int>(2 * InTail->Widest / Step, 4, MostLanes / 2);
  std::vector<std::pair<int, TrialPtr>> Odd;
  int Tried = 0;
  for (int Index = 0; Index < Size - 1; ++Index) {
    if (Index >= Lanes && Index < MostLanes - 2)
      continue;
    TrialPtr Ran = at(Size, Index);
    if (!Ran)
      return std::nullopt;
    Tried += Index < Lanes;
    if (agree(Ran, InTail))
      continue;
    Subject.lookCloser();
    Odd.emplace_back(Index, std::move(Ran));
  }
  if (Odd.empty())
    return std::nullopt;
  const auto InBody = to_vector(make_pointer_range(make_filter_range(
      Odd, [&](const auto &Each) { return Each.first < Lanes; })));
  const bool IsOfTail =
      InBody.empty() || (std::cmp_equal(InBody.size(), Tried) &&
                         all_of(InBody, [&](const auto *Each) {
                           return agree(Each->second, Odd[0].second);
                         }));
  // Floats may be rounded, or estimated, in another way.
  if (IsOfTail && Subject.HasFloats &&
      std::ranges::equal(Odd[0].second->Outputs, InTail->Outputs,
                         [](const TrialOutput &A, const TrialOutput &B) {
                           return !areFarApart(A, B, /*HasFloats=*/true);
                         }))
    return std::nullopt;
  return describe(*Odd[0].second, Odd[0].first, *InTail, Size - 1, IsOfTail);
}

/// What each lane of one input counts for.
struct LaneWeights {
  std::vector<Label> Lanes;
  std::vector<double> Effects;
  /// It changes the last vector, though perhaps not the lane that is read.
  std::vector<bool> Reaches;
  double Unit = 0;
  unsigned Size = 0;
};

/// The first inputs of the array that lie side by side.
std::vector<InputElement> firstRunOf(BugTrial &Ran, uint32_t Area) {
  std::vector<InputElement> Run;
  for (const InputElement &Each : Ran.Run.elements())
    if (areaOf(Each.At) == Area && Run.size() < MostLanes &&
        !Ran.outputAt(Each.At) &&
        (Run.empty() || Run.back().At + Run.back().Size == Each.At))
      Run.push_back(Each);
  return Run;
}

std::optional<LaneWeights> weigh(BugSubject &Subject, const BugTrial &Symbolic,
                                 ArrayRef<InputElement> Run, Nudge By) {
  const CType &Holder = *Subject.Pair.Model.region(areaOf(Run[0].At))->Type;
  LaneWeights Found{
      .Unit = static_cast<double>(By.To - By.Level),
      .Size = std::max(Run[0].Size, Holder.IsVector ? Symbolic.FirstLane : 1)};
  const auto With = [&](Label At, int64_t Size) {
    return Subject.runToEnd(Symbolic.Run.Shape,
                            nudged(Subject, By, At, Size, Found.Size));
  };
  const TrialPtr Plain = With(0, 0);
  if (!Plain || Plain->Outputs.size() != 1)
    return std::nullopt;
  for (const InputElement &Each : Run) {
    if (Each.At % Found.Size)
      continue;
    const TrialPtr Ran = With(Each.At, Found.Size);
    if (!Ran || Ran->Outputs.size() != 1)
      return std::nullopt;
    Found.Lanes.push_back(Each.At);
    Found.Effects.push_back(realOf(Ran->Outputs[0]) -
                            realOf(Plain->Outputs[0]));
    Found.Reaches.push_back(Ran->LastVector != Plain->LastVector);
  }
  return Found;
}

/// Some lanes stand in for others, so that the weights still add up.
bool countsTwice(const LaneWeights &Weights) {
  const ArrayRef<double> Effects = Weights.Effects;
  const auto AddsUpIn = [&](double Unit) {
    double Sum = 0;
    for (const double Each : Effects)
      if (const double Times = Each / Unit; Times >= 0 && Times == floor(Times))
        Sum += Times;
      else
        return false;
    return Sum == static_cast<double>(Effects.size());
  };
  return AddsUpIn(Weights.Unit) || any_of(Effects, [&](double Each) {
           return Each != 0 && AddsUpIn(Each);
         });
}

/// Half the lanes count alike, and the others not at all. That is how a short
/// row is summed too, unless they were folded as well, or lie between those
/// that count.
bool dropsHalf(const LaneWeights &Weights) {
  const ArrayRef<double> Effects = Weights.Effects;
  const size_t Kept = find(Effects, 0) - Effects.begin();
  if (Kept < 2 || Effects.size() % (2 * Kept) != 0)
    return false;
  bool AreFolded = true;
  for (const auto [Index, Each] : enumerate(Effects)) {
    if (Each != (Index / Kept % 2 ? 0 : Effects[0]))
      return false;
    AreFolded &= Weights.Reaches[Index];
  }
  return Effects.size() > 2 * Kept ? Kept * Weights.Size >= 8 : AreFolded;
}

/// A helper may be meant for half a vector, and a short row is often loaded
/// with its neighbours.
bool isMeantWhole(BugSubject &Subject, ArrayRef<InputElement> Run) {
  const Global &Function = Subject.function();
  return Subject.Pair.Model.region(areaOf(Run[0].At))->Is ==
                 InputRegion::Parameter
             ? !Function.IsLocal && !Function.IsShared
             : Run.size() * Run[0].Size >= 16;
}

BugReport describeWeights(BugSubject &Subject, const BugTrial &Symbolic,
                          const LaneWeights &Weights, bool IsTwice) {
  constexpr size_t MostShown = 16;
  const ArrayRef<double> Effects = Weights.Effects;
  double Mean = 0;
  for (const double Each : Effects)
    Mean += Each / static_cast<double>(Effects.size());
  const auto Times = [&](double Effect) {
    return itostr(std::lround(Effect / (IsTwice ? Mean : Effects[0])));
  };
  const InputRegion &In =
      *Subject.Pair.Model.region(areaOf(Weights.Lanes.front()));
  const size_t Dropped = find(Effects, 0) - Effects.begin();
  return {CheckKind::BugReduction, Symbolic.OfLastVector,
          formatv("this reduction {0}: the first lanes of {1} count {2} times",
                  IsTwice ? "counts some lanes more than once, and drops others"
                          : "drops half its lanes",
                  In.Name,
                  join(map_range(
                           Effects.take_front(std::max(MostShown, Dropped + 1)),
                           Times),
                       " "))};
}

} // namespace

MaybeBug findUnequalPlaces(BugSubject &Subject, const AnyCount &Count) {
  const std::vector<TrialOutput> &Outputs = Count.Smallest.back()->Outputs;
  if (!Count.IsPlain || Outputs.empty() || Outputs.size() > MostResults ||
      Outputs.size() != Count.Smallest.front()->Outputs.size())
    return std::nullopt;
  for (const auto &[Area, Step] : Count.Steps) {
    if (!Step.End)
      continue;
    const bool IsSigned =
        Subject.Pair.Model.elementAt(addressOf(Area)).Class->Type->Least < 0;
    for (const Nudge By : ArrayRef(Nudges).drop_back(!IsSigned))
      if (MaybeBug Found = PlaceTest(Subject, Count, Area, By).run())
        return Found;
    // The arrays of a dot product go through the same steps.
    break;
  }
  return std::nullopt;
}

MaybeBug findLostLanes(BugSubject &Subject, BugTrial &Symbolic) {
  // One psadbw on half a vector is no reduction of the whole.
  if (Symbolic.Outputs.size() != 1 || Symbolic.VectorSteps < 2)
    return std::nullopt;
  DenseSet<Label> Counted;
  for (const ExprId Input : inputsOf(Symbolic.Outputs[0].Value))
    Counted.insert(Symbolic.Run.Table[Input].Label);
  for (const uint32_t Area :
       to_vector(make_first_range(Subject.Pair.Model.Regions))) {
    const std::vector<InputElement> Run = firstRunOf(Symbolic, Area);
    const size_t Used = count_if(Run, [&](const InputElement &Each) {
      return Counted.contains(Each.At);
    });
    if (Run.size() < 4 || Used == 0 || Used == Run.size() ||
        any_of(Run, [&](const InputElement &Each) {
          return Each.Class != Run[0].Class;
        }))
      continue;
    for (const Nudge By : ArrayRef(Nudges).drop_back()) {
      const std::optional<LaneWeights> Weights =
          weigh(Subject, Symbolic, Run, By);
      if (!Weights)
        return std::nullopt;
      if (!is_contained(Weights->Effects, 0) || all_equal(Weights->Effects))
        continue;
      if (const bool IsTwice = countsTwice(*Weights);
          IsTwice || (isMeantWhole(Subject, Run) && dropsHalf(*Weights)))
        return describeWeights(Subject, Symbolic, *Weights, IsTwice);
      return std::nullopt;
    }
  }
  return std::nullopt;
}

} // namespace simdtidy::exact
