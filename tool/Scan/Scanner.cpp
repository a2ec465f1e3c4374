#include "Scan/Scanner.h"
#include "Scan/CallSites.h"
#include "Scan/Levels.h"
#include "Scan/Merge.h"
#include "Scan/Serialise.h"
#include "Scan/SharedStart.h"
#include "Source/FileRole.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// A line on standard error, if that is a terminal.
class Progress {
public:
  Progress(StringRef Verb, size_t Total) : Verb(Verb), Total(Total) {}
  ~Progress() { show(""); }
  void advance() {
    const std::scoped_lock Held(Lock);
    show(formatv("{0} {1}/{2}", Verb, ++Done, Total));
  }

private:
  static void show(const std::string &Text) {
    if (errs().is_displayed())
      errs() << "\r\x1b[K" + Text;
  }

  std::mutex Lock;
  StringRef Verb;
  size_t Done = 0, Total;
};

/// A header that cannot be read is worth a parse, which then says why.
bool isWorthParsingAlone(const std::string &Header) {
  const auto Buffer = MemoryBuffer::getFile(Header);
  if (!Buffer)
    return true;
  const StringRef Text = (*Buffer)->getBuffer();
  if (source::roleOf(Header, Text) != source::FileRole::Project)
    return false;
  const Calls &Found = callsIn(Text);
  return !Found.X86.empty() || !Found.Neon.empty();
}

} // namespace

std::shared_ptr<const FileView> Scanner::share(FileView View) {
  const uint64_t Digest = hashOfContents(serialise(View));
  const std::scoped_lock Held(Lock);
  std::shared_ptr<const FileView> &Slot = Shared[Digest];
  if (!Slot)
    Slot = std::make_shared<const FileView>(std::move(View));
  return Slot;
}

UnitResult Scanner::run(const Job &Work, ParserOptions Parsing,
                        bool EachIsa) const {
  Parsing.FlagsAreBorrowed = Work.BorrowsExtensions;
  if (Pool.getMaxConcurrency() > 1)
    Parsing.ShareOut = [&](size_t Count, function_ref<void(size_t)> Each) {
      shareOut(Pool, Count, Each);
    };
  return runJob(Work, EachIsa, [&](const auto &Command, auto Level) {
    return parse(Command, Level, Files, Settings, Parsing);
  });
}

void Scanner::run(Task &One, SharedStart *Start) {
  ParserOptions Parsing = How.Parsing;
  Parsing.Start = Start;
  Parsing.KeepsDeclarations = One.KeepsDeclarations;
  if (One.IsForArm) {
    Parsing.Does = Pass::Bugs;
    Parsing.ShortNeonHeader = ShortNeonHeader;
  }
  UnitResult Result = run(One.Work, Parsing, How.EachIsa && !One.IsForArm);

  One.Errors = std::move(Result.Errors);
  One.LacksModule = Result.LacksModule;
  One.IgnoredFlags = std::move(Result.IgnoredFlags);
  One.IR = std::move(Result.IR);
  One.Commands = std::move(Result.Commands);
  One.Views.clear();
  for (FileView &View : Result.Views) {
    View.IsOnlyForBugs = One.IsForArm;
    One.Views.push_back(share(std::move(View)));
  }
}

void Scanner::forEachInParallel(size_t Count, function_ref<void(size_t)> Work,
                                StringRef Verb) const {
  Progress Line(Verb, Count);
  for (size_t Index = 0; Index < Count; ++Index)
    Pool.async([&, Index] {
      Work(Index);
      Line.advance();
    });
  Pool.wait();
}

