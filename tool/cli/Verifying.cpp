#include "cli/Verifying.h"
#include "Pairs/Differences.h"
#include "Pairs/PairSource.h"
#include "Pairs/PairSpeed.h"
#include "Pairs/StoredVerdicts.h"
#include "Report/Baseline.h"
#include "Report/SetUpHints.h"
#include "Report/Summary.h"
#include "Report/Text.h"
#include "Scan/ArmBuilds.h"
#include "Support/Output.h"

using namespace llvm;
using namespace simdtidy::exact;

namespace simdtidy {
namespace {

/// Where there is no terminal to count on, a line is written this often.
constexpr std::chrono::seconds ProgressInterval(30);

class Verification {
public:
  Verification(const Request &Asked, ProjectBuilds &Project,
               const Scanner &Threads, FoundPairs Found)
      : Asked(Asked), Project(Project), Threads(Threads),
        Found(std::move(Found)) {}

  Expected<ExitStatus> run(FindingFilter &Chosen);

private:
  UnitStore &storeOfReferences() const {
    return Found.Earlier ? *Found.Earlier : *Found.Present;
  }
  void addFailures(UnitStore &Store, StringRef Prefix);
  Error checkAssumptions() const;
  PairVerdict verdictOf(const FunctionPair &Pair) const;
  void verifyAll();
  void dropCoveredHelpers();
  Error addReplaysAndSpeeds();

  void summarise(const Report &R, unsigned Known) const;

