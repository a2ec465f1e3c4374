// Real gains that get no fix, so that the summary can say so.
#include "Advise/Memo.h"
#include "Analysis/Analyser.h"
#include "Source/Variation.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

void Analyser::withhold(const Lifted &Unit, const Advice &A, StringRef Reason) {
  Unsettled.insert(Unit.Source.Function);
  const Provenance &From =
      Unit.Nodes[A.Rotates ? A.Rotates->Parts.front() : A.Roots.back()];
  const auto [File, Offset] =
      SM.getDecomposedLoc(Unit.Source.Macro ? SM.getSpellingLoc(From.Used)
                                            : SM.getFileLoc(From.Used));
  const FileState *State = Edited.stateOf(File);
  const auto IsDeclined = [&](NodeId Id) {
    return isDeclinedAt(Unit.Nodes[Id].Used, A.Check) ||
           isDeclinedAt(Unit.Nodes[Id].Spelled, A.Check);
  };
  if (State && State->Settings && State->Settings->enables(A.Check) &&
      A.isWorthADiff(State->Settings->MinGain) &&
      none_of(A.Removed, IsDeclined))
    Out.Withheld.push_back({State->Name, Offset,
                            Unit.Source.Macro
                                ? Unit.Source.Macro->Name.str()
                                : Unit.Source.Function->getNameAsString(),
                            Reason.str(), A.gain()});
}

/// Lifts the function again as if this build were the only one.
void Analyser::withholdForOtherBuilds(const PreparedUnit &Plain,
                                      ArrayRef<Fix> Made) {
  if (!Plain.Unit.HasDoubts)
    return;
  std::unique_ptr<Lifted> Alone;
  {
    const SaveAndRestore Blind(Src.varies().TakesOnlyThisBuild, true);
    Alone = lift(Plain.Unit.Source, Src, Modes).Unit;
  }
  if (!Alone || Alone->Flow.str() == Plain.Unit.Flow.str())
    return;
  std::set<SourceLocation> Changed;
  for (const Fix &Each : Made)
    if (Each.Advised.isWorthADiff(Plain.For.MinGain))
      for (const NodeId Id : Each.Advised.Removed)
        Changed.insert(Id < Plain.Unit.Nodes.size() ? Plain.Unit.Nodes[Id].Used
                                                    : SourceLocation());
  const PreparedUnit Asked(*Alone, prepareFunction(*Alone), Src, Modes);
  for (const RankedAdvice &Place :
       AdviceMemo::shared().advise(Alone->Flow, weighed(Asked), Asked.For)) {
    const Advice &A = Place.front();
    if (!A.Withheld.empty() || any_of(A.Removed, [&](NodeId Id) {
          return Changed.contains(Alone->Nodes[Id].Used);
        }))
      continue;
    const auto StandIn = find_if(A.Removed, [&](NodeId Id) {
      return Src.varies().isSupplied(Alone->Flow[Id].Row->Name,
                                     Alone->Nodes[Id].Used);
    });
    withhold(*Alone, A,
             StandIn == A.Removed.end()
                 ? "an #if or a -D may give this code another meaning"
                 : "the project has its own " +
                       Alone->Flow[*StandIn].Row->Name + " for some builds");
  }
}

} // namespace simdtidy::source
