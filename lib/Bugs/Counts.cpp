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

bool AnyCount::hasSameLayout(const BugTrial &Ran) const {
  std::map<Label, Wide> Sizes = Ran.Run.Shape.Sizes;
  Sizes[Count] = 1;
  return Sizes == Smallest.front()->Run.Shape.Sizes;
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
        Found.expected(Area, 2) != At(1) ||
        (Found.Smallest.size() > 2 && Found.expected(Area, 3) != At(2))) {
      Found.Steps.erase(Area);
      Found.IsPlain = false;
    }
  }
  return any_of(Found.Steps,
                [](const auto &Each) { return Each.second.End > 0; });
}

/// At a count of 1, a tail takes one element. A stride moves whole vectors.
static bool hasTail(const AnyCount &Found) {
  const BugTrial &One = *Found.Smallest.front();
  const auto IsOfElement = [&](const TrialAccess &Each) {
    const auto Step = Found.Steps.find(areaOf(Each.At));
    return Step != Found.Steps.end() && Step->second.End > 0 &&
           (!Each.IsVector || Step->second.End < LargestElement);
  };
  return any_of(One.Accesses, IsOfElement) &&
         all_of(One.Accesses, [&](const TrialAccess &Each) {
           const auto Step = Found.Steps.find(areaOf(Each.At));
           return Step == Found.Steps.end() || !Step->second.End ||
                  !Each.IsVector || Each.Size <= Step->second.End ||
                  One.Touched.at(Step->first).Count == Step->second.Count;
         });
}

/// The tail must stand for all of the vector code, so it uses the same arrays.
/// A table of the program's may hold anything here, and would mislead.
static bool usesSameArrays(BugSubject &Subject, const BugTrial &Short,
                           const BugTrial &Long) {
  return std::ranges::equal(make_first_range(Short.Touched),
                            make_first_range(Long.Touched)) &&
         none_of(make_first_range(Short.Touched), [&](uint32_t Area) {
           return Subject.Pair.Model.region(Area)->Is == InputRegion::Variable;
         });
}

static std::optional<AnyCount> tryCount(BugSubject &Subject, Label Count,
                                        const InputData &Data) {
  AnyCount Found{Count};
  for (const Wide Value : {1, 2, 3}) {
    const std::optional<InputShape> Shape = Subject.withCount(Count, Value);
    if (!Shape || !Found.Smallest.emplace_back(Subject.runToEnd(*Shape, Data)))
      return std::nullopt;
    // Most functions take whole vectors only.
    if (Value == 2 && Found.Smallest[0]->Touched == Found.Smallest[1]->Touched)
      return std::nullopt;
  }
  // A guard that is off by one lets four lanes loose on three elements.
  if (any_of(Found.Smallest[2]->ran().Covered, [&](const CodeBlock *Block) {
        return Block->HasVectors &&
               !Found.Smallest[0]->ran().Covered.contains(Block) &&
               !Found.Smallest[1]->ran().Covered.contains(Block);
      })) {
    Found.Sweep.push_back(std::move(Found.Smallest.back()));
    Found.Smallest.pop_back();
  }
  if (!findSteps(Found) || !hasTail(Found))
    return std::nullopt;
  for (const Wide Value : {4,  5,  7,  8,  9,  12, 15, 16, 17, 24,  31,
                           32, 33, 48, 63, 64, 65, 68, 72, 96, 127, 128})
    if (const std::optional<InputShape> Shape = Subject.withCount(Count, Value))
      if (TrialPtr Ran = Subject.run(*Shape, Data); Ran && Ran->Counts)
        Found.Sweep.push_back(std::move(Ran));
  const BugTrial &One = *Found.Smallest.front();
  if (Found.Sweep.empty() ||
      Found.Sweep.back()->Accesses.size() <= One.Accesses.size())
    return std::nullopt;
  Found.IsPlain &= usesSameArrays(Subject, One, *Found.Sweep.back());
  return Found;
}

std::optional<AnyCount> findAnyCount(BugSubject &Subject) {
  for (const SizeVariable &Each : Subject.Pair.Sizes)
    // A search goes to the end only if all its elements are alike.
    for (const InputData &Data : {Subject.modest(), Subject.level(1)})
      if (Each.Is == SizeVariable::Count)
        if (std::optional<AnyCount> Found = tryCount(Subject, Each.At, Data))
          return Found;
  return std::nullopt;
}

} // namespace simdtidy::exact
