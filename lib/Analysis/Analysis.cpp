#include "Advise/Memo.h"
#include "Analysis/Analyser.h"
#include "Catalog/Names.h"
#include "Lift/Syntax/Intrinsics.h"
#include "Source/Variation.h"
#include "checks/Check.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/Decl.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/ScopeExit.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

const Options *Analyser::settingsOf(const Unit &Source) {
  const FileState *State = Edited.stateOf(Source.File);
  return State ? State->Settings : nullptr;
}

bool Analyser::wantsFixes(const Unit &Source) {
  const Options *Settings = settingsOf(Source);
  return How.FindsFixes && Settings && !WithBugs.contains(Source.Function) &&
         any_of(allChecks(), [&](const CheckInfo &Check) {
           return Check.ReportsAdvice && Settings->enables(Check.Kind);
         });
}

FunctionCeiling Analyser::ceilingOf(const FunctionDecl &Function,
                                    ArrayRef<CalledIntrinsic> Calls,
                                    const Options &Settings) {
  SmallVector<IntrinsicUse> Uses;
  for (const CalledIntrinsic &Call : Calls)
    Uses.push_back({Call.Row, Call.Loc, Call.ThroughSimde});
  return Limits.of(Function, Uses, Settings);
}

const FunctionCeiling &Analyser::helperCeiling(const FunctionDecl &Helper,
                                               const Options &Settings) {
  const auto [Known, IsNew] = HelperCeilings.try_emplace({&Helper, &Settings});
  if (!IsNew)
    return Known->second;
  // Under clangd, a helper in a header is no unit of the analysis.
  std::unique_ptr<Lifted> Own;
  const Lifted *Body = LiftedAs.lookup(&Helper);
  if (const std::optional<Unit> Source =
          Body ? std::nullopt : unitOf(Helper, Src))
    Body = (Own = lift(*Source, Src, Modes).Unit).get();
  return Known->second = ceilingOf(
             Helper, Body ? ArrayRef(Body->Calls) : ArrayRef<CalledIntrinsic>(),
             Settings);
}

bool Analyser::isPinned(SourceLocation Loc, bool IfChanged) {
  const auto [File, Offset] = SM.getDecomposedLoc(Loc);
  const FileState *State = Edited.stateOf(File);
  return State && (State->Declined.pins({Offset, Offset}) ||
                   (IfChanged && State->Claimed.covers(Offset)));
}

/// A step that a fix changes in its macro or helper is left alone at each use.
void Analyser::pin(Lifted &Unit) {
  for (const auto [Id, From] : enumerate(Unit.Nodes))
    if (Node &Call = Unit.Flow[Id]; Call.isCall() && !Call.Pinned)
      Call.Pinned =
          isPinned(SM.getSpellingLoc(From.Spelled), true) ||
          (!Unit.Source.Macro && isPinned(SM.getFileLoc(From.Used), false));
}

static bool hasOpenCall(const Graph &G) {
  return any_of(G.nodes(),
                [](const Node &N) { return N.isCall() && !N.Pinned; });
}

Target Analyser::prepareFunction(Lifted &Unit) {
  if (!hasOpenCall(Unit.Flow))
    return {};
  const Options &Settings = *settingsOf(Unit.Source);
  FunctionCeiling Own = ceilingOf(*Unit.Source.Function, Unit.Calls, Settings);
  ExtensionSet UsedHere;
  for (const CalledIntrinsic &Call : Unit.Calls)
    UsedHere |= Call.Row->Shows.withImplied();
  for (const auto [Id, From] : enumerate(Unit.Nodes)) {
    Node &Call = Unit.Flow[Id];
    if (!Call.isCall())
      continue;
    Call.Ceiling = Own.At(SM.getFileLoc(From.Used));
    for (const auto &[Helper, Loc] : From.Helpers) {
      const FunctionCeiling &Inner = helperCeiling(*Helper, Settings);
      // Only the helper that spells the step says what it may become, beyond
      // what the caller uses itself.
      if (Helper == From.Helpers.back().first)
        Call.Ceiling &= Inner.At(SM.getFileLoc(Loc)) | UsedHere;
      Own.For.Allow512Bit |= Inner.For.Allow512Bit;
      Own.For.Neon |= Inner.For.Neon;
      if (Inner.For.Simde && !std::exchange(Own.For.Simde, true))
        Own.For.SimdeHeaders = Inner.For.SimdeHeaders;
    }
    Own.For.Allow512Bit |= Call.Row->width() == 64;
  }
  pin(Unit);
  Floats.mark(Unit);
  Own.For.Allowed &= How.MostAllowed;
  return Own.For;
}

