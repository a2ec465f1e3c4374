// Scans a project's files in parallel, and merges what the parses saw.
#ifndef SIMD_TIDY_SCAN_SCANNER_H
#define SIMD_TIDY_SCAN_SCANNER_H

#include "Scan/Commands.h"
#include "Scan/IncludedSources.h"
#include "Scan/Parser.h"
#include "Scan/Threads.h"
#include "Scan/Walk.h"
#include "llvm/ADT/StringSet.h"
#include <deque>

namespace simdtidy {

struct ScanOptions {
  ParserOptions Parsing;
  bool EachIsa = false;
  /// Zero for all cores.
  unsigned Threads = 0;
};

struct FileFindings {
  std::string Path;
  std::shared_ptr<const SourceText> Text;
  std::vector<Finding> Findings;
  std::vector<ShownFunction> Lanes;
};

/// A function that was not analysed, or a withheld fix, as the reports need it.
struct SkippedPlace {
  std::string Path;
  unsigned Line = 0;
  std::string Function, Reason;
  double Gain = 0;
};

using FileErrors = std::map<std::string, std::vector<std::string>>;

/// The same for any number of threads, with or without the cache.
struct ScanResult {
  /// The files that have findings or lane maps, by path.
  std::vector<FileFindings> Files;
  /// The files that failed, each with its errors.
  FileErrors Failures;
  /// Those that do not parse here but need not: the build does not compile
  /// them, or they need a C++ module that only its compiler can read.
  FileErrors SkippedFiles;
  std::vector<SkippedPlace> SkippedFunctions, Withheld;
  /// The files that are reported on and were part of a parse that succeeded.
  std::set<std::string> Scanned;
  /// The files that were part of a failure's parse.
  std::set<std::string> SeenByFailures;
  /// How many of the scanned files have every check off.
  unsigned Unchecked = 0;
  std::set<std::string> IgnoredFlags;
  /// The fixes that are not worth a diff.
  unsigned Slight = 0;
  /// Those that the bug checks have seen, and the others.
  unsigned NeonCallsRead = 0, NeonCallsUnread = 0;
  /// What to install, if NEON code could not be read for want of it.
  std::string MissingForArm;
  unsigned UninstantiatedCalls = 0;
  /// Some file had no flags from anywhere.
  bool HasGuessedFlags = false;
  std::vector<HiddenCall> Hidden;
  std::string IR;
};

class Scanner {
public:
  Scanner(const Workspace &Files, SettingsTable &Settings, Commands &Flags,
          ScanOptions How)
      : Files(Files), Settings(Settings), Flags(Flags), How(std::move(How)) {}

  /// Fails on a bad compilation database.
  llvm::Error scan(const Inputs &Wanted);
  /// Parses again whatever includes one of the files.
  llvm::Error rescan(const std::set<std::string> &Changed);
  ScanResult result() const;

  struct Proposals {
    /// Flags that open hidden calls and break no file that they were tried on,
    /// the most useful first.
    std::vector<std::vector<std::string>> Working;
    size_t BytesLeft = 0;
    /// Others were not tried, as that would slow the scan.
    bool AreCutShort = false;
  };
  Proposals variants(size_t Most, bool AtAnyCost) const;

  /// For a scan with no findings: the least -m flag that would give some.
  struct HigherLevel {
    std::string Flag;
    size_t Findings = 0;
  };
  std::optional<HigherLevel> higherLevel() const;

