// Lane maps for readers, and the check of lane comments. One text may be many
// functions, and then only what holds for all of them is said.
#include "Analysis/Analyser.h"
#include "Lanes/Mistakes.h"
#include "Lift/Views/Outliner.h"
#include "checks/LaneComment.h"

using namespace llvm;

namespace simdtidy::source {

void Analyser::showLanes(ArrayRef<Lifted *> Instances) {
  const auto Show = [&](const Lifted *Unit) {
    // A map is of this build, so it may look into wrappers.
    const std::unique_ptr<Lifted> Opened =
        mayHideSteps(*Unit->Source.Body.front(), Src)
            ? lift(Unit->Source, Src, Modes, {.OpensWrappers = true}).Unit
            : nullptr;
    return simdtidy::showLanes(
        outlineOf(Timeline(Opened ? *Opened : *Unit, Src)));
  };
  ShownFunction Shown = Show(Instances.front());
  for (const Lifted *Other : Instances.drop_front())
    mergeShown(Shown, Show(Other));
  if (!Shown.Statements.empty())
    Out.Lanes[Edited.stateOf(Instances.front()->Source.File)->Name].push_back(
        std::move(Shown));
}

void Analyser::checkLaneComments(ArrayRef<Lifted *> Instances) {
  const Unit &Source = Instances.front()->Source;
  FileState &State = *Edited.stateOf(Source.File);
  if (!State.Settings->enables(CheckKind::LaneComment))
    return;
  Unsettled.insert(Source.Function);
  const auto Find = [&](const Lifted *Unit) {
    return findMistakes(outlineOf(Timeline(*Unit, Src)));
  };
  std::vector<LaneMistake> Mistakes = Find(Instances.front());
  for (const Lifted *Other : Instances.drop_front()) {
    const std::vector<LaneMistake> Theirs = Find(Other);
    erase_if(Mistakes, [&](const LaneMistake &Each) {
      return none_of(Theirs, std::bind_front(&LaneMistake::isSameAs, Each));
    });
  }
  for (const LaneMistake &Each : Mistakes) {
    // A fix of the code comes first, and may take the comment with it.
    if (State.Claimed.conflicts(Each.Row) ||
        State.Declined.declines(CheckKind::LaneComment, Each.Row))
      continue;
    State.Claimed.add({Each.Row, Each.Corrected});
    Finding &New = Out.Findings.emplace_back(findingOf(Each));
    New.File = State.Name;
    New.Function = Source.Function->getNameAsString();
  }
}

} // namespace simdtidy::source