Target Analyser::prepareMacro(Lifted &Unit, const MacroBody &Body) {
  const Options &Settings = *settingsOf(Unit.Source);
  Target For = ceilingOf(*Unit.Source.Function, Unit.Calls, Settings).For;
  std::set<unsigned> SeenUses;
  // Uses in one function differ only in the #ifs around them.
  DenseSet<std::pair<const FunctionDecl *, SourceLocation>> Judged;
  for (const source::Unit &Use : Body.Uses) {
    if (const auto [File, Offset] = SM.getDecomposedSpellingLoc(Use.Macro->Use);
        Src.wholeOf(File) == Src.wholeOf(Unit.Source.File))
      SeenUses.insert(Offset);
    if (!Judged.insert({Use.Function, SM.getExpansionLoc(Use.Macro->Use)})
             .second)
      continue;
    const SourceLocation Inside = SM.getComposedLoc(Use.Macro->Body, 0);
    std::vector<CalledIntrinsic> Calls = Unit.Calls;
    for (CalledIntrinsic &Call : Calls)
      Call.Loc = Inside;
    For.Allowed &= ceilingOf(*Use.Function, Calls, Settings).At(Inside);
  }
  // A use that this build leaves out may be for any processor that the macro's
  // own calls allow.
  const FileText &Text = Src.textOf(Unit.Source.File);
  if (any_of(Text.mentionsOf(Unit.Source.Macro->Name), [&](unsigned Offset) {
        return !Text.tokenFrom(Offset)->InDirective &&
               !SeenUses.contains(Offset);
      })) {
    ExtensionSet Used;
    for (const CalledIntrinsic &Call : Unit.Calls)
      Used |= Call.Row->Shows.withImplied();
    For.Allowed &= Used;
  }
  pin(Unit);
  Floats.mark(Unit);
  return For;
}

/// As in clang-tidy, a NOLINT counts at each macro on the way to the file.
bool Analyser::isDeclinedAt(SourceLocation Use, CheckKind Check) {
  const auto [File, Offset] = SM.getDecomposedSpellingLoc(Use);
  const FileState *State = Edited.stateOf(File);
  return (State && State->Declined.declines(Check, {Offset, Offset})) ||
         (Use.isMacroID() &&
          isDeclinedAt(SM.getImmediateExpansionRange(Use).getBegin(), Check));
}

Permissions Analyser::permissionsFor(const PreparedUnit &Asked,
                                     const MacroBody *Macro) {
  const auto MayChange = [this, Macro,
                          Settings = settingsOf(Asked.Unit.Source)](
                             CheckKind Check, FileID File, TextRange Range) {
    const FileState *State = Edited.stateOf(File);
    const auto Declines = [&](const Unit &Use) {
      return isDeclinedAt(Use.Macro->Use, Check);
    };
    return Settings->enables(Check) &&
           !(State && State->Declined.declines(Check, Range)) &&
           !(Macro && all_of(Macro->Uses, Declines));
  };
  return {Asked.For, MayChange, Macro && Macro->PureArguments,
          How.ChecksIncluders};
}