void Scanner::run(ArrayRef<Task *> Batch) {
  std::vector<std::shared_ptr<SharedStart>> Starts = findSharedStarts(
      map_to_vector(Batch, [](const Task *One) { return &One->Work; }), Files);
  // Files that share a start run together, and then its memory is freed.
  MapVector<const SharedStart *, std::vector<size_t>> ByStart;
  for (const auto [Index, Start] : enumerate(Starts))
    ByStart[Start.get()].push_back(Index);
  std::vector<size_t> Order;
  for (const std::vector<size_t> &Group : make_second_range(ByStart))
    append_range(Order, Group);
  forEachInParallel(Order.size(), [&](size_t At) {
    run(*Batch[Order[At]], Starts[Order[At]].get());
    Starts[Order[At]].reset();
  });
}

Error Scanner::addTasks(const std::string &Path, const Inputs &Wanted,
                        std::vector<Task> &Into) {
  Expected<std::vector<Job>> Jobs = Flags.jobsFor(Path, Settings.of(Path).Own);
  if (!Jobs)
    return Jobs.takeError();
  for (Job &Work : *Jobs)
    Into.push_back(
        {std::move(Work), Wanted.Named.contains(Path), Wanted.isChosen(Path)});
  return Error::success();
}

void Scanner::runNew(std::vector<Task> New) {
  std::vector<Task *> Batch;
  Batch.reserve(New.size());
  for (Task &One : New)
    Batch.push_back(&Tasks.emplace_back(std::move(One)));
  run(Batch);
}

Error Scanner::scan(const Inputs &Wanted) {
  std::vector<Task> Built, Others;
  for (const std::string &Path : Wanted.Sources)
    if (Error Bad = addTasks(Path, Wanted, Others))
      return Bad;
  const auto IsBuilt = [](const Task &One) {
    return One.IsNamed || One.Work.InDatabase != Listing::Unlisted;
  };
  copy_if(Others, std::back_inserter(Built), IsBuilt);
  runNew(std::move(Built));

  // A source that the build only includes is judged as it is included.
  ViewsByPath Seen = views();
  erase_if(Others, [&](const Task &One) {
    return IsBuilt(One) || Seen.contains(One.Work.File);
  });
  runNew(std::move(Others));

  Seen = views();
  std::vector<Task> Orphans;
  for (const std::string &Header : Wanted.Headers)
    if (!Seen.contains(Header) && !Wanted.Sources.contains(Header) &&
        Settings.of(Header).Reported && isWorthParsingAlone(Header))
      if (Error Bad = addTasks(Header, Wanted, Orphans))
        return Bad;
  runNew(std::move(Orphans));
  scanNeon(Wanted);

  return heedIncluders();
}

Error Scanner::rescan(const std::set<std::string> &Changed) {
  std::vector<Task *> Batch;
  for (const std::string &Path : Changed)
    findNeonCalls(Path);
  for (Task &One : concat<Task>(Tasks, ArmTasks))
    if (any_of(One.Views,
               [&](const auto &View) { return Changed.contains(View->Path); }))
      Batch.push_back(&One);
  run(Batch);
  return heedIncluders();
}

Scanner::ViewsByPath Scanner::views() const {
  ViewsByPath All;
  for (const Task &One : Tasks)
    for (const std::shared_ptr<const FileView> &View : One.Views)
      if (One.Errors.empty() && (!One.IsIncluder || All.contains(View->Path)))
        if (auto &OfFile = All[View->Path]; !is_contained(OfFile, View.get()))
          OfFile.push_back(View.get());
  return All;
}

void Scanner::addFailures(ScanResult &Result) const {
  std::set<StringRef> Included;
  for (const Task &One : Tasks)
    for (const std::shared_ptr<const FileView> &View : One.Views)
      if (One.Errors.empty() && View->Path != One.Work.File)
        Included.insert(View->Path);
  for (const Task &One : Tasks) {
    const Listing Listed = One.Work.InDatabase;
    if (!One.Errors.empty() && Listed != Listing::Unlisted &&
        !One.LacksModule &&
        (Listed == Listing::Listed || !Included.contains(One.Work.File)))
      for (const std::shared_ptr<const FileView> &View : One.Views)
        Result.SeenByFailures.insert(View->Path);
    // A file that another includes need not stand alone, unless it is built so.
    if (One.Errors.empty() || !One.IsChosen ||
        (Listed != Listing::Listed && Included.contains(One.Work.File)))
      continue;
    if (!One.IsNamed && (Listed == Listing::Unlisted || One.LacksModule) &&
        all_of(One.Views, [&](const auto &View) {
          return Settings.of(View->Path).Mistake.empty();
        })) {
      Result.SkippedFiles.try_emplace(One.Work.File, One.Errors);
      continue;
    }
    Result.Failures.try_emplace(One.Work.File, One.Errors);
  }
}

