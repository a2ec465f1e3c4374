// A function as a compiler sees it: with its loops of a fixed count unrolled,
// and its wrappers inlined through this build's branches.
#include "Advise/Memo.h"
#include "Analysis/Analyser.h"
#include "Edit/Decide/Restate.h"
#include "Graph/Roles.h"
#include "Lift/Syntax/Intrinsics.h"
#include "Source/CountedLoop.h"
#include "Source/Variation.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Basic/TargetInfo.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

bool mayHideSteps(const Stmt &S, Sources &Src) {
  const auto *Call = dyn_cast<CallExpr>(&S);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  return passesOf(S, Src.context()) ||
         (Callee && Src.roleAt(Callee->getLocation()) == FileRole::Project &&
          handlesVectors(*Callee)) ||
         any_of(S.children(), [&](const Stmt *Child) {
           return Child && mayHideSteps(*Child, Src);
         });
}

/// Whether some build of it names no intrinsic, and may be for any processor.
static bool isPortable(const Lifted &Unit, Sources &Src) {
  const FileText &File = Src.textOf(Unit.Source.File);
  return none_of(Unit.Calls, [&](const CalledIntrinsic &Call) {
    const std::optional<unsigned> Offset =
        Src.offsetIn(Unit.Source.space(), Call.Loc);
    return Offset && !Src.varies().ofToken(Call.Loc) &&
           File.directives().isAlwaysBuiltWith(*Offset, Unit.Source.Text.Begin);
  });
}

/// Whether a step that only this view shows stands beside a shuffle.
static bool showsMore(const Lifted &Whole) {
  const Graph &G = Whole.Flow;
  const auto IsNew = [&](NodeId Id) {
    return G[Id].isCall() &&
           (Whole.Nodes[Id].InWrapper || Whole.Nodes[Id].Pass);
  };
  return any_of(seq(G.size()), [&](NodeId Id) {
    return roleOf(G, G[Id]) == Role::Shuffle &&
           (IsNew(Id) || any_of(G[Id].Operands, IsNew));
  });
}

std::unique_ptr<Lifted> Analyser::liftWhole(const Lifted &Plain) {
  if (!mayHideSteps(*Plain.Source.Body.front(), Src) || isPortable(Plain, Src))
    return nullptr;
  std::unique_ptr<Lifted> Whole =
      lift(Plain.Source, Src, Modes,
           {ViewOptions::Unrolled, How.Reparse != nullptr})
          .Unit;
  return Whole && showsMore(*Whole) ? std::move(Whole) : nullptr;
}

std::optional<Fix> Analyser::writeInLoops(ArrayRef<Advice> Ranked,
                                          const Lifted &Whole,
                                          const PreparedUnit &Plain,
                                          const Permissions &May) {
  for (const Advice &A : Ranked) {
    const std::optional<Advice> Edits = inPlace(A, Whole, Plain.Line);
    if (!Edits)
      continue;
    Editor Writer = editorFor(Plain, May);
    const uint32_t Last = Plain.Line.rootOccurrence(Edits->Roots.back());
    if (Writer.writeAs(*Edits, A, Plain.Unit.Occurrences[Last].Text) &&
        !Writer.Fixes.empty()) {
      Writer.Fixes.back().InputNames.clear();
      return std::move(Writer.Fixes.back());
    }
  }
  return std::nullopt;
}

WholeFixes Analyser::findWholeFixes(PreparedUnit &Plain) {
  const std::unique_ptr<Lifted> Whole = liftWhole(Plain.Unit);
  if (!Whole)
    return {};
  PreparedUnit Asked(*Whole, prepareFunction(*Whole), Src, Modes, true);
  WholeFixes Found{findFixes(Asked, nullptr, &Plain), Whole->Assumes};
  std::erase_if(Found.Fixes, [&](const Fix &Each) {
    return !Each.Advised.isWorthADiff(Asked.For.MinGain);
  });
  for (Fix &Each : Found.Fixes)
    Each.RestsOnIncluder = Whole->RestsOnIncluder;
  if (!Found.Fixes.empty())
    Plain.For = Asked.For;
  return Found;
}