Editor Analyser::editorFor(const PreparedUnit &Asked, const Permissions &May) {
  const FileID File = Asked.Unit.Source.File;
  return {Asked.Line, May, Edited.styleOf(File), Edited.stateOf(File)->Claimed,
          Pointers};
}

Frequency Analyser::frequencyOf(const Lifted &Unit, const MacroBody *Macro) {
  return {Src, *settingsOf(Unit.Source), Unit,
          Macro ? ArrayRef(Macro->Uses) : ArrayRef<source::Unit>()};
}

Constraints Analyser::weighed(const PreparedUnit &Asked,
                              const MacroBody *Macro) {
  Constraints Allowed = Asked.Allowed;
  const Frequency Often = frequencyOf(Asked.Unit, Macro);
  Allowed.Runs = Often.weightOutsideLoops();
  for (const auto [Id, Each] : enumerate(Allowed.Nodes))
    if (Asked.Unit.Flow[Id].isCall())
      Each.Runs = Often.weightOf(Id);
  return Allowed;
}

std::vector<Fix> Analyser::findFixes(PreparedUnit &Asked,
                                     const MacroBody *Macro,
                                     const PreparedUnit *Plain) {
  if (!hasOpenCall(Asked.Unit.Flow))
    return {};
  Asked.Allowed = weighed(Asked, Macro);
  const scope_exit Dump([&] {
    if (How.IRDump)
      advise(Asked.Unit.Flow, Asked.Allowed, Asked.For, How.IRDump);
  });
  Permissions May = permissionsFor(Asked, Macro);
  std::vector<CallableHelper> Helpers;
  std::set<std::string> &Refused = Asked.Allowed.Refused;
  for (unsigned Round = 1;; ++Round) {
    const bool IsLast = Round == MaxRefusalRounds;
    const size_t Known = Refused.size();
    std::vector<RankedAdvice> Places =
        AdviceMemo::shared().advise(Asked.Unit.Flow, Asked.Allowed, Asked.For);
    if (!Places.empty())
      WithAdvice.try_emplace(Asked.Unit.Source.Function);
    std::vector<Advice> Withheld;
    std::erase_if(Places, [&](const RankedAdvice &Each) {
      if (!Each.front().Withheld.empty())
        Withheld.push_back(Each.front());
      return !Each.front().Withheld.empty() ||
             (Plain && !Each.front().isWorthADiff(Asked.For.MinGain));
    });
    const scope_exit AtEnd([&] {
      if (IsLast || Refused.size() == Known)
        for (const Advice &A : Withheld)
          withhold(Asked.Unit, A, A.Withheld);
    });
    if (Places.empty())
      return {};
    if (Round == 1 && !Macro)
      May.Helpers = Helpers = helpersCalledBy(Asked.Line, Modes);
    Editor Writer = editorFor(Asked, May);
    Writer.expect(Places);
    for (const ArrayRef<Advice> Ranked : Places) {
      if (std::optional<Fix> InLoops =
              Plain ? writeInLoops(Ranked, Asked.Unit, *Plain, May)
                    : std::nullopt)
        return {std::move(*InLoops)};
      for (const Advice &A :
           Writer.writeFirst(IsLast ? Ranked.take_front() : Ranked))
        Refused.insert(A.identity());
    }
    if (IsLast || Refused.size() == Known)
      return std::move(Writer.Fixes);
  }
}

void Analyser::analyseMacro(const MacroBody &Body) {
  const Unit &First = Body.Uses.front();

  if (!wantsFixes(First) || any_of(Body.Uses, [&](const Unit &Use) {
        return WithBugs.contains(Use.Function);
      }))
    return;
  const std::unique_ptr<Lifted> Unit = lift(First, Src, Modes).Unit;
  if (!Unit)
    return;
  PreparedUnit Asked(*Unit, prepareMacro(*Unit, Body), Src, Modes);
  for (Fix &Found : findFixes(Asked, &Body))
    report(*Unit, Asked.For, std::move(Found), &Body);
}

