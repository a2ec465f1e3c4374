// Accesses that leave their object, or cannot be aligned.
#include "Bugs/Finders.h"
#include "Verify/Wordings.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace simdtidy::exact {

namespace {

struct BadAccess {
  TrialAccess Access;
  std::string What;
  /// It leaves an array whose size is only declared.
  bool IsPastDeclared = false;
};

StringRef verbOf(const TrialAccess &Access) {
  return Access.Writes ? "writes" : "reads";
}

/// Only an access that starts inside counts. Declared sizes often understate.
std::optional<BadAccess> pastDeclaredArray(BugSubject &Subject, BugTrial &Ran) {
  const Prototype &Takes = *Subject.function().Takes;
  for (const auto [Index, Parameter] : enumerate(Takes.Parameters)) {
    // A wrapper of one access is often copied with the size of a narrower one.
    if (!Parameter.DeclaredSize ||
        (Ran.Accesses.size() <= 2 &&
         (Subject.function().IsShared || Subject.function().IsLocal)))
      continue;
    InputModel &Model = Subject.Pair.Model;
    const Label End = addressOf(Model.targetOf(Model.elementAt(
                          addressOf(InputModel::areaOfParameter(Index))))) +
                      Parameter.DeclaredSize;
    for (const TrialAccess &Each : Ran.Accesses)
      if (Each.IsVector && Each.At < End && End < Each.At + Each.Size &&
          (Each.Writes || !Ran.Run.isReadable(End)))
        return BadAccess{
            Each,
            formatv("this {0} {1} bytes at offset {2} of {3}, which is "
                    "declared with {4}",
                    verbOf(Each), Each.Size, offsetOf(Each.At), Parameter.Name,
                    Parameter.DeclaredSize),
            true};
  }
  return std::nullopt;
}

/// The caller may pass any pointer, but none suits two such accesses.
std::optional<BadAccess> misaligned(BugSubject &Subject, const BugTrial &Ran) {
  const TrialAccess &Last = Ran.Latest;
  const std::string Start =
      formatv("this {0} with an instruction that needs {1}-byte alignment, ",
              verbOf(Last), Last.Alignment);
  if (areaOf(Last.At) >= FirstOwnArea) {
    // A compiler may align an object more than it is asked to.
    if (Ran.ran().Faults.back().ObjectAlignment < 16 || Last.At % 16 == 0)
      return std::nullopt;
    return BadAccess{Last, formatv("{0}{1} bytes past such a boundary", Start,
                                   Last.At % Last.Alignment)};
  }
  for (const TrialAccess &Each : ArrayRef(Ran.Accesses).drop_back())
    if (areaOf(Each.At) == areaOf(Last.At) && Each.Alignment >= 16 &&
        Last.At % std::min(Each.Alignment, Last.Alignment))
      return BadAccess{
          Last, formatv("{0}at {1}; line {2} needs {3} to be aligned, and "
                        "they cannot both be",
                        Start, Subject.nameOf(Last.At), Each.Place.Line,
                        Subject.nameOf(Each.At))};
  return std::nullopt;
}

std::optional<BadAccess> badAccessOf(BugSubject &Subject, BugTrial &Ran) {
  if (Ran.Returned)
    return pastDeclaredArray(Subject, Ran);
  const RunFault &Fault = Ran.ran().Faults.back();
  if (Fault.Is == RunFault::Misaligned)
    return misaligned(Subject, Ran);
  // An index that is far out may just be one that no caller gives.
  if (Fault.Is == RunFault::OutOfBounds && Fault.IsAtEdge &&
      Ran.Latest.IsVector)
    return BadAccess{Ran.Latest, "this " + Fault.What};
  return std::nullopt;
}

/// Whether the run stops elsewhere if a size, or any other scalar, is a little
/// greater. A caller then has a choice.
bool followsSizes(BugSubject &Subject, const BugTrial &Ran) {
  if (Ran.Returned || areaOf(Ran.Latest.At) >= FirstOwnArea)
    return false;
  const auto Moves = [&](const InputShape &Shape, const InputData &Data) {
    const TrialPtr Again = Subject.run(Shape, Data);
    return !Again ||
           (Again->ran().Ends != Execution::Excluded &&
            !Again->Accesses.empty() && Again->Latest.At != Ran.Latest.At);
  };
  Subject.lookCloser();
  return Moves(Ran.Run.Shape, Subject.level(1)) ||
         Moves(Ran.Run.Shape, Subject.level(2)) ||
         any_of(Subject.Pair.Sizes, [&](const SizeVariable &Each) {
           InputShape Shape = Ran.Run.Shape;
           ++Shape.Sizes[Each.At];
           return Moves(Shape, Subject.modest());
         });
}

/// Whether no likely input gets past the access.
bool alwaysHappens(BugSubject &Subject, const BadAccess &Seen) {
  Subject.lookCloser();
  for (const InputShape &Shape : Subject.likelyShapes())
    for (const InputData &Data :
         {Subject.level(0), Subject.level(1), Subject.modest(5)}) {
      const TrialPtr Ran = Subject.run(Shape, Data);
      if (!Ran ||
          (Ran->Returned && Ran->ran().Covered.contains(Seen.Access.Block) &&
           !badAccessOf(Subject, *Ran)))
        return false;
    }
  return true;
}

/// Whether other data touches the same bytes.
bool ignoresData(BugSubject &Subject, const BugTrial &Ran, uint32_t Area) {
  return all_of(std::array{0, 200}, [&](int Value) {
    const TrialPtr Again =
        Subject.runToEnd(Ran.Run.Shape, Subject.level(Value));
    return Again && Again->Touched.contains(Area) &&
           Again->Touched.at(Area) == Ran.Touched.at(Area);
  });
}

} // namespace

