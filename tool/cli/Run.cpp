#include "cli/Run.h"
#include "Confirm/Keep.h"
#include "Installation.h"
#include "Report/Baseline.h"
#include "Report/Filter.h"
#include "Report/Summary.h"
#include "Report/Text.h"
#include "Support/Output.h"
#include "cli/CheckedEntries.h"
#include "cli/Measuring.h"
#include "cli/ShowLanes.h"
#include "cli/Verifying.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// Each fix is cheaper than what it replaces, so the rounds end by themselves.
/// Real code needs a few, and a long unrolled sum one for every few terms.
constexpr unsigned MostRounds = 1000;
/// A first run's summary must fit in ten lines.
constexpr size_t MostFirstVariants = 3, MostVariants = 12;

ScanOptions scanOptionsOf(const Request &Asked) {
  ScanOptions How{.EachIsa = Asked.EachIsa, .Threads = Asked.Threads};
  How.Parsing.Headers = {resourceFolderOf(Asked.Program),
                         fallbackHeadersOf(Asked.Program)};
  How.Parsing.Does = Asked.ShowLanes ? Pass::Lanes : Pass::Analyse;
  How.Parsing.DumpIR = Asked.DumpIR;
  How.Parsing.KeepsCode = Asked.Measure;
  if (!Asked.NoCache)
    How.Parsing.Stored = Cache::open(Asked.Program);
  return How;
}

Expected<FindingFilter> filterOf(const Request &Asked) {
  FindingFilter Chosen;
  if (Asked.Baseline) {
    Expected<std::vector<KnownFinding>> Known = readBaseline(*Asked.Baseline);
    if (!Known)
      return Known.takeError();
    for (const KnownFinding &Each : *Known)
      Chosen.Baseline.insert(Each.Fingerprint);
  }
  if (Asked.Only && !Asked.Only->empty() && all_of(*Asked.Only, isHexDigit))
    Chosen.OnlyGroup = Asked.Only;
  else if (Asked.Only)
    if (Error Bad = FileLine::parse(*Asked.Only).moveInto(Chosen.Only))
      return Bad;
  if (Asked.ChangedSince)
    if (Error Bad =
            ChangedLines::since(*Asked.ChangedSince, Asked.Flags.ProjectRoot)
                .moveInto(Chosen.Changed))
      return Bad;
  return Chosen;
}

Expected<std::optional<Regex>> headerFilterOf(const Request &Asked) {
  if (!Asked.HeaderFilter)
    return std::nullopt;
  // As in clang-tidy, an empty filter matches no header.
  Regex Filter(Asked.HeaderFilter->empty() ? "^$" : *Asked.HeaderFilter);
  if (std::string Why; !Filter.isValid(Why))
    return createStringError("--header-filter: '" + *Asked.HeaderFilter +
                             "' is not a regular expression: " + Why);
  return Filter;
}

/// Asked before the scan, so that a slip of the hand costs no time either.
Error checkOutputs(const Request &Asked) {
  if (Asked.WriteBaseline && Asked.WriteBaseline == Asked.ExportFixes)
    return createStringError(
        "--write-baseline and --export-fixes name one file");
  if (Asked.WriteBaseline)
    if (Error Bad = mayReplace(*Asked.WriteBaseline, "a baseline", isBaseline))
      return Bad;
  if (Asked.ExportFixes)
    return mayReplace(*Asked.ExportFixes, "a file of fixes", holdsFixes);
  return Error::success();
}

class Run {
public:
  Run(const Request &Asked, const Inputs &Wanted, SettingsTable &Settings,
      FindingFilter Chosen)
      : Asked(Asked), Wanted(Wanted), Chosen(std::move(Chosen)),
        Flags(Asked.Flags), Scan(Files, Settings, Flags, scanOptionsOf(Asked)) {
    if (Asked.Measure)
      Stopwatch.emplace(Asked);
    if (Asked.Confirm)
      Compilers.emplace(*Asked.Confirm, Scan, Files);
    Totals.ExcludedFiles = Wanted.Excluded;
    Totals.ListSkipped = Asked.ListSkipped;
    Totals.Verb = Asked.Diff ? "would fix" : "fixed";
    Totals.HasVariants =
        any_of(concat<const std::string>(Wanted.Sources, Wanted.Headers),
               [&](const std::string &Path) {
                 return !Settings.of(Path).Own.FlagVariants.empty();
               });
  }

  Expected<ExitStatus> run();

private:
  Error collect();
  Error confirm();
  Error fixUntilNothingIsLeft();
  void saveFixes();
  Error useDrafts(Drafts New, const std::set<std::string> &Changed);
  Expected<std::vector<Entry>> nextFixes();
  Error checkTheRest();
  void leaveOut(const Entry &E, const Twine &Why);
  void writeFiles();
  void fail(Error Failure);
  Report report() const { return {Entries, Result, Asked.Flags.ProjectRoot}; }

  const Request &Asked;
  const Inputs &Wanted;
  FindingFilter Chosen;
  Workspace Files;
  Commands Flags;
  Scanner Scan;
  std::optional<Measuring> Stopwatch;
  std::optional<Confirmer> Compilers;
  KeptAssembly Assembly;
  /// The fixes of this round that a compiler makes worse code of.
  std::vector<Entry> Worse;