/// Why no fix may bring an intrinsic into the function; empty if one may.
static StringRef whyNoIntrinsics(const Lifted &Unit, Sources &Src) {
  const FunctionDecl &Function = *Unit.Source.Function;
  if (Function.isConstexprSpecified() && !isLambdaCallOperator(&Function))
    return "it is constexpr";
  const auto IsIntrinsic = [&](const Provenance &From) {
    return prefixOfIntrinsicAt(From.Spelled, Src).has_value();
  };
  if (any_of(Unit.Nodes, IsIntrinsic) || !hasOpenCall(Unit.Flow) ||
      any_of(namesIn(Function.getType().getAsString()), [](StringRef Name) {
        return isVectorTypeName(withoutSimdePrefix(Name));
      }))
    return "";
  return "it uses only GNU vectors, which build for any processor";
}

static bool sameChanges(const Fix &A, const Fix &B) {
  return llvm::equal(A.Changes, B.Changes,
                     [](const Change &X, const Change &Y) {
                       return X.Range == Y.Range && X.Text == Y.Text;
                     });
}

std::vector<PreparedUnit>
Analyser::prepareInstances(ArrayRef<Lifted *> Instances) {
  std::vector<PreparedUnit> All;
  for (Lifted *Unit : Instances) {
    if (const StringRef Why = whyNoIntrinsics(*Unit, Src); !Why.empty()) {
      if (any_of(Unit->Flow.nodes(), [](const Node &N) {
            return N.isCall() && (!N.Row->isLanguage() ||
                                  N.Row->Meaning == Family::ShuffleVector);
          }))
        skip(*Unit->Source.Function, Why);
      return {};
    }
    if (hasVector(*Unit->Source.Function->getBody()) &&
        Edited.stateOf(Unit->Source.File)
            ->Declined.isLeftOpen(Unit->Source.Text))
      // The word is split so that clang-tidy does not take it for a marker
      // here.
      skip(*Unit->Source.Function, "a NOL"
                                   "INTBEGIN above it is never closed");
    All.emplace_back(*Unit, prepareFunction(*Unit), Src, Modes);
  }
  return All;
}

/// One text may be many functions: a template's instantiations, or a header's
/// inclusions. A fix must be found in each that compiles its place.
void Analyser::analyseInstances(MutableArrayRef<PreparedUnit> Instances) {
  struct Advised {
    const Lifted *Unit;
    Target For;
    std::vector<Fix> Fixes;
  };
  std::vector<Advised> All;
  for (PreparedUnit &Each : Instances) {
    // A fix elsewhere may have claimed some of its text by now.
    pin(Each.Unit);
    // A fix of the whole may change any value, so the others wait for it.
    std::vector<Fix> Fixes = agreedWholeFixes(Each);
    if (Fixes.empty()) {
      Fixes = findFixes(Each);
      if (How.FindsWithheld && All.empty())
        withholdForOtherBuilds(Each, Fixes);
    }
    All.push_back({&Each.Unit, Each.For, std::move(Fixes)});
  }
  for (const Advised &Each : All)
    for (const Fix &Found : Each.Fixes) {
      const auto Agrees = [&](const Advised &Other) {
        return &Other == &Each || any_of(Other.Fixes, [&](const Fix &F) {
          return sameChanges(F, Found);
        }) || none_of(Other.Unit->Statements, [&](const Statement &S) {
          return any_of(Found.Changes, [&](const Change &C) {
            return isa<Expr, DeclStmt, ReturnStmt>(S.Written) &&
                   S.Text.Begin <= C.Range.End && C.Range.Begin < S.Text.End;
          });
        });
      };
      if (all_of(All, Agrees))
        report(*Each.Unit, Each.For, Found);
    }
}

