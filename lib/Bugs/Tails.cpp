// Vector code against its own tail. With one more element, the vector code does
// what the tail did, so the two runs can be compared.
#include "Bugs/BugLimits.h"
#include "Bugs/Finders.h"
#include "Support/Mixing.h"
#include "Verify/Wordings.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace simdtidy::exact {

namespace {

constexpr unsigned SamplesOfATail = 8;

bool grows(const AnyCount &Count, Label At) {
  const auto Step = Count.Steps.find(areaOf(At));
  return Step != Count.Steps.end() && Step->second.End > 0;
}

/// The first element that both store, and that differs.
const TrialOutput *firstThatDiffers(const BugSubject &Subject,
                                    const AnyCount &Count,
                                    const BugTrial &Short,
                                    const BugTrial &Long) {
  for (const TrialOutput &Each : Short.Outputs)
    if (const TrialOutput *Other = Long.outputAt(Each.At);
        Other && grows(Count, Each.At) &&
        areFarApart(Each, *Other, Subject.HasFloats))
      return &Each;
  return nullptr;
}

/// Whether an element's value has nothing to do with the count, as far as the
/// tail alone and the vector code alone can tell. That is not so for a mirror,
/// or a filter that treats its edge apart.
bool ignoresCount(BugSubject &Subject, const AnyCount &Count,
                  const InputData &Data) {
  const auto Agree = [&](Wide Few, Wide More) {
    const auto At = [&](Wide Value) {
      const auto Shape = Subject.withCount(Count.Count, Value);
      return Shape ? Subject.runToEnd(*Shape, Data) : nullptr;
    };
    const TrialPtr Short = At(Few), Long = At(More);
    return Short && Long && !firstThatDiffers(Subject, Count, *Short, *Long);
  };
  return Agree(1, 2) && Agree(2, 3) && Agree(MostLanes, 2 * MostLanes);
}

/// "a[7] = 3, b[7] = 200": what the other arrays hold for the same element.
std::string inputsFor(BugSubject &Subject, const AnyCount &Count, BugTrial &Ran,
                      Label Output) {
  constexpr size_t MostShown = 6;
  const uint32_t Own = areaOf(Output);
  const int64_t Index = (offsetOf(Output) - Count.expected(Own, 1).First) /
                        Count.Steps.at(Own).End;
  std::vector<std::string> Parts;
  for (const auto &[Area, Step] : Count.Steps) {
    const Label First =
        addressOf(Area) + Count.expected(Area, 1).First + (Index * Step.End);
    for (Label At = First; At < First + Step.End && Parts.size() < MostShown;) {
      const InputElement Each = Subject.Pair.Model.elementAt(At);
      if (any_of(Ran.Accesses, [&](const TrialAccess &Access) {
            return !Access.Writes && At - Access.At < Access.Size;
          }))
        Parts.push_back(Subject.nameOf(At) + " = " +
                        valueText(*Each.Class->Type,
                                  Ran.Run.valueOf(Each).value(),
                                  Subject.Pair.Model));
      At += Each.Size;
    }
  }
  return join(Parts, ", ");
}

BugReport describe(BugSubject &Subject, const AnyCount &Count, BugTrial &Short,
                   const BugTrial &Long, const TrialOutput &Element) {
  const std::string Name = Subject.nameOf(Element.At),
                    Inputs = inputsFor(Subject, Count, Short, Element.At),
                    Size = Subject.nameOf(Count.Count);
  const bool IsDoneTwice =
      count_if(Short.Accesses, [&](const TrialAccess &Each) {
        return Each.Writes && Element.At - Each.At < Each.Size;
      }) > count_if(Long.Accesses, [&](const TrialAccess &Each) {
        return Each.Writes && Element.At - Each.At < Each.Size;
      });
  BugReport Found{
      CheckKind::BugTail, Long.placeOf(Element.At),
      formatv("{0}: {1} is {2} when {3} = {4}, but {5} when {3} = {6}",
              IsDoneTwice ? "an element is done twice"
                          : "the vector code and its tail disagree",
              Name, Subject.textOf(*Long.outputAt(Element.At)), Size,
              decimal(Count.in(Long)), Subject.textOf(Element),
              decimal(Count.in(Short)))};
  Found.Notes.emplace_back(Short.placeOf(Element.At),
                           "the tail gives " + Subject.textOf(Element) +
                               " here" + (Inputs.empty() ? "" : ", for ") +
                               Inputs);
  return Found;
}

/// Bytes take any value, and so do the function's own constants and their
/// neighbours. Wider elements stay small, as codecs seldom fill them.
InputData dataFor(const BugSubject &Subject, unsigned Sample) {
  if (Sample % 4 != 3 || Subject.Pair.Landmarks.empty() || Subject.HasFloats)
    return Subject.modest(Sample + ConstantSamples);
  const std::vector<int64_t> Marks(Subject.Pair.Landmarks.begin(),
                                   Subject.Pair.Landmarks.end());
  return Subject.picked(Sample, [=](const InputElement &Each) {
    const uint64_t Random = mixed(Sample, Each.At);
    return Each.Class->IsScalar ? 1 + static_cast<int64_t>(Random % 7)
                                : Marks[Random % Marks.size()] - 1 +
                                      static_cast<int64_t>((Random >> 32) % 3);
  });
}

} // namespace