  ScanResult Result;
  /// The chosen findings of Result.
  std::vector<Entry> Entries;
  /// By fingerprint: the fixes that the last check has refused.
  std::map<std::string, FixVerdict> LeftOut;
  RunTally Totals;
  bool HasFailed = false;
};

void Run::fail(Error Failure) {
  printErrors(std::move(Failure));
  HasFailed = true;
}

Error Run::collect() {
  Result = Scan.result();
  Entries = entriesOf(Result, Asked.Flags.ProjectRoot);
  const size_t Found = Entries.size();
  Error Bad = Chosen.apply(Entries, Files.drafts());
  Totals.Filtered = Found - Entries.size();
  for (Entry &E : Entries)
    if (const auto Refused = LeftOut.find(E.Fingerprint);
        Refused != LeftOut.end())
      setCheck(E, Refused->second);
  if (Bad)
    return Bad;
  if (Error NotTimed = Stopwatch ? Stopwatch->apply(Entries) : Error::success())
    return NotTimed;
  return Compilers ? confirm() : Error::success();
}

/// A fix that was worse is judged again in each round, as the code around it
/// has changed. So a second run finds nothing more to do.
Error Run::confirm() {
  if (Error Bad = Compilers->confirm(Entries))
    return Bad;
  if (Asked.Keep)
    Assembly.add(Entries, Compilers->changes(), Asked.Flags.ProjectRoot);
  Worse.clear();
  if (Asked.Fix || Asked.Diff || Asked.ExportFixes) {
    copy_if(Entries, std::back_inserter(Worse), isWorse);
    erase_if(Entries, isWorse);
  }
  Totals.Worse = Worse.size();
  return Error::success();
}

Error Run::useDrafts(Drafts New, const std::set<std::string> &Changed) {
  Files.setDrafts(std::move(New));
  return Scan.rescan(Changed);
}

void Run::leaveOut(const Entry &E, const Twine &Why) {

  errs() << printable(formatv("{0}:{1}: note: this fix is left out: {2}",
                              shownPath(E.Path), E.line(), Why)
                          .str())
         << '\n';
}

/// Leaves for a later round each fix that comes out better after the others of
/// its function.
std::vector<Entry> withoutWaiting(std::vector<Entry> Fixes) {
  std::set<std::pair<std::string, std::string>> Changing;
  for (const Entry &E : Fixes)
    if (!E.Found.Waits)
      Changing.emplace(E.Path, E.Found.Function);
  erase_if(Fixes, [&](const Entry &E) {
    return E.Found.Waits && !Changing.emplace(E.Path, E.Found.Function).second;
  });
  return Fixes;
}

bool hasNoEdit(const Entry &E) { return E.Found.Edits.empty(); }

Expected<std::vector<Entry>> Run::nextFixes() {
  std::vector<Entry> Fixes = Entries;
  erase_if(Fixes, hasNoEdit);
  Fixes = withoutWaiting(std::move(Fixes));
  if (Error Bad = checkEntries(Fixes, Result, Scan, Files))
    return Bad;
  for (const Entry &E : Fixes)
    if (hasNoEdit(E)) {
      LeftOut[E.Fingerprint] = *E.Checked;
      leaveOut(E, E.Checked->Reason);
      setCheck(*std::ranges::find(Entries, E.Fingerprint, &Entry::Fingerprint),
               *E.Checked);
    }
  // Those that waited for a fix that is left out have their turn.
  if (std::erase_if(Fixes, hasNoEdit) > 0 && Fixes.empty())
    return nextFixes();
  return Fixes;
}

/// For the reports that hold edits.
Error Run::checkTheRest() {
  if (!Asked.ExportFixes &&
      (Asked.Diff || (Asked.Write != writeJson && Asked.Write != writeSarif)))
    return Error::success();
  if (Error Bad = checkEntries(Entries, Result, Scan, Files))
    return Bad;
  for (const Entry &E : Entries)
    if (E.Checked && hasNoEdit(E) && !LeftOut.contains(E.Fingerprint))
      leaveOut(E, E.Checked->Reason);
  return Error::success();
}

/// Works on drafts, so that no file is written before its fixes have parsed.
Error Run::fixUntilNothingIsLeft() {
  for (unsigned Round = 0; Round < MostRounds; ++Round) {
    std::vector<Entry> Fixes;
    if (Error Bad = nextFixes().moveInto(Fixes))
      return Bad;
    if (Fixes.empty())
      return Error::success();
    const Drafts Before = Files.drafts();
    const std::set<const Job *> FailedBefore = Scan.failedBuilds();
    std::set<std::string> Changed;
    for (const Entry &E : Fixes)
      Changed.insert(E.Path);
    if (Error Bad = useDrafts(withFixes(Before, Fixes), Changed))
      return Bad;

    const std::set<const Job *> Broken =
        set_difference(Scan.failedBuilds(), FailedBefore);
    if (Broken.empty()) {
      append_range(Totals.Fixed, Fixes);
    } else if (Error Bad = useDrafts(Before, Changed)) {
      return Bad;
    } else {
      fail(createStringError("the fixes were not applied, because " +
                             shownPath((*Broken.begin())->File) +
                             " failed with them"));
      return collect();
    }
    if (Error Bad = collect())
      return Bad;
  }
  errs() << "simd-tidy: stopped at the limit of " << MostRounds
         << " rounds of fixes; run it again\n";
  return Error::success();
}

