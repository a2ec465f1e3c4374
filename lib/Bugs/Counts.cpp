#include "Bugs/Counts.h"

using namespace llvm;

namespace simdtidy::exact {

/// One step of a count adds no more bytes to a row. More would be a new row.
constexpr int64_t LargestElement = 16;

TouchedBytes AnyCount::expected(uint32_t Area, Wide At) const {
  const TouchedBytes &One = Smallest.front()->Touched.at(Area),
                     &Step = Steps.at(Area);
  const int64_t More = At - 1;
  return {One.First, One.End + (More * Step.End),
          One.Count + (More * Step.Count)};
}

static bool findSteps(AnyCount &Found) {
  for (const auto &[Area, One] : Found.Smallest[0]->Touched) {
    const auto At = [&](unsigned Index) {
      const auto &All = Found.Smallest[Index]->Touched;
      return All.contains(Area) ? All.at(Area) : TouchedBytes();
    };
    const TouchedBytes Step{0, At(1).End - One.End, At(1).Count - One.Count};
    Found.Steps[Area] = Step;
    if (Step.End < 0 || Step.End > LargestElement ||
        Found.expected(Area, 2) != At(1) || Found.expected(Area, 3) != At(2)) {
      Found.Steps.erase(Area);
      Found.IsPlain = false;
    }
  }
  return any_of(Found.Steps,
                [](const auto &Each) { return Each.second.End > 0; });
}

static std::optional<AnyCount> tryCount(BugSubject &Subject, Label Count) {
  AnyCount Found{Count};
  for (const Wide Value : {1, 2, 3}) {
    const std::optional<InputShape> Shape = Subject.withCount(Count, Value);
    if (!Shape || !Found.Smallest.emplace_back(
                      Subject.runToEnd(*Shape, Subject.modest())))
      return std::nullopt;
    // Most functions take whole vectors only.
    if (Value == 2 && Found.Smallest[0]->Touched == Found.Smallest[1]->Touched)
      return std::nullopt;
  }
  if (!findSteps(Found))
    return std::nullopt;
  for (const Wide Value : {4,  5,  7,  8,  9,  12, 15, 16, 17, 24,  31,
                           32, 33, 48, 63, 64, 65, 68, 72, 96, 127, 128})
    if (const std::optional<InputShape> Shape = Subject.withCount(Count, Value))
      if (TrialPtr Ran = Subject.run(*Shape, Subject.modest());
          Ran && Ran->Counts)
        Found.Sweep.push_back(std::move(Ran));
  return Found;
}

std::optional<AnyCount> findAnyCount(BugSubject &Subject) {
  for (const SizeVariable &Each : Subject.Pair.Sizes)
    if (Each.Is == SizeVariable::Count)
      if (std::optional<AnyCount> Found = tryCount(Subject, Each.At))
        return Found;
  return std::nullopt;
}

} // namespace simdtidy::exact