FunctionKey Analyser::keyOf(const Lifted &Unit) {
  std::string Name;
  raw_string_ostream Stream(Name);
  Unit.Source.Function->getNameForDiagnostic(
      Stream, Src.context().getPrintingPolicy(), /*Qualified=*/true);
  return {Edited.stateOf(Unit.Source.File)->Name, Unit.Source.Text.Begin, Name};
}

static FunctionFixes digestsOf(const WholeFixes &Found) {
  FunctionFixes Own{{}, Found.Assumes};
  for (const Fix &Each : Found.Fixes)
    Own.Digests.insert(digestOf(Each.Changes));
  return Own;
}

std::set<FunctionKey> Analyser::functionsThatNeed(const BuildChange &Build) {
  if (!Assumed) {
    Assumed.emplace();
    for (const Lifted &Plain : make_pointee_range(Functions))
      if (const std::unique_ptr<Lifted> Whole =
              settingsOf(Plain.Source) ? liftWhole(Plain) : nullptr)
        (*Assumed)[keyOf(Plain)] = Whole->Assumes;
  }
  std::set<FunctionKey> Keys;
  for (const auto &[Key, Tests] : *Assumed)
    if (!Tests.empty() && all_of(Tests, [&](const MacroTest &Each) {
          return Build.Macros.contains(Each.Name);
        }))
      Keys.insert(Key);
  return Keys;
}

BuildFixes Analyser::wholeFixes(const std::set<FunctionKey> &Wanted) {
  BuildFixes All;
  for (const FunctionDecl *Function : Src.functions()) {
    const std::optional<Unit> Source = unitOf(*Function, Src);
    if (!Source || !settingsOf(*Source) ||
        !Wanted.contains(keyOf(Lifted(*Source))))
      continue;
    FunctionFixes &Own = All[keyOf(Lifted(*Source))];
    const std::unique_ptr<Lifted> Unit =
        mayHideSteps(*Source->Body.front(), Src)
            ? lift(*Source, Src, Modes).Unit
            : nullptr;
    if (!Unit)
      continue;
    PreparedUnit Plain(*Unit, prepareFunction(*Unit), Src, Modes);
    Own = digestsOf(findWholeFixes(Plain));
  }
  return All;
}

BuildFixes Analyser::fixesOfBuild(const BuildChange &Build, ASTContext &Other,
                                  Preprocessor &PP, OptionsForFile OptionsFor) {
  // Its extensions only price its own branches: a fix may use no more.
  AnalysisOptions There = How;
  There.IRDump = nullptr;
  There.Settled = nullptr;
  There.MostAllowed = {};
  for (const Extension Each : allExtensions())
    if (Src.context().getTargetInfo().hasFeature(nameOf(Each)))
      There.MostAllowed |= {Each};
  return Analyser(Other, PP, OptionsFor, There)
      .wholeFixes(functionsThatNeed(Build));
}

std::vector<Fix> Analyser::agreedWholeFixes(PreparedUnit &Plain) {
  const Target Own = Plain.For;
  WholeFixes Found = findWholeFixes(Plain);
  if (Found.Fixes.empty())
    return {};
  const std::set<std::string> Agreed =
      Others.agreed(keyOf(Plain.Unit), digestsOf(Found));
  std::erase_if(Found.Fixes, [&](const Fix &Each) {
    const bool IsDropped = !Agreed.contains(digestOf(Each.Changes));
    if (IsDropped)
      Out.Withheld.push_back({Edited.stateOf(Plain.Unit.Source.File)->Name,
                              Each.Place.Begin,
                              Plain.Unit.Source.Function->getNameAsString(),
                              "it does not hold for every #if arm of a wrapper",
                              Each.Advised.gain()});
    return IsDropped;
  });
  if (Found.Fixes.empty())
    Plain.For = Own;
  return std::move(Found.Fixes);
}

} // namespace simdtidy::source