  /// A command that builds a file, for the last check.
  struct KnownBuild {
    const Job &Work;
    const ParsedCommand &Command; /// The scan has parsed it.
    bool IsScanned;
  };
  /// Every one that has any of the files in it, asked for or not.
  llvm::Expected<std::vector<KnownBuild>>
  buildsOf(const std::set<std::string> &Paths);
  /// Every build that parses, and has the file in it.
  std::vector<const Job *> includersOf(const std::string &Path) const;
  std::set<const Job *> failedBuilds() const;
  /// On the scan's threads. Verb heads the count on a terminal.
  void forEachInParallel(size_t Count, llvm::function_ref<void(size_t)> Work,
                         llvm::StringRef Verb = "scanning") const;
  const std::optional<Cache> &cache() const { return How.Parsing.Stored; }
  const OwnHeaders &headers() const { return How.Parsing.Headers; }

private:
  struct Task {
    Job Work;
    bool IsNamed = false;
    /// Its errors are of interest.
    bool IsChosen = true;
    /// It was not asked for, but includes a header that was.
    bool IsIncluder = false;
    bool IsForArm = false;
    /// Other files include its source, and may need all that it declares.
    bool KeepsDeclarations = false;

    std::vector<std::shared_ptr<const FileView>> Views;
    std::vector<std::string> Errors;
    bool LacksModule = false;
    std::set<std::string> IgnoredFlags;
    std::string IR;
    std::vector<ParsedCommand> Commands;

    bool includes(llvm::StringRef Path) const {
      return llvm::any_of(Views,
                          [&](const auto &View) { return View->Path == Path; });
    }
    bool hasParsed(llvm::StringRef Path) const {
      return Errors.empty() && includes(Path);
    }
  };
  using ViewsByPath = std::map<std::string, std::vector<const FileView *>>;

  llvm::Error addTasks(const std::string &Path, const Inputs &Wanted,
                       std::vector<Task> &Into);
  /// Leaves only fixes that hold for the files that include theirs.
  llvm::Error heedIncluders();
  llvm::Error addIncluders();
  llvm::Error listUnasked();
  UnitResult run(const Job &Work, ParserOptions Parsing, bool EachIsa) const;
  void runNew(std::vector<Task> New);
  void run(llvm::ArrayRef<Task *> Batch);
  void run(Task &One, SharedStart *Start);
  std::shared_ptr<const FileView> share(FileView View);
  /// Of the parses that did not fail, in the order of the tasks.
  ViewsByPath views() const;
  void addFailures(ScanResult &Result) const;
  void noteUnbuilt(ScanResult &Result) const;
  void addFile(const std::string &Path, llvm::ArrayRef<const FileView *> Views,
               ScanResult &Result) const;
  bool opens(llvm::ArrayRef<std::string> Variant,
             const std::set<std::string> &Hiding, Proposals &Into) const;

  // NeonScan.cpp
  void scanNeon(const Inputs &Wanted);
  void findNeonCalls(const std::string &Path);
  /// Null unless it is a file of the project that calls NEON. The intrinsics
  /// that it names join NeonNames.
  std::unique_ptr<llvm::MemoryBuffer> readIfNeon(const std::string &Path);
  void makeShortNeonHeader();
  void runForNeonHeader(Task &One);
  bool isTriedForArm(llvm::StringRef File) const;
  std::optional<Job> armJobFor(const std::string &Path, bool IsSource);
  void addNeon(ViewsByPath &Views, ScanResult &Result) const;

  const Workspace &Files;
  SettingsTable &Settings;
  Commands &Flags;
  ScanOptions How;
  mutable llvm::DefaultThreadPool Pool{llvm::hardware_concurrency(How.Threads)};
  std::deque<Task> Tasks, ArmTasks;
  struct NeonFile {
    std::vector<unsigned> Calls;
    /// Flags that turn on the project's own switches for NEON.
    std::vector<std::string> Switches;
  };
  std::map<std::string, NeonFile> NeonFiles;
  llvm::StringSet<> NeonNames;
  std::string ShortNeonHeader;
  /// The database's other builds, each with a view of every file it includes.
  std::optional<std::vector<Task>> Unasked;
  mutable IncludedSources IncludedByOthers;
  std::mutex Lock;
  /// Most files see a header alike, and then share one view of it.
  std::map<uint64_t, std::shared_ptr<const FileView>> Shared;
};

} // namespace simdtidy

#endif