  const Request &Asked;
  ProjectBuilds &Project;
  const Scanner &Threads;
  FoundPairs Found;
  /// One for each of its pairs.
  std::vector<VerifiedPair> Rows;
  ScanResult Result;
};

/// A file that the build leaves out need not compile, unless it was named. Nor
/// need a build that we made up, if the project's own does.
void Verification::addFailures(UnitStore &Store, StringRef Prefix) {
  for (const std::string &File : Store.Roots) {
    const std::vector<BuiltUnit> &Units = Store.unitsOf(File);
    const bool HasOne = any_of(
        Units, [](const BuiltUnit &Each) { return Each.Made.Unit != nullptr; });
    if (HasOne)
      Result.Scanned.insert(File);
    for (const BuiltUnit &Each : Units) {
      if (Each.Made.Unit ||
          (Units.back().IsGuess && !Each.IsGuess &&
           Each.Build.InDatabase != Listing::Listed && Units.back().Made.Unit))
        continue;
      const bool Must =
          (!Each.IsGuess && Each.Build.InDatabase == Listing::Listed) ||
          (Project.Wanted.Named.contains(File) &&
           (!HasOne || Found.Pairs.empty())) ||
          (Found.Earlier && !HasOne &&
           Each.Build.InDatabase == Listing::NoDatabase &&
           hasSourceExtension(File));
      std::vector<std::string> &Errors =
          (Must ? Result.Failures : Result.SkippedFiles)[File];
      std::vector<std::string> New;
      for (const std::string &Message :
           ArrayRef(Each.Made.Errors).take_front(20))
        New.push_back(Prefix.str() + Message);
      Errors.insert(Each.IsGuess && !HasOne ? Errors.begin() : Errors.end(),
                    New.begin(), New.end());
    }
  }
}

/// One from the command line must be about some pair.
Error Verification::checkAssumptions() const {
  std::map<std::string, std::string> Errors;
  std::set<std::string> Used;
  for (const FunctionPair &Pair : Found.Pairs)
    for (const Global *Side : {Pair.Function, Pair.Reference})
      for (const Assumption &Each :
           Side ? ArrayRef(Side->Assumes) : ArrayRef<Assumption>()) {
        if (Each.Place && !Each.Test)
          return createStringError(formatv(
              "{0}:{1}: cannot assume '{2}': {3}", shownPath(*Each.Place.File),
              Each.Place.Line, Each.Text, Each.Error));
        if (Each.Test)
          Used.insert(Each.Text);
        else
          Errors.try_emplace(Each.Text, Each.Error);
      }
  for (const auto &[Text, Why] : Errors)
    if (!Used.contains(Text))
      return createStringError("--assume: cannot assume '" + Twine(Text) +
                               "': " + Why);
  return Error::success();
}

PairVerdict Verification::verdictOf(const FunctionPair &Pair) const {
  if (!Pair.Reference)
    return {.Detail = "no function '" + Pair.NameOfReference +
                      "' is defined in the project"};
  const Linkage Reference = storeOfReferences().link(*Pair.Reference),
                Function = Found.Present->link(*Pair.Function);
  const PairOptions How{
      Project.Settings.of(*Pair.Function->Place.File).Own.SearchEffort ==
          Effort::High,
      Found.Earlier != nullptr, Asked.Measure || Asked.Confirm};
  const std::optional<Cache> &Stored = Threads.cache();
  const std::string Key =
      join_items('\0', "verdict", originOf(Reference, storeOfReferences()),
                 originOf(Function, *Found.Present), join(Asked.Assumes, "\n"),
                 formatv("{0}{1}{2}", How.HasHighEffort, How.ReferenceIsOld,
                         How.WritesTimings)
                     .str());
  if (std::optional<PairVerdict> Known =
          Stored ? loadVerdict(*Stored, Key) : std::nullopt)
    return std::move(*Known);
  PairVerdict Verdict{.Detail = "simd-tidy crashed on it; please report this"};
  if (survives([&] { Verdict = verifyPair(Reference, Function, How); }) &&
      Stored)
    storeVerdict(*Stored, Key, Verdict);
  return Verdict;
}

void Verification::verifyAll() {
  std::ranges::stable_sort(Found.Pairs, {}, [](const FunctionPair &Each) {
    return std::tie(*Each.Function->Place.File, Each.Function->Place.Line,
                    Each.Function->SourceName);
  });
  Rows.resize(Found.Pairs.size());
  std::mutex Lock;
  size_t Done = 0;
  auto LastLine = std::chrono::steady_clock::now();
  Threads.forEachInParallel(
      Rows.size(),
      [&](size_t Index) {
        const FunctionPair &Pair = Found.Pairs[Index];
        Rows[Index] = {.Function = Pair.Function->SourceName,
                       .Reference = Pair.NameOfReference,
                       .Place = Pair.Function->Place,
                       .OfReference =
                           Pair.Reference ? Pair.Reference->Place : CodePlace(),
                       .Revision = Found.Earlier ? *Asked.ChangedSince : "",
                       .Verdict = verdictOf(Pair)};
        const std::scoped_lock Held(Lock);
        const auto Now = std::chrono::steady_clock::now();
        if (++Done < Rows.size() && !errs().is_displayed() &&
            Now - LastLine >= ProgressInterval) {
          errs() << formatv("simd-tidy: verified {0} of {1} pairs\n", Done,
                            Rows.size());
          LastLine = Now;
        }
      },
      "verifying");
}

/// An edit may change a static helper and its callers together. If those
/// callers are as they were, the helper's own verdict says nothing.
void Verification::dropCoveredHelpers() {
  std::set<const Global *> Equal;
  for (const auto [Pair, Row] : zip(Found.Pairs, Rows))
    if (Row.Verdict.Is <= PairVerdict::Tested)
      Equal.insert(Pair.Function);
  const std::function<bool(const Global &, unsigned)> IsCovered =
      [&](const Global &Helper, unsigned Depth) {
        std::vector<const Global *> Users;
        for (const Global &Each : Helper.Unit->Globals)
          if (is_contained(Each.Uses, &Helper) && &Each != &Helper)
            Users.push_back(&Each);
        return Helper.IsLocal && *Helper.Place.File == Helper.Unit->File &&
               !Users.empty() && Depth < 8 &&
               all_of(
                   Users,
                   [&](const Global *Each) {
                     return Equal.contains(Each) ||
                            (Each->Place && IsCovered(*Each, Depth + 1));
                   });
      };
  for (size_t Index = Rows.size(); Index-- > 0;)
    if (Rows[Index].Verdict.Is > PairVerdict::Tested &&
        IsCovered(*Found.Pairs[Index].Function, 0)) {
      Rows.erase(Rows.begin() + Index);
      Found.Pairs.erase(Found.Pairs.begin() + Index);
    }
}

Error Verification::addReplaysAndSpeeds() {
  std::set<std::string> Taken;
  for (auto [Pair, Row] : zip(Found.Pairs, Rows)) {
    if (Asked.Keep && Row.Verdict.Is == PairVerdict::Differs)
      if (Error Bad =
              keepReplay(Row, Found.Present->builtOf(*Pair.Function->Unit),
                         *Asked.Keep, Taken)
                  .moveInto(Row.Replay))
        return Bad;
    if (Row.Verdict.Is > PairVerdict::Tested)
      continue;
    const std::array Sides = {BuiltSide{*Pair.Reference, storeOfReferences()},
                              BuiltSide{*Pair.Function, *Found.Present}};
    if (Asked.Confirm)
      if (Error Bad = pricePair(Sides, Row.Verdict, *Asked.Confirm,
                                Project.Settings.of(Row.Place.File).Own,
                                Threads.cache())
                          .moveInto(Row.Confirmed))
        return Bad;
    if (Asked.Measure)
      Row.Measured = timePair(Sides, Row.Verdict);
  }
  return Error::success();
}

void Verification::summarise(const Report &R, unsigned Known) const {
  if (Asked.ListSkipped)
    writeSkipped(Result, errs());
  writeFailures(Result, Asked.ListSkipped, errs());
  writeSetUpHints(Result, Asked.Flags.ProjectRoot, errs());
  errs() << "simd-tidy: " << countVerdicts(R.Verified);
  if (Known)
    errs() << formatv("; {0} of the differences filtered out", Known);
  if (Found.New)
    errs() << formatv("; {0} with no earlier self",
                      Found.New == 1 ? "1 new function"
                                     : utostr(Found.New) + " new functions");
  errs() << '\n';
  if (Rows.empty() && !Found.Earlier && Asked.Verify->empty())
    errs() << "simd-tidy: a pair is named as scale_c and scale_avx2 are, or "
              "has the comment '// simd-tidy: equals NAME'\n";
  if (!Result.SkippedFiles.empty())
    writeSkippedFiles(Result.SkippedFiles, Asked.ListSkipped, errs());
  std::set<StringRef> Advice;
  for (const std::vector<std::string> &Errors :
       make_second_range(Result.SkippedFiles))
    if (StringRef First = Errors.front(); First.consume_front("error: ") &&
                                          First.starts_with("Arm's") &&
                                          Advice.insert(First).second)
      errs() << "simd-tidy: NEON code was not verified: " << First << '\n';
}

Expected<ExitStatus> Verification::run(FindingFilter &Chosen) {
  addFailures(*Found.Present, "");
  if (Found.Earlier)
    addFailures(*Found.Earlier, "in " + *Asked.ChangedSince + ": ");
  if (Error Bad = checkAssumptions())
    return Bad;
  verifyAll();
  if (Found.Earlier)
    dropCoveredHelpers();
  if (Error Bad = addReplaysAndSpeeds())
    return Bad;
  if (Error Bad = addDifferences(Rows, Result))
    return Bad;
  std::vector<Entry> Entries = entriesOf(Result, Project.Root);
  if (Error Bad = Chosen.apply(Entries, {}))
    return Bad;

  const Report R{Entries, Result, Project.Root, Rows, /*IsOfVerify=*/true};
  if (Asked.WriteBaseline)
    if (Error Bad = updateBaseline(R, *Asked.WriteBaseline))
      return Bad;
  if (!Asked.WriteBaseline || Asked.Write != writeText)
    Asked.Write(R, outs());
  outs().flush();
  summarise(R, count_if(Rows, [](const VerifiedPair &Each) {
                 return Each.Verdict.Is == PairVerdict::Differs;
               }) - Entries.size());
  for (const std::string &Unreadable : Project.Wanted.Errors)
    printErrors(createStringError(Unreadable));
  const bool MissesOne = any_of(zip(Found.Pairs, Rows), [](const auto &Each) {
    return std::get<0>(Each).IsNamed &&
           std::get<1>(Each).Verdict.Is == PairVerdict::Unsupported;
  });
  if (MissesOne || !Result.Failures.empty() || !Project.Wanted.Errors.empty())
    return Failed;
  return !Entries.empty() && !Asked.ExitZero && !Asked.WriteBaseline
             ? HasFindings
             : Clean;
}

} // namespace

Expected<ExitStatus> runVerify(const Request &Asked, const Inputs &Wanted,
                               ConfigLookup &Config, SettingsTable &Settings,
                               const ScanOptions &How, FindingFilter Chosen) {
  ProjectBuilds Project(Asked.Flags, Config, Settings, Wanted, How.Parsing);
  if (!Wanted.Sources.empty())
    if (Error BadDatabase =
            Project.buildsOf(*Wanted.Sources.begin()).takeError())
      return BadDatabase;
  const Workspace OnDisk;
  const Scanner Threads(OnDisk, Settings, Project.Flags, How);
  const PairQuery Query{Project, Threads, Asked.Assumes};
  Expected<FoundPairs> Found =
      !Asked.Verify->empty() ? findNamedPairs(Query, *Asked.Verify)
      : Asked.ChangedSince   ? findChangedPairs(Query, *Asked.ChangedSince)
                             : findProjectPairs(Query);
  if (!Found)
    return Found.takeError();
  // Here the revision has chosen the pairs, and does not filter lines.
  Chosen.Changed.reset();
  return Verification(Asked, Project, Threads, std::move(*Found)).run(Chosen);
}

} // namespace simdtidy