/// For functions of which none is another's helper.
void Analyser::analyseLevel(ArrayRef<ArrayRef<Lifted *>> Texts) {
  std::vector<std::vector<PreparedUnit>> Prepared;
  std::vector<std::pair<const PreparedUnit *, Constraints>> Open;
  for (const ArrayRef<Lifted *> Instances : Texts)
    for (const PreparedUnit &Each :
         Prepared.emplace_back(prepareInstances(Instances)))
      if (hasOpenCall(Each.Unit.Flow))
        Open.emplace_back(&Each, weighed(Each));
  // Only Advise can run on other threads: the AST is not safe there. Its
  // answers wait in the memo.
  if (How.ShareOut && Open.size() > 1)
    How.ShareOut(Open.size(), [&](size_t Index) {
      const auto &[Each, Allowed] = Open[Index];
      AdviceMemo::shared().advise(Each->Unit.Flow, Allowed, Each->For);
    });
  for (std::vector<PreparedUnit> &Instances : Prepared)
    analyseInstances(Instances);
}

bool Analyser::restsOnIncluder(const Lifted &Unit, const Fix &Found) {
  if (!Src.isHeader(Unit.Source.File))
    return false;
  // Other files give a macro other arguments, and a function other pointers.
  if (Unit.RestsOnIncluder || Unit.Source.Macro || Found.TrustsPointer ||
      Found.RestsOnIncluder)
    return true;
  const ExtensionSet Declared =
      helperCeiling(*Unit.Source.Function, *settingsOf(Unit.Source))
          .AlwaysDeclared;
  return any_of(Found.Advised.After.nodes(), [&](const Node &N) {
    return N.isCall() && !Declared.contains(N.Row->Needs);
  });
}

void Analyser::report(const Lifted &Unit, const Target &For, Fix Found,
                      const MacroBody *Macro) {
  const source::Unit &Source = Unit.Source;
  const bool RestsOnIncluder = restsOnIncluder(Unit, Found);
  FileState &State = *Edited.stateOf(Source.File);
  if (any_of(Found.Changes,
             [&](const Change &C) { return State.Claimed.conflicts(C.Range); }))
    return;
  const auto Convert = [](TextRange R) {
    return FileRange{R.Begin, R.End - R.Begin};
  };
  std::vector<TextEdit> Edits;
  Edits.reserve(Found.Changes.size());
  for (const Change &Each : Found.Changes)
    Edits.push_back({Convert(Each.Range), Each.Text});
  if (!Found.Advised.isWorthADiff(For.MinGain))
    return Out.Slight.push_back(
        {State.Name, Found.Place.Begin, std::move(Edits)});
  const FixWorth Worth = Found.Advised.Worth;
  const auto NameOf = [&](NodeId Id) { return Found.InputNames[Id]; };
  Finding New = findingOf(std::move(Found.Advised), For, Convert(Found.Place),
                          {Found.Prefix, NameOf});
  New.File = State.Name;
  frequencyOf(Unit, Macro).score(New, Worth, For);
  New.Function = Source.Macro ? Source.Macro->Name.str()
                              : Source.Function->getNameAsString();

  New.Replacement = std::move(Found.Replacement);
  New.Waits = Found.Waits;
  New.DeletesDeclaration = Found.DeletesDeclaration;
  New.RestsOnIncluder = RestsOnIncluder;

  if (Source.Macro)
    if (const auto [File, Use] =
            SM.getDecomposedExpansionLoc(Source.Macro->Use);
        File == SM.getMainFileID())
      New.FirstUse = Use;
  for (const unsigned Comment : Found.StaleComments)
    New.Notes.push_back(
        {Comment, "check that this comment still holds after the fix"});
  for (const Change &Each : Found.Changes)
    State.Claimed.add(Each);
  New.Edits = std::move(Edits);
  WithAdvice[Source.Function].push_back(Out.Findings.size());
  Out.Findings.push_back(std::move(New));
}

