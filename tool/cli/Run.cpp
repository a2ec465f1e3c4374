#include "cli/Run.h"
#include "Installation.h"
#include "Report/Baseline.h"
#include "Report/Filter.h"
#include "Report/Summary.h"
#include "Report/Text.h"
#include "cli/Measuring.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// Each fix is cheaper than what it replaces, so real code needs only a few.
constexpr unsigned MostRounds = 32;

ScanOptions scanOptionsOf(const Request &Asked) {
  ScanOptions How{.EachIsa = Asked.EachIsa, .Threads = Asked.Threads};
  How.Parsing.ResourceFolder = resourceFolderOf(Asked.Program);
  How.Parsing.DumpIR = Asked.DumpIR;
  How.Parsing.KeepFindings = Asked.Measure;
  if (!Asked.NoCache)
    How.Parsing.Stored = Cache::open(Asked.Program);
  return How;
}

Expected<FindingFilter> filterOf(const Request &Asked) {
  FindingFilter Chosen;
  if (Asked.Baseline)
    if (Error Bad = readBaseline(*Asked.Baseline).moveInto(Chosen.Baseline))
      return Bad;
  if (Asked.Only)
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

/// The entries are in order of their files.
Drafts withFixes(Drafts All, ArrayRef<Entry> Entries) {
  while (!Entries.empty()) {
    const Entry &First = Entries.front();
    std::vector<TextEdit> Edits;
    for (; !Entries.empty() && Entries.front().Path == First.Path;
         Entries = Entries.drop_front())
      append_range(Edits, Entries.front().Found.Edits);
    addEdits(All[First.Path], First.Text, std::move(Edits));
  }
  return All;
}

class Run {
public:
  Run(const Request &Asked, const Inputs &Wanted, SettingsTable &Settings,
      FindingFilter Chosen)
      : Asked(Asked), Wanted(Wanted), Chosen(std::move(Chosen)),
        Flags(Asked.Flags), Scan(Files, Settings, Flags, scanOptionsOf(Asked)) {
    if (Asked.Measure)
      Stopwatch.emplace(Asked);
    Totals.ExcludedFiles = Wanted.Excluded;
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
  Error fixUntilNothingIsLeft();
  void saveFixes();
  void useDrafts(Drafts New, const std::set<std::string> &Changed);
  void writeFile(const std::optional<std::string> &Path, Format Write);
  void fail(Error Failure);
  Report report() const { return {Entries, Result, Asked.Flags.ProjectRoot}; }

  const Request &Asked;
  const Inputs &Wanted;
  FindingFilter Chosen;
  Workspace Files;
  Commands Flags;
  Scanner Scan;
  std::optional<Measuring> Stopwatch;

  ScanResult Result;
  /// The chosen findings of Result.
  std::vector<Entry> Entries;
  Tally Totals;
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
  if (Bad || !Stopwatch)
    return Bad;
  return Stopwatch->apply(Entries);
}

void Run::useDrafts(Drafts New, const std::set<std::string> &Changed) {
  Files.setDrafts(std::move(New));
  Scan.rescan(Changed);
}

/// Works on drafts, so that no file is written before its fixes have parsed.
Error Run::fixUntilNothingIsLeft() {
  for (unsigned Round = 0; Round < MostRounds; ++Round) {
    // No fix is known to hold for a build that did not parse.
    const auto Fixable =
        to_vector_of<Entry, 0>(make_filter_range(Entries, [&](const Entry &E) {
          return !E.Found.Edits.empty() && !Result.Failures.contains(E.Path);
        }));
    if (Fixable.empty())
      break;
    const Drafts Before = Files.drafts();
    std::set<std::string> Changed;
    for (const Entry &E : Fixable)
      Changed.insert(E.Path);
    useDrafts(withFixes(Before, Fixable), Changed);

    for (const auto &[Path, Errors] : Scan.result().Failures)
      if (!Result.Failures.contains(Path)) {
        fail(createStringError("the fixes were not applied, because " +
                               shownPath(Path) +
                               " failed with them: " + Errors.front()));
        useDrafts(Before, Changed);
        return collect();
      }
    append_range(Totals.Fixed, Fixable);
    if (Error Bad = collect())
      return Bad;
  }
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

void Run::writeFile(const std::optional<std::string> &Path, Format Write) {
  if (!Path)
    return;
  if (Error NotWritten = writeToOutput(*Path, [&](raw_ostream &Out) {
        Write(report(), Out);
        return Error::success();
      }))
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

  writeFile(Asked.ExportFixes, writeFixes);
  writeFile(Asked.WriteBaseline, writeBaseline);
  if (Asked.Diff)
    writeDiff(Files.drafts(), Asked.Flags.ProjectRoot, outs());
  else if (!Asked.WriteBaseline || Asked.Write != writeText)
    Asked.Write(report(), outs());
  outs().flush();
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
  if (Error Bad = filterOf(Asked).moveInto(Chosen))
    return Bad;
  if (auto Given = headerFilterOf(Asked))
    Filter = std::move(*Given);
  else
    return Given.takeError();
  if (Error Bad = walk(Asked.Paths, Config).moveInto(Wanted))
    return Bad;
  SettingsTable Settings(Config, Wanted.Sources, std::move(Filter));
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