MaybeBug findSkippedElements(BugSubject &Subject, const AnyCount &Count) {
  const auto Touches = [](const BugTrial &Ran, Label At) {
    const MemoryCell *Cell = Ran.ran().cellAt(At);
    return Cell && Cell->Touched != Never;
  };
  for (const TrialPtr &Ran : Count.Sweep)
    for (const auto &[Area, Step] : Count.Steps) {
      const TouchedBytes Wanted = Count.expected(Area, Count.in(*Ran));
      // Only in an array that is done whole, in one row.
      if (!Ran->Returned || !Step.End || Step.Count != Step.End ||
          Wanted.Count != Wanted.End - Wanted.First)
        continue;
      Label At = addressOf(Area) + Wanted.First;
      const Label End = addressOf(Area) + Wanted.End;
      while (At < End && Touches(*Ran, At))
        ++At;
      // A search that has ended early does not go further at any count.
      if (At == End || none_of(Count.Sweep, [&](const TrialPtr &Other) {
            return Touches(*Other, End - 1);
          }))
        continue;
      Subject.lookCloser();
      if (const TrialPtr OnAnyData =
              Subject.runToEnd(Ran->Run.Shape, std::nullopt);
          !OnAnyData || Touches(*OnAnyData, At))
        return std::nullopt;
      return BugReport{
          CheckKind::BugTail,
          Count.Smallest[0]->placeOf(addressOf(Area) + Wanted.First),
          formatv("{0} is skipped by both the vector code and this tail{1}",
                  Subject.nameOf(At), Subject.when(Ran->Run.Shape))};
    }
  return std::nullopt;
}

MaybeBug findTailThatDiffers(BugSubject &Subject, const AnyCount &Count,
                             const BugTrial *Symbolic) {
  const auto Odd = Subject.withCount(Count.Count, (2 * MostLanes) - 1),
             Round = Subject.withCount(Count.Count, 2 * MostLanes);
  if (!Odd || !Round || !Count.IsPlain ||
      Count.in(*Count.Sweep.back()) != 2 * MostLanes ||
      none_of(Count.Sweep.back()->Outputs,
              [&](const TrialOutput &Each) { return grows(Count, Each.At); }))
    return std::nullopt;
  bool IsFair = true;
  const auto Compare = [&](BugTrial &Short, const BugTrial &Long) -> MaybeBug {
    const TrialOutput *Element = firstThatDiffers(Subject, Count, Short, Long);
    if (!Element || !IsFair)
      return std::nullopt;
    Subject.lookCloser();
    IsFair = ignoresCount(Subject, Count, Long.Run.Data.value_or(InputData()));
    if (!IsFair)
      return std::nullopt;
    MaybeBug Order =
        Symbolic ? findWrongOrder(Subject, *Symbolic, /*TailDiffers=*/true)
                 : std::nullopt;
    return Order ? Order : describe(Subject, Count, Short, Long, *Element);
  };
  // Short rows may be given another filter on purpose.
  for (const TrialPtr &Ran : drop_end(Count.Sweep))
    if (Count.in(*Ran) > MostLanes)
      if (MaybeBug Found = Compare(*Ran, *Count.Sweep.back()))
        return Found;
  for (unsigned Sample = 1; IsFair && Sample < SamplesOfATail; ++Sample)
    if (const TrialPtr Short = Subject.runToEnd(*Odd, dataFor(Subject, Sample)))
      if (const TrialPtr Long =
              Subject.runToEnd(*Round, dataFor(Subject, Sample)))
        if (MaybeBug Found = Compare(*Short, *Long))
          return Found;
  return std::nullopt;
}

} // namespace simdtidy::exact
