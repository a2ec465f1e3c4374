#include "Bugs/Finders.h"

namespace simdtidy::exact {

std::optional<BugReport> findBug(const Linkage &Function) {
  const Global &Root = *Function.reached().front();
  if (!Root.Takes || !Function.hasVectors())
    return std::nullopt;
  BugSubject Subject(Function);
  if (!Subject.prepare())
    return std::nullopt;
  MaybeBug Found = findBadAccess(Subject);
  TrialPtr Symbolic;
  if (!Found)
    Found = findLostRange(Subject, Symbolic);
  if (!Found && Symbolic)
    Found = findWrongOrder(Subject, *Symbolic, /*TailDiffers=*/false);
  const std::optional<AnyCount> Count =
      Found ? std::nullopt : findAnyCount(Subject);
  if (!Found)
    Found = findUndefinedLane(Subject, Count ? &*Count : nullptr);
  if (!Found && Count)
    Found = findAccessPastCount(Subject, *Count);
  if (!Found && Count)
    Found = findSkippedElements(Subject, *Count);
  if (!Found && Count)
    Found = findTailThatDiffers(Subject, *Count, Symbolic.get());
  if (!Found && Count)
    Found = findUnequalPlaces(Subject, *Count);
  if (!Found && !Count && Symbolic)
    Found = findLostLanes(Subject, *Symbolic);
  if (Found && Found->Place.File.empty())
    Found->Place = Root.Place;
  return Found;
}

} // namespace simdtidy::exact