MaybeBug findBadAccess(BugSubject &Subject) {
  for (const TrialPtr &Ran : Subject.Usual)
    if (const std::optional<BadAccess> Bad = badAccessOf(Subject, *Ran);
        Bad && !followsSizes(Subject, *Ran) && alwaysHappens(Subject, *Bad))
      return BugReport{.Check = CheckKind::BugBounds,
                       .Place = Bad->Access.Place,
                       .Message = Bad->What,
                       .IsOverRead =
                           Bad->IsPastDeclared && !Bad->Access.Writes};
  return std::nullopt;
}

MaybeBug findAccessPastCount(BugSubject &Subject, const AnyCount &Count) {
  for (const bool Writes : {true, false})
    for (const TrialPtr &Ran : Count.Sweep)
      for (const TrialAccess &Each : Ran->Accesses) {
        const uint32_t Area = areaOf(Each.At);
        if (!Ran->Returned || Each.Writes != Writes || !Each.IsVector ||
            !Count.Steps.contains(Area) || !Count.Steps.at(Area).End ||
            !Count.hasSameLayout(*Ran))
          continue;
        TouchedBytes Allowed = Count.expected(Area, Count.in(*Ran));
        // The tail may need only the first half of each pair.
        const int64_t Step = Count.Steps.at(Area).End;
        Allowed.End = divideCeilSigned(Allowed.End, Step) * Step;
        const int64_t Excess = offsetOf(Each.At) + Each.Size - Allowed.End;
        if (Excess <= 0 ||
            (!Writes && Ran->Run.isReadable(Each.At + Each.Size - 1)))
          continue;
        Subject.lookCloser();
        if (!ignoresData(Subject, *Ran, Area) ||
            !ignoresData(Subject, *Count.Smallest.back(), Area))
          return std::nullopt;
        const Label Last = addressOf(Area) + Allowed.End - 1;
        return BugReport{
            CheckKind::BugBounds,
            Each.Place,
            formatv("this {0} {1} byte{2} past {3}, the last element{4}",
                    verbOf(Each), Excess, Excess == 1 ? "" : "s",
                    Subject.nameOf(Last), Subject.when(Ran->Run.Shape)),
            {{Count.Smallest[0]->placeOf(addressOf(Area) +
                                         Count.expected(Area, 1).End - 1),
              formatv("the tail keeps within {0} elements",
                      Subject.nameOf(Count.Count))}},
            !Writes};
      }
  return std::nullopt;
}

} // namespace simdtidy::exact