void Scanner::addFile(const std::string &Path, ArrayRef<const FileView *> Views,
                      ScanResult &Result) const {
  Result.Scanned.insert(Path);
  Result.Unchecked += Settings.of(Path).Own.enablesNone();
  Result.Slight += countSlight(Views);

  Result.UninstantiatedCalls += countUninstantiated(Views);
  append_range(Result.Hidden, make_pointee_range(hiddenFromAll(Views)));
  FileFindings File{Path};
  append_range(File.Findings, make_pointee_range(agreedFindings(Views)));
  const std::vector<const SkippedFunction *> Skipped = skippedInAny(Views);
  File.Lanes = agreedLanes(Views);
  const bool HasNews = !File.Findings.empty() || !File.Lanes.empty();
  const std::vector<WithheldFix> Withheld = withheldInAny(Views);
  if (!HasNews && Skipped.empty() && Withheld.empty())
    return;
  // Parses that read different contents cannot all match the disk.
  const bool Agree = all_of(Views, [&](const FileView *View) {
    return View->Contents == Views[0]->Contents;
  });
  if (Error Stale = Files.read(Path, Agree ? Views[0]->Contents : 0)
                        .moveInto(File.Text)) {
    Result.Failures[Path] = {toString(std::move(Stale))};
    return;
  }
  for (const SkippedFunction *Each : Skipped)
    Result.SkippedFunctions.push_back(
        {Path, File.Text->lineOf(Each->Offset), Each->Name, Each->Reason});
  for (const WithheldFix &Each : Withheld)
    Result.Withheld.push_back({Path, File.Text->lineOf(Each.Offset),
                               Each.Function, Each.Reason, Each.Gain});
  if (HasNews)
    Result.Files.push_back(std::move(File));
}

/// Such code may be dead, and was parsed with another file's flags.
void Scanner::noteUnbuilt(ScanResult &Result) const {
  StringSet<> Built;
  for (const Task &One : Tasks)
    if (One.Work.InDatabase != Listing::Unlisted)
      for (const std::shared_ptr<const FileView> &View : One.Views)
        Built.insert(View->Path);
  const std::set<std::string> Listed = Flags.listedFiles();
  const bool HasSeenAll =
      all_of(Listed, [&](StringRef Path) { return Built.contains(Path); });
  for (FileFindings &File : Result.Files)
    if (!Listed.empty() && !Built.contains(File.Path) &&
        (HasSeenAll || hasSourceExtension(File.Path)))
      for (Finding &Each : File.Findings) {
        // Only the first of a group shows its notes.
        Each.Group = ~Each.Group;
        Each.Notes.push_back({Each.Place.Offset,
                              "this file is outside the build: the "
                              "compilation database has no command for it"});
      }
}

ScanResult Scanner::result() const {
  ScanResult Result;
  addFailures(Result);
  for (const Task &One : Tasks) {
    Result.IR += One.IR;
    Result.HasGuessedFlags |= One.Work.Guessed;
    Result.IgnoredFlags.insert(One.IgnoredFlags.begin(),
                               One.IgnoredFlags.end());
  }
  ViewsByPath All = views();
  addNeon(All, Result);
  for (const auto &[Path, Views] : All)
    if (Settings.of(Path).Reported)
      addFile(Path, Views, Result);
  noteUnbuilt(Result);
  return Result;
}

} // namespace simdtidy
