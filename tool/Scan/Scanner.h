// Scans a project's files in parallel, and merges what the parses saw.
#ifndef SIMD_TIDY_SCAN_SCANNER_H
#define SIMD_TIDY_SCAN_SCANNER_H

#include "Scan/Commands.h"
#include "Scan/Parser.h"
#include "Scan/Walk.h"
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
  std::vector<Record> Findings;
};

/// The same for any number of threads, with or without the cache.
struct ScanResult {
  /// The files that have findings, by path.
  std::vector<FileFindings> Files;
  /// The files that failed, each with its errors.
  std::map<std::string, std::vector<std::string>> Failures;
  unsigned Scanned = 0;
  unsigned NeonCalls = 0;
  unsigned UninstantiatedCalls = 0;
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
  void rescan(const std::set<std::string> &Changed);
  ScanResult result() const;

private:
  struct Task {
    Job Work;

    std::vector<std::shared_ptr<const FileView>> Views;
    std::vector<std::string> Errors;
    std::string IR;
  };
  using ViewsByPath = std::map<std::string, std::vector<const FileView *>>;

  llvm::Error scanFiles(const std::set<std::string> &Paths);
  void run(llvm::ArrayRef<Task *> Batch);
  void run(Task &One);
  std::shared_ptr<const FileView> share(FileView View);
  /// Of the parses that did not fail, in the order of the tasks.
  ViewsByPath views() const;
  std::map<std::string, std::vector<std::string>> failures() const;

  const Workspace &Files;
  SettingsTable &Settings;
  Commands &Flags;
  ScanOptions How;
  std::deque<Task> Tasks;
  std::mutex Lock;
  /// Most files see a header alike, and then share one view of it.
  std::map<uint64_t, std::shared_ptr<const FileView>> Shared;
};

} // namespace simdtidy

#endif