static size_t helperDepth(const Lifted &Unit) {
  size_t Depth = 0;
  for (const Provenance &From : Unit.Nodes)
    Depth = std::max(Depth, From.Helpers.size());
  return Depth;
}

void Analyser::skip(const FunctionDecl &Function, StringRef Reason) {
  Unsettled.insert(&Function);
  const auto [File, Offset] =
      SM.getDecomposedExpansionLoc(Function.getLocation());
  if (const FileState *State = Edited.stateOf(File); State && State->Settings)
    Out.Skipped.push_back(
        {State->Name, Offset, Function.getNameAsString(), Reason.str()});
}

/// A macro is judged by all its uses together.
static bool usesOwnMacro(const Lifted &Unit, Sources &Src) {
  return any_of(Unit.Calls, [&](const CalledIntrinsic &Call) {
    return is_contained(
        map_range(Src.expansionsOf(Call.Loc), std::mem_fn(&Expansion::Role)),
        FileRole::Project);
  });
}

void Analyser::liftFunctions() {
  for (const FunctionDecl *Function : findFunctions(Src)) {
    if (How.IsEdited && recall(*Function))
      continue;
    const std::optional<Unit> Source = unitOf(*Function, Src);
    LiftResult Result =
        Source ? lift(*Source, Src, Modes)
               : LiftResult{nullptr, "its body spans several files"};
    if (!Result.Unit) {
      if (hasVector(*Function->getBody()))
        skip(*Function, Result.WhyNot);
      continue;
    }
    if (Floats.learnFromCaller(*Result.Unit) ||
        ((How.Settles || How.IsEdited) && usesOwnMacro(*Result.Unit, Src)))
      Unsettled.insert(Function);
    LiftedAs[Function] = Result.Unit.get();
    Functions.push_back(std::move(Result.Unit));
  }
}

Analysed Analyser::run() {
  if (How.FindsBugs) {
    FoundBugs Found = searchForBugs(Src, Edited, Means, How.ShareOut);
    Out.Findings = std::move(Found.Findings);
    WithBugs = std::move(Found.Functions);
    Unsettled = std::move(Found.Accused);
  }
  if (How.FindsFixes || How.ShowsLanes)
    liftFunctions();
  // Macros and helpers come before their users.
  for (const MacroBody &Body : findMacros(Functions, Src))
    analyseMacro(Body);
  MapVector<std::pair<const FileState *, unsigned>, SmallVector<Lifted *, 1>>
      ByText;
  for (Lifted &Unit : make_pointee_range(Functions))
    if (settingsOf(Unit.Source))
      ByText[{Edited.stateOf(Unit.Source.File), Unit.Source.Text.Begin}]
          .push_back(&Unit);
  std::map<size_t, std::vector<ArrayRef<Lifted *>>> ByDepth;
  for (const auto &Instances : make_second_range(ByText))
    if (all_of(Instances,
               [&](const Lifted *Each) { return wantsFixes(Each->Source); }))
      ByDepth[helperDepth(*Instances.front())].emplace_back(Instances);
  for (const auto &Texts : make_second_range(ByDepth))
    analyseLevel(Texts);
  for (const auto &Instances : make_second_range(ByText)) {
    if (How.ShowsLanes)
      showLanes(Instances);
    if (How.FindsFixes)
      checkLaneComments(Instances);
  }
  if (How.Settles)
    settle();
  if (How.IsEdited)
    remember();
  sort(Out.Findings, [](const Finding &A, const Finding &B) {
    return std::tie(A.File, A.Place.Offset, A.Place.Length) <
           std::tie(B.File, B.Place.Offset, B.Place.Length);
  });
  return std::move(Out);
}

} // namespace simdtidy::source

simdtidy::Analysed simdtidy::analyse(ASTContext &Context, Preprocessor &PP,
                                     OptionsForFile OptionsFor,
                                     const AnalysisOptions &How) {
  return source::Analyser(Context, PP, OptionsFor, How).run();
}