void Run::saveFixes() {
  for (const auto &[Path, File] : Files.drafts())
    if (Error NotSaved = save(Path, File)) {
      fail(std::move(NotSaved));
      erase_if(Totals.Fixed, [&](const Entry &E) { return E.Path == Path; });
      Result.Failures[Path] = {"its fixes could not be written"};
    }
}

void Run::writeFiles() {
  if (Compilers && Asked.Keep)
    if (Error NotKept = Assembly.write(*Asked.Keep))
      fail(std::move(NotKept));
  if (Asked.ExportFixes) {
    std::string Text;
    raw_string_ostream Out(Text);
    std::vector<Entry> Fixes = Entries;
    erase_if(Fixes, hasNoEdit);
    writeFixes({Fixes, Result, Asked.Flags.ProjectRoot}, Out);
    if (Error NotWritten = writeOutput(*Asked.ExportFixes, Text))
      fail(std::move(NotWritten));
  }
  if (Asked.WriteBaseline)
    if (Error NotWritten = updateBaseline(report(), *Asked.WriteBaseline))
      fail(std::move(NotWritten));
}

Expected<ExitStatus> Run::run() {
  for (const std::string &Unreadable : Wanted.Errors)
    fail(createStringError(Unreadable));
  if (Error Bad = Scan.scan(Wanted))
    return Bad;
  if (Error Bad = collect()) {
    writeSummary({{}, Result, ""}, {}, errs());
    return Bad;
  }
  // Standard output holds nothing but the report, unless that is plain text.
  (Asked.Write == writeText && !Asked.Diff ? outs() : errs()) << Result.IR;
  if (Asked.Fix || Asked.Diff)
    if (Error Bad = fixUntilNothingIsLeft())
      return Bad;
  if (Asked.Fix)
    saveFixes();

  for (const Entry &E : Worse)
    leaveOut(E, describe(*std::ranges::max_element(E.Confirmed, {},
                                                   &Confirmation::Is)));
  if (Error Bad = checkTheRest())
    return Bad;
  writeFiles();
  if (Asked.Diff)
    writeDiff(Files.drafts(), Asked.Flags.ProjectRoot, outs());
  else if (!Asked.WriteBaseline || Asked.Write != writeText)
    Asked.Write(report(), outs());
  outs().flush();
  Scanner::Proposals Proposed = Scan.variants(
      Totals.HasVariants ? MostVariants : MostFirstVariants, Asked.ListSkipped);
  Totals.Variants = std::move(Proposed.Working);
  Totals.HasUntriedVariants = Proposed.AreCutShort;
  if (Result.Files.empty() && Result.Failures.empty() && Totals.Fixed.empty())
    Totals.Higher = Scan.higherLevel();
  writeSummary(report(), Totals, errs());

  if (HasFailed || !Result.Failures.empty())
    return Failed;
  const bool Remain = !Entries.empty() || (Asked.Diff && !Totals.Fixed.empty());
  return Remain && !Asked.ExitZero && !Asked.WriteBaseline ? HasFindings
                                                           : Clean;
}

} // namespace

Expected<ExitStatus> runScan(const Request &Asked) {
  ConfigLookup Config(Asked.Overrides);
  FindingFilter Chosen;
  std::optional<Regex> Filter;
  Inputs Wanted;
  if (Error Bad = checkOutputs(Asked))
    return Bad;
  if (Error Bad = filterOf(Asked).moveInto(Chosen))
    return Bad;
  if (auto Given = headerFilterOf(Asked))
    Filter = std::move(*Given);
  else
    return Given.takeError();
  if (Error Bad = (Asked.OnlyNamed ? walkAround(Asked.Paths,
                                                Asked.Flags.ProjectRoot, Config)
                                   : walk(Asked.Paths, Config))
                      .moveInto(Wanted))
    return Bad;
  SettingsTable Settings(Config, Wanted, std::move(Filter));
  if (Asked.Verify)
    return runVerify(Asked, Wanted, Config, Settings, scanOptionsOf(Asked),
                     std::move(Chosen));
  if (Asked.ShowLanes)
    return showLanes(Asked, Wanted, Settings, scanOptionsOf(Asked));
  return Run(Asked, Wanted, Settings, std::move(Chosen)).run();
}

void printErrors(Error Failure) {
  handleAllErrors(std::move(Failure), [](const ErrorInfoBase &Info) {
    const std::string Message = Info.message();
    for (const StringRef Line : split(StringRef(Message).rtrim(), '\n'))
      errs() << (Line.begin() == Message.data() ? "simd-tidy: error: " : "")
             << printable(Line) << '\n';
  });
}

} // namespace simdtidy
